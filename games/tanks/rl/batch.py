"""A batch of rounds that start at different times.

When an arena's round is over, its row begins the next one. Not every opponent can forget a round, though: a Python
brain cannot. Then many more rounds than arenas are made at once and held still, and each row is used only once.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.brain import Decision
from games.engine.brains.seating import new_match
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.setup import Setup
from games.tanks.records import NOBODY
from games.tanks.world import TankWorld


class Result(NamedTuple):
    """The result of one decision. Each field is indexed [round, learner]."""

    rewards: Floats
    terminated: Mask  # it was destroyed, or its side won
    truncated: Mask  # time ran out
    won: Mask


class Learners(Controller):
    """Carries out the `decision` that the environment's caller made."""

    decision: Decision

    def __init__(self, match: Match, senses: Sequence[str]) -> None:
        self.agents, self.senses_read = match.setup.humans, senses
        self.slots = match.slots_of(self.agents)

    def control(self, match: Match, deciding: Mask) -> bool:
        # It is given no senses, since no skill of a tank `needs` one.
        match.perform(self.decision, {}, self.slots, deciding.take(self.slots))
        return True

    def mark_senses(self, match: Match, wanted: Mask) -> None:
        wanted[match.sense_rows(self.senses_read)[:, None], self.slots] = True


class RoundBatch:
    """`rows` are the rounds in play, and `arenas` says whose each one is. `free` rows can take another round."""

    def __init__(
        self, game: Game, setup: Setup, rounds: range, senses: Sequence[str], reuses_rows: bool
    ) -> None:
        self.match = match = new_match(game, setup, rounds)
        self.rows: Ints = np.zeros(0, int)
        self.arenas: Ints = np.zeros(0, int)
        self.free: Ints = np.arange(len(rounds))
        self.numbers: Ints = np.array(rounds)  # of each row's round
        self._reuses_rows, self._started = reuses_rows, 0
        self._world = cast(TankWorld, match.world)
        self._learners = Learners(match, senses)
        self._slots = self._learners.slots.reshape(len(rounds), -1)  # [row, learner]
        self._teams = self._world.tanks["team"][0, setup.humans]
        self._names = senses
        self._earned: Floats = np.zeros(self._slots.shape)
        match.controllers = [self._learners, *match.controllers]
        match.skip_unread_senses()
        match.update_senses()  # a round that is held does not change, so its first senses stay valid
        self._world.hold(self.free)

    def start(self, arenas: Ints) -> Ints:
        """Gives each arena a round, and returns their rows."""
        rows, self.free = self.free[: len(arenas)], self.free[len(arenas) :]
        unplayed = max(len(self.numbers) - self._started, 0)  # rows that still have their first round
        self._world.release(rows[:unplayed])
        if len(reused := rows[unplayed:]):
            self.match.restart(reused)
            self._earned[reused] = 0
        self.numbers[rows] = self.match.rounds.start + self._started + np.arange(len(rows))
        self._started += len(rows)
        self.rows, self.arenas = np.concatenate([self.rows, rows]), np.concatenate([self.arenas, arenas])
        return rows

    def stop(self, stopping: Mask) -> None:
        """`stopping` has an entry for every arena, also for those that play in another batch."""
        mine = stopping[self.arenas]
        stopped, going_on = self.rows[mine], ~mine
        self._world.hold(stopped)
        self.rows, self.arenas = self.rows[going_on], self.arenas[going_on]
        if self._reuses_rows:
            self.free = np.concatenate([self.free, stopped])

    def senses(self, rows: Ints) -> Floats:
        """The result is indexed [round, learner, sense], in single precision."""
        senses = self.match.senses_in(self._slots.take(rows, axis=0).ravel())
        return senses.by_agent(self._names).reshape(len(rows), self._slots.shape[1], -1)

    def play(self, decision: Decision) -> Result:
        """Plays until the next decision. `decision` covers the learners of every row, in play or not."""
        match, deciding = self.match, self._world.deciding()
        self._learners.decision = decision
        for controller in match.controllers:
            controller.control(match, deciding)
        match.advance(to_decision=True)
        result = self._result()
        # A learner needs the last senses of a round that timed out, but a finished round is not sensed.
        timed_out = self.rows[result.truncated.nonzero()[0]]
        self._world.release(timed_out)
        match.update_senses()
        self._world.hold(timed_out)
        return result

    def _result(self) -> Result:
        world, slots = self._world, self._learners.slots
        earned = world.rewards().take(slots).reshape(self._earned.shape)
        rewards, self._earned = earned - self._earned, earned
        winner = world.rounds["winner"][:, None]
        terminated = (world.tanks["health"].ravel()[slots].reshape(earned.shape) == 0) | (winner != NOBODY)
        truncated = world.finished()[:, None] & ~terminated
        by_row: list[Array] = [rewards, terminated, truncated, winner == self._teams]
        return Result(*(part.take(self.rows, axis=0) for part in by_row))
