"""A batch of rounds that start at different times.

When an arena's round is over, its row begins the next one. Not every opponent can forget a round, though: a Python
brain cannot. Then many more rounds than arenas are made at once and held still, and each row is used only once.
In a game that cannot hold a round still, a batch has just the rounds that begin at the same step.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision
from games.engine.brains.seating import brain_controllers
from games.engine.environments.seats import Seats
from games.engine.match import Controller, Match


class Result(NamedTuple):
    """The result of one decision. Each field is indexed [round, learner]."""

    rewards: Floats
    terminated: Mask
    truncated: Mask
    won: Mask


class Learners(Controller):
    """Carries out the `decision` that the environment's caller made."""

    decision: Decision

    def __init__(self, match: Match, agents: list[int], senses: Sequence[str]) -> None:
        self.agents, self.senses_read = agents, senses
        self.slots = match.slots_of(self.agents)

    def control(self, match: Match, deciding: Mask) -> bool:
        match.perform(self.decision, match.senses_in(self.slots), self.slots, deciding.take(self.slots))
        return True

    def mark_senses(self, match: Match, wanted: Mask) -> None:
        wanted[match.sense_rows(self.senses_read)[:, None], self.slots] = True


class RoundBatch:
    """`rows` are the rounds in play, and `arenas` says whose each one is. `free` rows can take another round."""

    def __init__(self, seats: Seats, rounds: range, senses: Sequence[str], reuses_rows: bool) -> None:
        game, setup, learners = seats
        self.match = match = Match(game, setup, rounds)
        self.rows: Ints = np.zeros(0, int)
        self.arenas: Ints = np.zeros(0, int)
        self.free: Ints = np.arange(len(rounds))
        self.numbers: Ints = np.array(rounds)  # of each row's round
        self._reuses_rows, self._started = reuses_rows, 0
        self._world, self._holds = match.world, bool(game.training and game.training.restarts_rounds)
        self._learners = Learners(match, learners, senses)
        self._slots = self._learners.slots.reshape(len(rounds), -1)  # [row, learner]
        self._teams = np.array([agent.team for agent in setup.agents])
        self._names = senses
        self._others = brain_controllers(game, setup, rounds, skip=learners)
        match.controllers = [self._learners, *self._others]
        match.skip_unread_senses()
        match.update_senses()  # a round that is held does not change, so its first senses stay valid
        self._play_other_turns(self.free)
        self._earned = self._rewards()
        if self._holds:
            self._world.hold(self.free)

    def start(self, arenas: Ints) -> Ints:
        """Gives each arena a round, and returns their rows."""
        rows, self.free = self.free[: len(arenas)], self.free[len(arenas) :]
        unplayed = max(len(self.numbers) - self._started, 0)  # rows that still have their first round
        if self._holds:
            self._world.release(rows[:unplayed])
        if len(reused := rows[unplayed:]):
            self.match.restart(reused)
            self._earned[reused] = self._rewards()[reused]
        self.numbers[rows] = self.match.rounds.start + self._started + np.arange(len(rows))
        self._started += len(rows)
        self.rows, self.arenas = np.concatenate([self.rows, rows]), np.concatenate([self.arenas, arenas])
        return rows

    def stop(self, stopping: Mask) -> None:
        """`stopping` has an entry for every arena, also for those that play in another batch."""
        mine = stopping[self.arenas]
        stopped, going_on = self.rows[mine], ~mine
        if self._holds:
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
        match, self._learners.decision = self.match, decision
        self._advance(match.controllers, self._world.deciding())
        if match.game.turn_based:
            match.update_senses()
            self._play_other_turns(self.rows)
            return self._result()
        result = self._result()
        # A learner needs the last senses of a round that timed out, but a finished round is not sensed.
        if self._holds and len(timed_out := self.rows[result.truncated.nonzero()[0]]):
            self._world.release(timed_out)
            match.update_senses()
            self._world.hold(timed_out)
        else:
            match.update_senses()
        return result

    def _advance(self, controllers: Sequence[Controller], deciding: Mask) -> None:
        for controller in controllers:
            controller.control(self.match, deciding)
        self.match.advance(to_decision=True)

    def _play_other_turns(self, rows: Ints) -> None:
        """In a turn-based game, lets the others move until each row waits for a learner, or has none left."""
        match, learners = self.match, self._learners.agents
        while match.game.turn_based:
            deciding, ends = self._world.deciding(), self._world.episode_ends(self._teams)
            waits = np.asarray(deciding[:, learners].any(axis=1) | ends.terminated[:, learners].all(axis=1))
            if waits[rows].all():
                return
            match.commands[:] = 0  # an idle command keeps a row where it is
            self._advance(self._others, deciding & ~waits[:, None])
            match.update_senses()

    def _rewards(self) -> Floats:
        return self._world.rewards().take(self._slots)

    def _result(self) -> Result:
        earned, slots = self._rewards(), self._slots.take(self.rows, axis=0)
        rewards, self._earned = (earned - self._earned).take(self.rows, axis=0), earned
        return Result(rewards, *(part.take(slots) for part in self._world.episode_ends(self._teams)))
