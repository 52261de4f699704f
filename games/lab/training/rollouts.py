"""A trainer's supply of experience: batch after batch of rounds, against each opponent in turn."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Json
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from ai.rng import CounterRng
from games.engine.errors import InputError
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.system.workers import worker_pool
from games.lab.training.batches import RolloutRequest, Rollouts, play_batch
from games.lab.training.config import SELF, RolloutProgress
from games.lab.training.opponent_schedule import TRAINING, facing
from games.lab.training.plan import DAGGER, REINFORCEMENT, TrainingPlan

TEACHER_FADE = 0.5  # the teacher's share of the play is multiplied by this at each batch
PAST_SELVES = 8  # kept as opponents
PAST_SELF_EVERY = 12  # batches
MOST_CHUNKS = 2  # of rounds in a batch, which bounds its time and memory if they turn out long
SMALL_BATCHES, SMALL_SIZE = 8, 4  # a new network's first ones, and how many minibatches each makes


class RolloutSupply:
    """A batch is ordered before the last one is learnt from, so that playing and learning overlap.

    So it is one update out of date, and the result is the same with and without a worker.

    A new network that learns by reward is so far from good that a rough gradient will do. So its first
    batches are small, and are not ordered ahead, since it changes fast. Then they double up to full size.
    """

    def __init__(
        self, game: Game, plan: TrainingPlan, seed: int, decisions: int, record: RolloutProgress
    ) -> None:
        self.record = record
        self.tally = FaultTally()
        self._game, self._fixtures, self._seed = game, plan.fixtures, seed
        self._full_size = self._size = decisions  # wanted in a batch
        if plan.method == REINFORCEMENT and not plan.trained:
            self._size = min(decisions, SMALL_SIZE * plan.model.spec.hyperparameters.batch_size)
        self._taught, self._explore = plan.teacher is not None, plan.method != DAGGER
        self._play: Callable[[RolloutRequest], Callable[[], Rollouts]] = lambda order: partial(
            play_batch, order
        )
        self._awaited: tuple[str, Callable[[], Rollouts]] | None = None

    @contextmanager
    def running(self, jobs: int) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(self.tally.report)
            if jobs > 1:
                pool = stack.enter_context(worker_pool(1))
                pool.submit(
                    resolve_name, self._game.reference
                )  # so that it loads while this process gets ready
                self._play = lambda order: pool.submit(play_batch, order).result
            yield

    def typical(self, model: Model) -> Experience:
        """A few rounds, which show what range each sense has."""
        if not self._taught:  # they serve as the first batch too: a new network acts at random anyway
            opponent, order = self._order(model)
            batch = play_batch(order)
            self._awaited = opponent, lambda: batch
            return batch.experience
        fixture = self._fixtures[0]
        setup, rounds = fixture.seeded(self._seed, TRAINING, 0), self._rounds(fixture.opponent)
        order = RolloutRequest(self._game.reference, setup, fixture.pupil, rounds, model, explore=True)
        experience = play_batch(replace(order, taught=True, teacher_share=0.5)).experience
        self.record.lengths[fixture.opponent] = len(experience) / len(rounds)
        return experience

    def take(self, model: Model) -> tuple[Experience, Json]:
        """The next batch, with figures for the log."""
        opponent, batch = self._receive(model)
        experience = batch.experience
        self.record.lengths[opponent] = len(experience) / len(batch.won)
        if self._size == self._full_size or self.record.ordered >= SMALL_BATCHES:
            self._size = min(2 * self._size, self._full_size)
            following, order = self._order(model)
            self._awaited = following, self._play(order)
        for faults in batch.forfeits:
            self.tally.add_round(faults)
        figures: Json = {"opponent": opponent, "win_rate": float(np.mean(batch.won)), "reward": batch.reward}
        figures["round_length"] = self.record.lengths[opponent]
        if self._taught:  # on rounds that it has not learnt from yet
            figures["imitation"] = Agreement.of(model.outputs, experience).exact
        return experience, figures

    def result(self, latest: Model) -> Model:
        return latest

    def to_resume_from(self) -> RolloutProgress:
        """Without the batch that has been ordered and not yet taken."""
        return replace(self.record.copy(), ordered=self.record.ordered - bool(self._awaited))

    def _receive(self, model: Model) -> tuple[str, Rollouts]:
        if not self._awaited:
            opponent, order = self._order(model)
            return opponent, play_batch(order)
        (opponent, wait), self._awaited = self._awaited, None
        try:
            return opponent, wait()
        except BrokenProcessPool:
            raise InputError("the process that plays the rounds has died; resume the run to go on") from None

    def _order(self, model: Model) -> tuple[str, RolloutRequest]:
        record, number = self.record, self.record.ordered
        record.ordered += 1
        fixture = self._fixtures[number % len(self._fixtures)]
        setup = fixture.seeded(self._seed, TRAINING, record.ordered)
        if number % PAST_SELF_EVERY == 0 and any(each.opponent == SELF for each in self._fixtures):
            record.past_selves = [*record.past_selves, model.without_critic()][-PAST_SELVES:]
        if fixture.opponent == SELF:
            setup = facing(self._game, setup, self._a_self(model, number).drawing())
        rounds = self._rounds(fixture.opponent)
        share = 0.0 if self._explore else TEACHER_FADE**number
        order = RolloutRequest(
            self._game.reference, setup, fixture.pupil, rounds, model, self._explore, self._taught, share
        )
        return fixture.opponent, order

    def _rounds(self, opponent: str) -> range:
        """As many as should make a batch; or just a few, to learn how long they are."""
        lengths, chunk = self.record.lengths, self._game.batch_size
        length = lengths.get(opponent) or max(lengths.values(), default=0)
        return range(
            min(max(2, math.ceil(self._size / length) if length else chunk // 8), MOST_CHUNKS * chunk)
        )

    def _a_self(self, model: Model, number: int) -> Model:
        """Half of the time a past one, so that it does not forget how to beat what it used to be."""
        past = self.record.past_selves
        place = int(CounterRng.seeded(self._seed, number).uniform(0)[0] * 2 * len(past))
        return past[place] if place < len(past) else model.without_critic()
