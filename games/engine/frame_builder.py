"""Puts frames together. The frames between two decisions share the thoughts, which are slow to gather."""

import operator
from abc import ABC
from collections.abc import Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Json
from ai.batch_thoughts import BatchThoughts
from games.engine.crowd_thoughts import CrowdThoughts
from games.engine.frame import Frame, WorldCommand
from games.engine.world import World

_FLOAT16_MAX = 65504.0


class Thinker(ABC):
    """Anything that can report the thoughts of some agents, such as a controller."""

    agents: list[int]
    thinks_between_decisions = True  # if not, its thoughts need to be gathered only once for each decision

    def thoughts(self, row: int, agent: int) -> Json:
        return {}

    def batch_thoughts(self, row: int) -> BatchThoughts:
        """Returns the thoughts of all its agents at once. A game with a crowd asks for these."""
        agents = self.agents
        return BatchThoughts.of([np.arange(len(agents))], lambda place: self.thoughts(row, agents[place]))


class FrameBuilder:
    """It reads the match's own arrays, which are described in `Match`."""

    def __init__(
        self, world: World, rounds: range, senses: Floats, choices: Ints, commands: Ints, crowd: bool
    ) -> None:
        self._world, self._rounds, self._crowd = world, rounds, crowd
        self._senses, self._choices, self._commands = senses, choices, commands
        self._agents = commands.shape[1]
        self._of_crowd: dict[tuple[object, ...], tuple[Array, CrowdThoughts]] = {}
        self._of_thinkers: dict[tuple[Thinker, int], list[Json]] = {}  # by thinker and row
        self._merges: dict[int, tuple[Json, Json, Json]] = {}  # the world's, the brain's, and both together
        self._gathered: tuple[list[Sequence[Json]], tuple[Json, ...]] = (
            [],
            (),
        )  # the latest, and their sources
        self._float16: tuple[bytes, Array] = (
            b"",
            np.zeros(0),
        )  # the latest senses, and the bytes of their source

    def note_decision(self) -> None:
        self._of_crowd.clear()
        self._of_thinkers.clear()

    def build(
        self,
        row: int,
        tick: int,
        wins: Sequence[int],
        thinkers: Sequence[Thinker],
        world_commands: Sequence[WorldCommand],
    ) -> Frame:
        snapshot = self._world.snapshot(row)
        gather = self._crowd_thoughts if self._crowd else self._agent_thoughts
        senses, thoughts = gather(row, thinkers)
        return Frame(
            round=self._rounds[row],
            tick=tick,
            wins=tuple(wins),
            arrays=snapshot.arrays,
            events=snapshot.events,
            notes=snapshot.notes,
            backdrop=snapshot.backdrop,
            commands=self._commands[row].copy(),
            senses=senses,
            choices=self._choices[:, row].T.copy(),
            thoughts=thoughts,
            directions=tuple(world_commands),
        )

    def _float16_senses(self, row: int) -> Array:
        senses = self._senses[:, row]
        if (source := senses.tobytes()) != self._float16[0]:
            limited = np.minimum(np.maximum(senses.T, -_FLOAT16_MAX), _FLOAT16_MAX)
            self._float16 = source, limited.astype(np.float16, order="C")
        return self._float16[1]

    def _agent_thoughts(self, row: int, thinkers: Sequence[Thinker]) -> tuple[Array, Sequence[Json]]:
        """It returns the very same dicts, and tuple, while their parts stay the same. A recorder then skips them."""
        sources = [self._world.round_thoughts(row, self._agents)]
        for thinker in thinkers:
            own = None if thinker.thinks_between_decisions else self._of_thinkers.get((thinker, row))
            if own is None:
                own = self._of_thinkers[thinker, row] = [
                    thinker.thoughts(row, agent) for agent in thinker.agents
                ]
            sources.append(own)
        if len(sources) != len(self._gathered[0]) or any(map(operator.is_not, sources, self._gathered[0])):
            self._gathered = sources, self._merged(thinkers, *sources)
        return self._float16_senses(row), self._gathered[1]

    def _merged(
        self, thinkers: Sequence[Thinker], of_world: Sequence[Json], *of_thinkers: Sequence[Json]
    ) -> tuple[Json, ...]:
        thoughts, merges = list(of_world), self._merges
        for thinker, own in zip(thinkers, of_thinkers, strict=True):
            for agent, of_brain in zip(thinker.agents, own, strict=True):
                merge = merges.get(agent)
                if merge is None or merge[0] is not thoughts[agent] or merge[1] is not of_brain:
                    merge = merges[agent] = (thoughts[agent], of_brain, thoughts[agent] | of_brain)
                thoughts[agent] = merge[2]
        return tuple(thoughts)

    def _crowd_thoughts(self, row: int, thinkers: Sequence[Thinker]) -> tuple[Array, Sequence[Json]]:
        if (key := (row, *thinkers)) not in self._of_crowd:
            layers = [each.batch_thoughts(row).among(each.agents, self._agents) for each in thinkers]
            thoughts = CrowdThoughts((self._world.batch_thoughts(row), *layers))
            self._of_crowd[key] = self._float16_senses(row), thoughts
        return self._of_crowd[key]
