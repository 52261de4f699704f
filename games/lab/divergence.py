"""Finds where matches that began alike first decide differently."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame
from games.lab.match_source import MatchSource


@dataclass(frozen=True)
class Divergence:
    """The first different decision in matches that had decided alike until then."""

    tick: int  # of the frame that holds the decision and its thoughts
    agent: int
    moments: dict[int, DebugFrame]  # by the match's number

    @property
    def same_senses(self) -> bool:
        """False means that the worlds already differed, for example because an emotion changed an agent's speed."""
        first, *others = (moment.frame.senses[self.agent] for moment in self.moments.values())
        return all(np.array_equal(first, other) for other in others)


class DivergenceSearch:
    """Searches one round. Matches that still agree stay in one group, so four matches can diverge three times."""

    def __init__(self, sources: Sequence[MatchSource], round_number: int, agents: Sequence[int]) -> None:
        self.found: list[Divergence] = []
        self.searched = 0  # the last tick that has been looked at
        self._sources, self._round, self._agents = sources, round_number, agents
        self._groups = [list(range(len(sources)))]

    def search(self, until: int) -> None:
        while self._groups and self.searched < until:
            self.searched += 1
            self._groups = [part for group in self._groups for part in self._split(group) if len(part) > 1]
        self.searched = max(self.searched, until)

    def _split(self, group: list[int]) -> list[list[int]]:
        tick = self.searched
        moments = {
            number: self._sources[number].moment(self._round, tick)
            for number in group
            if tick <= self._sources[number].last_tick(self._round)
        }
        for agent in _candidates(list(moments.values()), self._agents):
            by_decision: dict[Hashable, list[int]] = {}
            for number, moment in moments.items():
                by_decision.setdefault(_decision(moment, agent), []).append(number)
            if len(by_decision) > 1:
                self.found.append(Divergence(tick, agent, moments))
                return list(by_decision.values())
        return [list(moments)]


def _candidates(moments: Sequence[DebugFrame], agents: Sequence[int]) -> list[int]:
    """Lists the agents that may have decided differently. It compares all at once, since they may be a crowd."""
    own = np.array(agents)
    shown = [np.hstack([each.frame.choices[own], each.frame.commands[own]]) for each in moments]
    if len({each.shape for each in shown}) != 1 or len(own) == 1:
        return list(agents)
    candidates: list[int] = own[(np.array(shown) != shown[0]).any(axis=(0, 2))].tolist()
    return candidates


def sets_controls(moment: DebugFrame, agent: int) -> bool:
    """Says whether the agent sets raw controls itself, as a person does, and not through skills."""
    brain = moment.setup.brain_of(agent)
    return kind_of(brain).sets_controls(brain)


def _decision(moment: DebugFrame, agent: int) -> Hashable:
    frame = moment.frame
    commands = frame.commands[agent].tolist() if sets_controls(moment, agent) else ()
    return tuple(frame.choices[agent].tolist()), tuple(commands)
