"""Supplies a trainer with experience: one batch of rounds after another, against each opponent in turn."""

import math
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Json
from ai.messages import N_
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from ai.rng import CounterRng
from games.engine.brains.seating import can_restart
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.system.workers import JobRunner, worker_pool
from games.lab.training import continuing
from games.lab.training.batches import RolloutRequest, Rollouts, play_batch
from games.lab.training.config import SELF, RolloutProgress
from games.lab.training.opponent_schedule import TRAINING, Matchup, facing
from games.lab.training.plan import DAGGER, REINFORCEMENT, TrainingPlan

TEACHER_FADE = 0.5  # the teacher's share of the play is multiplied by this at each batch
PAST_SELVES = 8  # kept as opponents
PAST_SELF_EVERY = 12  # batches
MOST_CHUNKS = 2  # a batch has at most this many times the game's batch size of rounds, in case they are long
SMALL_BATCHES, SMALL_SIZE = 8, 4  # a new network's first batches: how many, and the minibatches in each
SLOW_GROWTH = (
    0.01  # if all rounds stay in play, a batch is this share of the decisions so far, once that is more
)
MOST_ROWS, LEAST_DECISIONS = 512, 16  # of rounds that stay in play: how many, and each one's part of a batch


class RolloutSupply:
    """Each batch is requested before the trainer learns from the last one, so playing and learning overlap.

    A batch is therefore one update out of date, with or without a worker, and the result is the same.

    A new network that learns by reward changes fast, and a rough gradient is good enough for it. So its first
    batches are small, and are not requested ahead. A small batch of whole rounds is slow to play, so those then
    double until they have the full size. If all the rounds stay in play (see `continuing.py`), they grow slowly.
    """

    def __init__(
        self, game: Game, plan: TrainingPlan, seed: int, decisions: int, record: RolloutProgress
    ) -> None:
        self.record = record
        self.tally = FaultTally()
        self._game, self._matchups, self._seed = game, plan.matchups, seed
        self._full_size = self._size = decisions  # wanted in a batch
        if plan.method == REINFORCEMENT and not plan.trained:
            self._size = min(decisions, SMALL_SIZE * plan.model.spec.hyperparameters.batch_size)
        self._taught, self._explore = plan.teacher is not None, plan.method != DAGGER
        self._runner, self._run = JobRunner(), uuid.uuid4().hex
        self._continues = [
            plan.method == REINFORCEMENT and _may_continue(game, each) for each in plan.matchups
        ]
        memory = plan.model.spec.network_settings.memory
        self._least_decisions = max(LEAST_DECISIONS, memory.sequence_length if memory else 0)
        self._first_size, self._decisions = self._size, 0
        self._figures: dict[str, Json] = {}  # of the latest rounds that ended, by opponent
        self._awaited: tuple[str, Callable[[], Rollouts]] | None = None

    @contextmanager
    def running(self, jobs: int) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(self.tally.report)
            stack.callback(continuing.forget, self._run)
            if jobs > 1:
                died = N_("the process that plays the rounds has died; resume the run to go on")
                self._runner = JobRunner(stack.enter_context(worker_pool(1, died)))
                self._runner.start(resolve_name, self._game.reference)  # so that it loads the game early
            yield

    def typical(self, model: Model) -> Experience:
        """Plays a few rounds, to find the range of each sense."""
        if not self._taught:  # they serve as the first batch too: a new network acts at random anyway
            opponent, wait = self._start_batch(model, ahead=False)
            batch = wait()
            self._awaited = opponent, lambda: batch
            return batch.experience
        matchup = self._matchups[0]
        setup, rounds = matchup.seeded(self._seed, TRAINING, 0), self._rounds(matchup.opponent)
        request = RolloutRequest(self._game.reference, setup, matchup.learner, rounds, model, explore=True)
        experience = play_batch(replace(request, taught=True, teacher_share=0.5)).experience
        self.record.lengths[matchup.opponent] = len(experience) / len(rounds)
        return experience

    def next_batch(self, model: Model) -> tuple[Experience, Json]:
        """Returns the next batch, with figures for the log."""
        opponent, batch = self._receive(model)
        experience = batch.experience
        if len(batch.won):
            self.record.lengths[opponent] = batch.length
            rate = float(np.mean(batch.won))
            self._figures[opponent] = {"win_rate": rate, "reward": batch.reward, "round_length": batch.length}
        self._decisions += len(experience)
        if self._size == self._full_size or self.record.requested >= SMALL_BATCHES:
            size = round(SLOW_GROWTH * self._decisions) if all(self._continues) else 2 * self._size
            self._size = min(max(size, self._size), self._full_size)
            self._awaited = self._start_batch(model, ahead=True)
        for faults in batch.forfeits:
            self.tally.add_round(faults)
        figures: Json = {"opponent": opponent, **self._figures[opponent]}
        if self._taught:  # on rounds that it has not learnt from yet
            figures["imitation"] = Agreement.of(model.outputs, experience).exact
        return experience, figures

    def result(self, latest: Model) -> Model:
        return latest

    def to_resume_from(self) -> RolloutProgress:
        """Leaves out the batch that has been requested but not yet used."""
        return replace(self.record.copy(), requested=self.record.requested - bool(self._awaited))

    def _receive(self, model: Model) -> tuple[str, Rollouts]:
        (opponent, wait), self._awaited = self._awaited or self._start_batch(model, ahead=False), None
        return opponent, wait()

    def _start_batch(self, model: Model, ahead: bool) -> tuple[str, Callable[[], Rollouts]]:
        """Returns the opponent, and a function that waits for the batch."""
        matchup = self.record.requested % len(self._matchups)
        opponent, request = self._next_request(model)
        if (
            self._continues[matchup] and opponent in self._figures
        ):  # the first batch is whole, to have figures
            # The number of rows changes only once, since that ends the rounds in play.
            size = self._size if self._size == self._full_size else self._first_size
            rows = min(MOST_ROWS, math.ceil(size / self._least_decisions))
            play = partial(continuing.play_on, self._run, matchup, decisions=round(self._size / rows))
            return opponent, self._runner.start(play, replace(request, rounds=range(rows)))
        return opponent, (self._runner if ahead else JobRunner()).start(play_batch, request)

    def _next_request(self, model: Model) -> tuple[str, RolloutRequest]:
        record, number = self.record, self.record.requested
        record.requested += 1
        matchup = self._matchups[number % len(self._matchups)]
        setup = matchup.seeded(self._seed, TRAINING, record.requested)
        if number % PAST_SELF_EVERY == 0 and any(each.opponent == SELF for each in self._matchups):
            record.past_selves = [*record.past_selves, model.without_critic()][-PAST_SELVES:]
        if matchup.opponent == SELF:
            setup = facing(self._game, setup, self._self_opponent(model, number).drawing())
        rounds = self._rounds(matchup.opponent)
        share = 0.0 if self._explore else TEACHER_FADE**number
        request = RolloutRequest(
            self._game.reference,
            setup,
            matchup.learner,
            rounds,
            model,
            self._explore,
            self._taught,
            share,
        )
        return matchup.opponent, request

    def _rounds(self, opponent: str) -> range:
        """Chooses enough rounds to fill a batch or, if their length is not known yet, just a few."""
        lengths, chunk = self.record.lengths, self._game.batch_size
        length = lengths.get(opponent) or max(lengths.values(), default=0)
        wanted = math.ceil(self._size / length) if length else chunk // 8
        return range(min(max(2, wanted), MOST_CHUNKS * chunk))

    def _self_opponent(self, model: Model, number: int) -> Model:
        """Half of the time it picks an earlier version, so that the network does not forget how to beat those."""
        past = self.record.past_selves
        place = int(CounterRng.seeded(self._seed, number).uniform(0)[0] * 2 * len(past))
        return past[place] if place < len(past) else model.without_critic()


def _may_continue(game: Game, matchup: Matchup) -> bool:
    """A newer self, or a new random map, needs new rounds for each batch."""
    return (
        matchup.opponent != SELF and matchup.setup.map.body is not None and can_restart(game, matchup.setup)
    )
