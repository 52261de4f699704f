"""Controllers give agents their commands. The match loop does not care who or what is behind one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from ai.arrays import Json, Mask
from ai.blackboard import TeamBoard
from ai.brain import REST, Blueprint, Situation
from ai.dice import Dice
from games.engine.brains import blueprint_of
from games.engine.game import Game
from games.engine.python.controller import PythonController
from games.engine.python.script import PYTHON
from games.engine.setup import HUMAN, Setup

if TYPE_CHECKING:
    from games.engine.match import Match

Command: TypeAlias = Sequence[int]

_BRAIN_DICE = 0xB4A1  # keeps the brains' luck apart from the world's


class Controller(Protocol):
    agents: list[int]

    def control(self, match: Match, deciding: Mask) -> bool:
        """Writes its agents' rows of `match.commands`. False means "ask again": the match must wait for it."""

    def thoughts(self, row: int, agent: int) -> Json: ...

    def close(self) -> None:
        """Lets go of whatever it holds outside this process. It is not asked for commands again."""


class BrainController:
    """A brain with the game's skills. All its agents in all the rounds form one batch."""

    def __init__(self, blueprint: Blueprint, agents: Sequence[int], setup: Setup, rounds: range) -> None:
        self.agents = list(agents)
        self.brain = blueprint.build(len(rounds) * len(agents))
        keys = Dice.seeded(setup.seed, _BRAIN_DICE, np.array(rounds)[:, None], np.array(agents)).keys
        self._dice = Dice(keys.ravel())
        teams = np.array([setup.agents[agent].team for agent in agents])
        self._teams = (np.arange(len(rounds))[:, None] * setup.teams + teams).ravel()

    def control(self, match: Match, deciding: Mask) -> bool:
        mine = deciding[:, self.agents]
        if not mine.any():
            return True
        vocabulary = match.game.vocabulary
        senses = match.senses_of(self.agents)
        time = np.repeat(match.world.clock(), len(self.agents))
        team = TeamBoard(self._teams, len(match.rounds) * match.setup.teams, match.team_entries)
        decision = self.brain.decide(Situation(senses, mine.ravel(), time, self._dice.fork(match.tick), team))

        counts = np.array([len(skills) for skills in vocabulary.channels.values()])
        nonsense = ((decision.choices < REST) | (decision.choices > counts[:, None])).any(axis=0)
        decision.choices[:, nonsense] = REST
        match.faults[:, self.agents] |= nonsense.reshape(mine.shape) & mine
        match.perform(decision, senses, self.agents, mine)
        return True

    def thoughts(self, row: int, agent: int) -> Json:
        return self.brain.thoughts(row * len(self.agents) + self.agents.index(agent))

    def close(self) -> None:
        pass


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
        elif agents and brain.kind != HUMAN:
            controllers.append(BrainController(blueprint_of(game, brain), agents, setup, rounds))
    return controllers
