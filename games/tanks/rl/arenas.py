"""What the three environments share: arenas that each play round after round, one decision at a step."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from ai.arrays import Floats, Mask
from ai.neural.spaces import ActionSpace, observation
from games.engine.arrange import MAX_SEED, arrange
from games.engine.errors import InputError
from games.engine.setup import HUMAN, BrainFile, Request
from games.tanks.game import Tanks
from games.tanks.rl.batch import Batch, Result

Name: TypeAlias = str | os.PathLike[str]  # built in, in the user's folder, or a path

LEARNER = "learner"  # in a line-up, a tank that the caller drives
WON = "is_success"  # in the last `info` of an episode; Stable-Baselines3 logs this key

ROUNDS_PER_ARENA = 4  # in a batch: with more, brains think over idle rows; with fewer, batches pile up
LEAST_ROUNDS = 32  # since opening a batch is slow, above all with a Python brain


class Arenas:
    """Rounds are dealt in order, and round n begins as it does in a match with the same seed."""

    def __init__(
        self, count: int, sides: Sequence[Name], map: Name | None, rules: Name | None, actions: str
    ) -> None:
        self._game = game = Tanks()
        request = Request(
            tuple(os.fspath(side) for side in sides),
            map=None if map is None else os.fspath(map),
            rules=None if rules is None else os.fspath(rules),
        )
        # Like a person's, a learner's seat gets no brain.
        self._setup = setup = arrange(game, request, {LEARNER: BrainFile(LEARNER, HUMAN)})
        if {setup.brain_of(agent).name for agent in setup.humans} != {LEARNER}:
            raise InputError(
                f"an environment needs at least one `{LEARNER}`, and has no place for a `{HUMAN}`"
            )
        self.count, self.learners = count, len(setup.humans)
        self.actions = ActionSpace(actions, game.vocabulary)
        self.playing: Mask = np.zeros(count, bool)
        self.seeded = False
        self._observations: Floats = np.zeros((count, self.learners, len(game.vocabulary.senses)), np.float32)
        self._batches: list[Batch] = []
        self._next_round = 0
        self._faults_told: set[str] = set()

    @property
    def observations(self) -> Floats:
        """[arena, learner, sense]. A copy, since callers keep them."""
        return self._observations.copy()

    def seed(self, seed: int) -> None:
        """Goes back to round 0."""
        self.close()
        self._setup = replace(self._setup, seed=seed % (MAX_SEED + 1))
        self._next_round, self.seeded = 0, True

    def restart(self, chosen: Mask) -> None:
        """Gives each chosen arena a new round."""
        self._stop(chosen)
        waiting = np.flatnonzero(chosen)
        while len(waiting):
            if not (self._batches and len(self._batches[-1].unused)):
                self._open_batch()
            batch = self._batches[-1]
            served, waiting = np.split(waiting, [len(batch.unused)])
            self._observations[served] = observation(batch.start(served))
        self.playing |= chosen

    def step(self, actions: Floats) -> Result:
        """`actions` is [arena, learner, width]. An arena stands still once all its learners are done."""
        shape = (self.count, self.learners)
        result = Result(np.zeros(shape), np.zeros(shape, bool), np.zeros(shape, bool), np.zeros(shape, bool))
        wired, width = self.actions.wired(actions), self.actions.width
        for batch in self._batches:
            by_row = np.zeros((len(batch.match.rounds), self.learners, width), np.float32)
            by_row[batch.rows] = wired[batch.arenas]
            parts = batch.play(self.actions.wiring.decision(by_row.reshape(-1, width)))
            for whole, part in zip(result, parts, strict=True):
                whole[batch.arenas] = part
            self._observations[batch.arenas] = observation(batch.senses(batch.rows))
        over = np.asarray((result.terminated | result.truncated).all(axis=1))
        if over.any():
            self._stop(over)
        return result

    def close(self) -> None:
        for batch in self._batches:
            batch.match.close()
        self._batches.clear()
        self.playing[:] = False

    def _open_batch(self) -> None:
        size = max(ROUNDS_PER_ARENA * self.count, LEAST_ROUNDS)
        self._batches.append(Batch(self._game, self._setup, range(self._next_round, self._next_round + size)))
        self._next_round += size

    def _stop(self, chosen: Mask) -> None:
        self.playing &= ~chosen
        for batch in list(self._batches):
            self._tell_faults(batch)
            batch.stop(chosen)
            if not len(batch.rows) and not len(batch.unused):
                batch.match.close()
                self._batches.remove(batch)

    def _tell_faults(self, batch: Batch) -> None:
        """Once for each place. Else a learner would be taught, in silence, that doing nothing wins."""
        for row in np.flatnonzero(batch.match.faults.any(axis=1)):
            for fault in batch.match.forfeits[row]:
                if fault.place not in self._faults_told:
                    self._faults_told.add(fault.place)
                    fault.report()
