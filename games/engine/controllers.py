"""Controllers give agents their commands. The match loop does not care who or what is behind one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from ai.arrays import Ints, Json, Mask
from ai.blackboard import TeamBoard
from ai.brain import REST, BrainFactory, Situation
from ai.search import Search
from games.engine.brains.loading import factory_of, mind_of
from games.engine.brains.onnx import ONNX
from games.engine.brains.search import SearchController
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.python.controller import PythonController
from games.engine.python.messages import Stop
from games.engine.python.onnx_process import GraphStoppedError
from games.engine.python.script import PYTHON
from games.engine.python.splitting import Strikes, TooManyRoundsError
from games.engine.setup import HUMAN, BrainFile, Setup

if TYPE_CHECKING:
    from games.engine.match import Match

Command: TypeAlias = Sequence[int]

_BRAIN_STREAM = 0xB4A1  # keeps the brains' luck apart from the world's


class Controller(Protocol):
    agents: list[int]

    def control(self, match: Match, deciding: Mask) -> bool:
        """Writes its agents' rows of `match.commands`. False means "ask again": the match must wait for it."""

    def thoughts(self, row: int, agent: int) -> Json: ...

    def close(self) -> None:
        """Lets go of whatever it holds outside this process. It is not asked for commands again."""


class BrainController:
    """A brain with the game's skills. All its agents in all the rounds form one batch.

    In a tournament an agent has another brain from row to row: `only` [row, agent] marks this one's.
    """

    def __init__(
        self,
        factory: BrainFactory,
        agents: Sequence[int],
        setup: Setup,
        rounds: range,
        only: Mask | None = None,
    ) -> None:
        self.agents = list(agents)
        rows, seated = np.repeat(np.arange(len(rounds)), len(agents)), np.tile(agents, len(rounds))
        if only is not None:
            rows, seated = np.nonzero(only)
        self.slots: Ints = rows * len(setup.agents) + seated
        self.brain = factory.build(len(rows))
        self._rows, self._row_length = rows, len(setup.agents)
        self._places = {slot: place for place, slot in enumerate(self.slots.tolist())}
        self._rng = setup.rng(np.array(rounds)[rows], _BRAIN_STREAM).fork(seated)
        boards = np.array([agent.band * setup.teams + agent.team for agent in setup.agents])
        self._boards_in_round = int(boards.max()) + 1
        self._boards = rows * self._boards_in_round + boards[seated]

    def control(self, match: Match, deciding: Mask) -> bool:
        mask = deciding.take(self.slots)
        if not mask.any():
            return True
        senses, time = match.senses_in(self.slots), match.world.clock()[self._rows]
        team = TeamBoard(self._boards, len(match.rounds) * self._boards_in_round, match.team_entries)
        decision = self.brain.decide(Situation(senses, mask, time, self._rng.fork(match.tick), team))

        counts = np.array([len(skills) for skills in match.game.vocabulary.channels.values()])
        nonsense = ((decision.choices < REST) | (decision.choices > counts[:, None])).any(axis=0)
        if nonsense.any():
            decision.choices[:, nonsense] = REST
            match.faults.put(self.slots[nonsense & mask], True)
        match.perform_in(decision, senses, self.slots, mask)
        return True

    def thoughts(self, row: int, agent: int) -> Json:
        return self.brain.thoughts(self._places[row * self._row_length + agent])

    def close(self) -> None:
        pass


class OnnxController(BrainController):
    """A graph that passes a limit forfeits the round, as a Python brain does."""

    def __init__(
        self, game: Game, brain: BrainFile, agents: Sequence[int], setup: Setup, rounds: range
    ) -> None:
        super().__init__(factory_of(game, brain), agents, setup, rounds)
        self._name, self._strikes = brain.name, Strikes(brain)

    def control(self, match: Match, deciding: Mask) -> bool:
        if not (fault := self._strikes.final_fault()):
            try:
                return super().control(match, deciding)
            except GraphStoppedError as error:
                if len(match.rounds) > 1:  # one run serves them all, so nobody knows yet whose fault it is
                    fitting = None if error.stop == Stop.MEMORY else 1
                    raise TooManyRoundsError(self._name, str(error), fitting) from None
                fault = Fault(self._name, str(error), "", costly=True)
                self._strikes.add(fault)
                if match.non_blocking:  # a window has no summary at the end
                    fault.report()
        for slot in self.slots[deciding.take(self.slots)].tolist():
            row, agent = divmod(slot, self._row_length)
            match.forfeit(row, agent, fault)
        return True


class PersonController:
    """A person, asked at every tick; in a turn-based game, on their turn, until they have an answer."""

    def __init__(self, agent: int, ask: Callable[[int], Command | None]) -> None:
        self.agents = [agent]
        self._ask = ask

    def control(self, match: Match, deciding: Mask) -> bool:
        [agent] = self.agents
        if match.game.turn_based and not deciding[0, agent]:
            return True
        command = self._ask(agent)
        if command is not None:
            match.commands[0, agent] = command
        return command is not None

    def thoughts(self, row: int, agent: int) -> Json:
        return {}

    def close(self) -> None:
        pass


def brain_controllers(game: Game, setup: Setup, rounds: range, skip: Sequence[int] = ()) -> list[Controller]:
    """One controller for each brain file, leaving out people and the agents in `skip`."""
    controllers: list[Controller] = []
    for number, brain in enumerate(setup.brains):
        agents = [i for i, agent in enumerate(setup.agents) if agent.brain == number and i not in skip]
        if agents and brain.kind == PYTHON:
            controllers.append(PythonController(game, brain, agents, setup, rounds))
        elif agents and brain.kind == ONNX:
            controllers.append(OnnxController(game, brain, agents, setup, rounds))
        elif agents and brain.kind != HUMAN:
            mind = mind_of(game, brain)
            controllers.append(
                SearchController(mind, agents)
                if isinstance(mind, Search)
                else BrainController(mind, agents, setup, rounds)
            )
    return controllers
