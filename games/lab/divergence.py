"""Finds where matches that began alike first decide differently."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame
from games.lab.match_source import MatchSource


@dataclass(frozen=True)
class Divergence:
    """Reels whose decisions had all been alike, at the first one that is not."""

    tick: int  # of the frame that holds the decision and its thoughts
    agent: int
    moments: dict[int, DebugFrame]  # by reel

    @property
    def same_senses(self) -> bool:
        """If not, the world had changed first, as it does when an emotion alters an agent's speed."""
        first, *others = (moment.frame.senses[self.agent] for moment in self.moments.values())
        return all(np.array_equal(first, other) for other in others)


class DivergenceSearch:
    """Of one round. Reels that still agree after a parting stay together, so four can part three times."""

    def __init__(self, reels: Sequence[MatchSource], round_number: int, agents: Sequence[int]) -> None:
        self.found: list[Divergence] = []
        self.searched = 0  # the last tick that has been looked at
        self._reels, self._round, self._agents = reels, round_number, agents
        self._groups = [list(range(len(reels)))]

    def search(self, until: int) -> None:
        while self._groups and self.searched < until:
            self.searched += 1
            self._groups = [part for group in self._groups for part in self._split(group) if len(part) > 1]
        self.searched = max(self.searched, until)

    def _split(self, group: list[int]) -> list[list[int]]:
        tick = self.searched
        moments = {
            number: self._reels[number].moment(self._round, tick)
            for number in group
            if tick <= self._reels[number].last_tick(self._round)
        }
        for agent in _suspects(list(moments.values()), self._agents):
            camps: dict[Hashable, list[int]] = {}
            for number, moment in moments.items():
                camps.setdefault(_decision(moment, agent), []).append(number)
            if len(camps) > 1:
                self.found.append(Divergence(tick, agent, moments))
                return list(camps.values())
        return [list(moments)]


def _suspects(moments: Sequence[DebugFrame], agents: Sequence[int]) -> list[int]:
    """Those who may have decided differently. It looks at all at once, since they may be a crowd."""
    own = np.array(agents)
    shown = [np.hstack([each.frame.choices[own], each.frame.commands[own]]) for each in moments]
    if len({each.shape for each in shown}) != 1 or len(own) == 1:
        return list(agents)
    suspects: list[int] = own[(np.array(shown) != shown[0]).any(axis=(0, 2))].tolist()
    return suspects


def works_the_controls(moment: DebugFrame, agent: int) -> bool:
    """Itself, and not through skills: a person, a search, a Python `control`, or a network with raw outputs."""
    brain = moment.setup.brain_of(agent)
    return kind_of(brain).sets_controls(brain)


def _decision(moment: DebugFrame, agent: int) -> Hashable:
    frame = moment.frame
    commands = frame.commands[agent].tolist() if works_the_controls(moment, agent) else ()
    return tuple(frame.choices[agent].tolist()), tuple(commands)
