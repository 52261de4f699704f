"""A batch of rounds that start at different times.

Neither a world nor a brain can reset one row. So all the rounds are made at once and held still, and
an arena that needs a new one is given the next that is unused.
"""

from typing import NamedTuple, cast

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision
from games.engine.brains.seating import new_match
from games.engine.game import Game
from games.engine.setup import Setup
from games.tanks.records import NOBODY
from games.tanks.rules import TICKS_PER_DECISION
from games.tanks.world import TankWorld


class Result(NamedTuple):
    """The result of one decision. Each field is indexed [round, learner]."""

    rewards: Floats
    terminated: Mask  # it was destroyed, or its side won
    truncated: Mask  # time ran out
    won: Mask


class RoundBatch:
    """`rows` are the rounds in play, and `arenas` says whose each one is."""

    def __init__(self, game: Game, setup: Setup, rounds: range) -> None:
        self.match = new_match(game, setup, rounds)
        self.rows: Ints = np.zeros(0, int)
        self.arenas: Ints = np.zeros(0, int)
        self.unused: Ints = np.arange(len(rounds))
        self._world = cast(TankWorld, self.match.world)
        self._learners = setup.humans
        self._earned = np.zeros((len(rounds), len(self._learners)))
        self.match.update_senses()  # a round that is held does not change, so its first senses stay valid
        self._world.hold(self.unused)

    def start(self, arenas: Ints) -> Floats:
        """Gives each arena a round, and returns its first senses."""
        rows, self.unused = self.unused[: len(arenas)], self.unused[len(arenas) :]
        self._world.release(rows)
        self.rows, self.arenas = np.append(self.rows, rows), np.append(self.arenas, arenas)
        return self.senses(rows)

    def stop(self, stopping: Mask) -> None:
        """`stopping` has an entry for every arena, also for those that play in another batch."""
        mine = stopping[self.arenas]
        self._world.hold(self.rows[mine])
        self.rows, self.arenas = self.rows[~mine], self.arenas[~mine]

    def senses(self, rows: Ints) -> Floats:
        """The result is indexed [round, learner, sense]."""
        return self.match.senses[:, rows[:, None], self._learners].transpose(1, 2, 0)

    def play(self, decision: Decision) -> Result:
        """Plays until the next decision. `decision` covers the learners of every row, in play or not."""
        match, learners, deciding = self.match, self._learners, self._world.deciding()
        # It is given no senses, since no skill of a tank `needs` one.
        match.perform(decision, {}, match.slots_of(learners), deciding[:, learners].ravel())
        for opponent in match.controllers:
            opponent.control(match, deciding)
        for _ in range(TICKS_PER_DECISION):
            match.advance()
        result = self._result()
        # A learner needs the last senses of a round that timed out, but a finished round is not sensed.
        timed_out = self.rows[result.truncated.any(axis=1)]
        self._world.release(timed_out)
        match.update_senses()
        self._world.hold(timed_out)
        return result

    def _result(self) -> Result:
        world, ours = self._world, (self.rows[:, None], self._learners)
        earned = world.rewards()[ours]
        rewards, self._earned[self.rows] = earned - self._earned[self.rows], earned
        winner, destroyed = world.rounds["winner"][self.rows, None], world.tanks["health"][ours] == 0
        terminated = destroyed | (winner != NOBODY)
        truncated = world.finished()[self.rows, None] & ~terminated
        return Result(rewards, terminated, truncated, winner == world.tanks["team"][ours])
