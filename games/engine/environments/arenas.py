"""What the three environments share: arenas that play round after round, one decision in each step."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded

from ai.arrays import Floats, Mask
from ai.brain import Vocabulary
from ai.neural.spaces import ActionSpace, observation
from ai.schema import unknown
from games.engine.brains.seating import can_restart
from games.engine.environments.batch import Result, RoundBatch
from games.engine.environments.seats import Seats
from games.engine.frame import Frame
from games.engine.game import Training
from games.engine.session.requests import MAX_SEED
from games.engine.setup import Setup

WON = "is_success"  # in the last `info` of an episode; Stable-Baselines3 logs this key

# These size a batch whose rows are used only once.
ROUNDS_PER_ARENA = 4  # with more, brains think about idle rounds, and with fewer, batches pile up
LEAST_ROUNDS = 32  # since opening a batch is slow, above all with a Python brain


def plain_seed(seed: SupportsIndex | None) -> int | None:
    """Gymnasium refuses numpy's integers, which is what a generator of seeds gives."""
    if seed is not None and not (isinstance(seed, int | np.integer) and seed >= 0):
        raise ValueError(f"a seed is a whole number of 0 or more, not {seed!r}")
    return None if seed is None else operator.index(seed)


def _checked_senses(vocabulary: Vocabulary, names: Sequence[str] | None) -> tuple[str, ...]:
    known = vocabulary.senses
    if names is None:
        return tuple(known)
    if isinstance(names, str) or not len(names):
        raise ValueError(f"senses must be a list of one or more names, not {names!r}")
    for name in names:
        if name not in known:
            raise ValueError(unknown("sense", str(name), known))
    return tuple(map(str, names))


@dataclass(eq=False)
class RoundSource:
    """Hands out the rounds of one seed to the arenas that share it."""

    setup: Setup
    size: int  # of a batch
    next_round: int = 0
    batch: RoundBatch | None = None  # the latest


class Arenas:
    """Rounds are handed out in order, and round n begins as it does in a match with the same seed."""

    def __init__(
        self,
        count: int,
        seats: Seats,
        actions: str,
        max_steps: int | None,
        senses: Sequence[str] | None,
    ) -> None:
        if max_steps is not None and not (isinstance(max_steps, int | np.integer) and max_steps >= 1):
            raise ValueError(f"max_episode_steps must be a whole number of 1 or more, not {max_steps!r}")
        self._seats, (game, setup, learners) = seats, seats
        self.game, self.training = game, game.training or Training()
        self.count, self.learners = count, len(learners)
        self.senses = _checked_senses(game.vocabulary, senses)
        self._reuses_rows = can_restart(game, setup)
        self.actions = ActionSpace(actions, game.vocabulary)
        self.playing: Mask = np.zeros(count, bool)
        self.keeps_last_frames = False  # so that an episode can be drawn after its end
        self._last_frames: dict[int, tuple[Setup, Frame]] = {}  # by arena
        self._max_steps, self._steps = max_steps, np.zeros(count, int)
        self._sources: dict[int, RoundSource] = {}  # by arena
        self._distinct_sources: set[RoundSource] = set()
        self.seeded: Mask = np.zeros(count, bool)
        self._observations: Floats = np.zeros((count, self.learners, len(self.senses)), np.float32)
        self._batches: list[RoundBatch] = []
        self._reported_faults: set[str] = set()

    @property
    def observations(self) -> Floats:
        """Returns a copy, since callers keep it. It is indexed [arena, learner, sense]."""
        return self._observations.copy()

    def seed(self, seed: int, arenas: Sequence[int]) -> None:
        """These arenas will share the rounds of this seed, from round 0."""
        setup = replace(self._seats.setup, seed=seed % (MAX_SEED + 1))
        size = len(arenas) if self._reuses_rows else max(ROUNDS_PER_ARENA * len(arenas), LEAST_ROUNDS)
        self._sources |= dict.fromkeys(arenas, RoundSource(setup, size))
        self._distinct_sources = set(self._sources.values())
        self.seeded[arenas] = True

    def restart(self, chosen: Mask) -> None:
        """Gives each chosen arena a new round."""
        self._stop(chosen)
        queues: dict[RoundSource, list[int]] = {}
        for arena in chosen.nonzero()[0].tolist():
            queues.setdefault(self._sources[arena], []).append(arena)
        for source, queue in queues.items():
            waiting = np.array(queue)
            while len(waiting):
                batch = self._batch_of(source, len(waiting))
                served, waiting = waiting[: len(batch.free)], waiting[len(batch.free) :]
                self._observations[served] = observation(batch.senses(batch.start(served)))
        self.playing |= chosen
        self._steps[chosen] = 0

    def step(self, actions: Floats) -> Result:
        """`actions` is [arena, learner, width]. An arena stands still once all its learners are done."""
        shape = (self.count, self.learners)
        result = Result(np.zeros(shape), np.zeros(shape, bool), np.zeros(shape, bool), np.zeros(shape, bool))
        for batch in self._batches:
            # Its tick count seeds an opponent's random choices, so it must not run between episodes.
            if not len(batch.rows):
                continue
            arena_of_row = np.zeros(
                len(batch.numbers), int
            )  # an idle row does nothing with the first arena's action
            arena_of_row[batch.rows] = batch.arenas
            by_slot = actions.take(arena_of_row, axis=0).reshape(-1, self.actions.width)
            for whole, part in zip(result, batch.play(self.actions.decision(by_slot)), strict=True):
                whole[batch.arenas] = part
            self._observations[batch.arenas] = observation(batch.senses(batch.rows))
        self._steps += self.playing
        if self._max_steps:
            spent = self.playing & (self._steps >= self._max_steps)
            result.truncated[spent] |= ~result.terminated[spent]
        over = np.asarray((result.terminated | result.truncated).all(axis=1))
        if over.any():
            if self.keeps_last_frames:
                self._last_frames |= {arena: self.scene(arena) for arena in np.flatnonzero(over).tolist()}
            self._stop(over)
        return result

    def deciding(self, arena: int) -> Mask:
        """Marks the learners whose next action counts."""
        for batch in self._batches:
            for row in batch.rows[batch.arenas == arena].tolist():
                return batch.match.world.deciding()[row, self._seats.learners]
        return np.zeros(self.learners, bool)

    def scene(self, arena: int) -> tuple[Setup, Frame]:
        """Returns what to draw for an arena: its round, or the last one if that is over."""
        for batch in self._batches:
            for row in batch.rows[batch.arenas == arena].tolist():
                return batch.match.setup, replace(batch.match.frame(row), round=int(batch.numbers[row]))
        if arena not in self._last_frames:
            raise ResetNeeded("no round is in play: call reset()")
        return self._last_frames[arena]

    def close(self) -> None:
        for batch in self._batches:
            batch.match.close()
        for source in self._sources.values():
            source.batch = None
        self._batches.clear()
        self.playing[:] = False

    def _batch_of(self, source: RoundSource, waiting: int) -> RoundBatch:
        """Returns a batch that has a free row. If rounds cannot be held, it has just those that begin now."""
        if source.batch is None or not len(source.batch.free):
            size = source.size if self.training.restarts_rounds else waiting
            rounds, seats = (
                range(source.next_round, source.next_round + size),
                self._seats._replace(setup=source.setup),
            )
            source.batch, source.next_round = (
                RoundBatch(seats, rounds, self.senses, self._reuses_rows),
                rounds.stop,
            )
            self._batches.append(source.batch)
        return source.batch

    def _stop(self, chosen: Mask) -> None:
        self.playing &= ~chosen
        sources = {source.batch: source for source in self._distinct_sources}
        for batch in list(self._batches):
            self._report_faults(batch)
            batch.stop(chosen)
            if not len(batch.rows) and not (batch in sources and len(batch.free)):
                batch.match.close()
                self._batches.remove(batch)
                if batch in sources:
                    sources[batch].batch = None

    def _report_faults(self, batch: RoundBatch) -> None:
        """Reports each fault of an opponent once. Otherwise a learner would silently learn that doing nothing wins."""
        for fault in batch.match.causes.values():
            if fault.place not in self._reported_faults:
                self._reported_faults.add(fault.place)
                fault.report()
