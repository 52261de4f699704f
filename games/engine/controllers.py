"""The controllers of a brain that chooses skills, and of a person."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias, cast

import numpy as np

from ai.arrays import Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts, ThinksInBatches
from ai.blackboard import TeamBoard
from ai.brain import REST, BrainFactory, ListsSenses, RestartsAgents, Situation
from games.engine.match import Controller, Match
from games.engine.setup import Setup

Command: TypeAlias = Sequence[int]

_BRAIN_STREAM = 0xB4A1  # keeps the brains' random numbers apart from the world's


class BrainController(Controller):
    """Plays a brain that chooses among the game's skills. Its agents in all the rounds form one batch.

    In a tournament an agent's brain differs from row to row. `only` [row, agent] marks where it is this one.
    """

    thinks_between_decisions = False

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
        self._factory, self.brain = factory, factory.build(len(rows))
        self.senses_read = factory.senses_read() if isinstance(factory, ListsSenses) else None
        self._rows, self._row_length = rows, len(setup.agents)
        self._places = {slot: place for place, slot in enumerate(self.slots.tolist())}
        self._rng = setup.rng(np.array(rounds)[rows], _BRAIN_STREAM).fork(seated)
        boards = np.array([agent.band * setup.teams + agent.team for agent in setup.agents])
        self._boards_in_round = int(boards.max()) + 1
        self._boards = rows * self._boards_in_round + boards[seated]

    def control(self, match: Match, deciding: Mask) -> bool:
        mask = deciding.take(self.slots)
        if not np.count_nonzero(mask):
            return True
        senses, time = match.senses_in(self.slots), match.world.clock()[self._rows]
        team = TeamBoard(self._boards, len(match.rounds) * self._boards_in_round, match.team_entries)
        rng = self._rng.fork_lazily(match.tick)
        decision = self.brain.decide(Situation(senses, mask, time, rng, team))

        unknown = (decision.choices < REST) | (decision.choices > match.game.vocabulary.skill_counts)
        if np.count_nonzero(unknown):
            invalid = unknown.any(axis=0)
            decision.choices[:, invalid] = REST
            match.faults.put(self.slots[invalid & mask], True)
        match.perform(decision, senses, self.slots, mask)
        return True

    def mark_senses(self, match: Match, wanted: Mask) -> None:
        wanted[match.sense_rows(self.senses_read)[:, None], self.slots] = True

    def restart(self, match: Match, rows: Ints) -> None:
        """Its random numbers need no new keys, since they also depend on the match's tick."""
        restarting = np.zeros(len(match.rounds), bool)
        restarting[rows] = True
        cast(RestartsAgents, self._factory).restart(self.brain, restarting[self._rows].nonzero()[0])

    def thoughts(self, row: int, agent: int) -> Json:
        return self.brain.thoughts(self._places[row * self._row_length + agent])

    def batch_thoughts(self, row: int) -> BatchThoughts:
        if not isinstance(self.brain, ThinksInBatches):
            return super().batch_thoughts(row)
        whole, own = self.brain.batch_thoughts(), slice(row * len(self.agents), (row + 1) * len(self.agents))
        return replace(whole, kind_of=whole.kind_of[own], numbers=whole.numbers[:, own].copy())


class PersonController(Controller):
    """Asks a person at every tick. In a turn-based game it asks only on their turn, and waits for the answer."""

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
