"""Supplies a trainer with experience: one batch of rounds after another, against each opponent in turn."""

import math
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Floats, Json
from ai.messages import N_
from ai.neural import Experience, Model
from ai.neural.agreement import Agreement
from games.engine.brains.networks import Trained
from games.engine.brains.registry import kind_of
from games.engine.brains.seating import can_restart
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.system.workers import JobRunner, worker_pool
from games.lab.training import continuing
from games.lab.training.batches import RolloutRequest, Rollouts, play_batch
from games.lab.training.config import SELF, RolloutProgress
from games.lab.training.opponent_schedule import TRAINING, Matchup, next_matchup
from games.lab.training.plan import DAGGER, REINFORCEMENT
from games.lab.training.prepare_run import PreparedRun

TEACHER_FADE = 0.5  # the teacher's share of the play is multiplied by this at each batch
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

    def __init__(self, prepared: PreparedRun, decisions: int) -> None:
        game, plan = prepared.game, prepared.plan
        self.record = prepared.rollout_progress()
        self.tally = FaultTally()
        self.rewards: Floats = np.zeros(0)  # of the rounds that ended in the latest batch
        self._game, self._matchups, self._seed = game, plan.matchups, prepared.seed
        self._full_size = self._size = min(decisions, prepared.config.steps or decisions)  # wanted in a batch
        self._least_decisions = LEAST_DECISIONS
        if isinstance(plan.model, Model):
            if plan.method == REINFORCEMENT and not plan.trained:
                self._size = min(self._size, SMALL_SIZE * plan.model.spec.hyperparameters.batch_size)
            if memory := plan.model.spec.network_settings.memory:
                self._least_decisions = max(LEAST_DECISIONS, memory.sequence_length)
        self._taught, self._explore = plan.teacher is not None, plan.method != DAGGER
        self._runner, self._run = JobRunner(), uuid.uuid4().hex
        self._continues = [not self._taught and _may_continue(game, each) for each in plan.matchups]
        self._long_rounds = game.training.long_rounds if game.training else 0
        self._first_size, self._decisions = self._size, 0
        self._figures: dict[str, Json] = {}  # of the latest rounds that ended, by opponent
        self._awaited: tuple[str, Callable[[], Rollouts]] | None = None

    @contextmanager
    def running(self, jobs: int) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(self.tally.report)
            stack.callback(continuing.forget, self._run)
            self._runner = stack.enter_context(playing_process(self._game, jobs))
            yield

    def typical(self, model: Trained) -> Experience:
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

    def next_batch(self, model: Trained) -> tuple[Experience, Json]:
        """Returns the next batch, with figures for the log."""
        opponent, batch = self._receive(model)
        experience, self.rewards = batch.experience, batch.rewards
        if len(batch.won):
            self.record.lengths[opponent] = batch.length
            rate, reward = float(np.mean(batch.won)), float(batch.rewards.mean())
            self._figures[opponent] = {"win_rate": rate, "reward": reward, "round_length": batch.length}
        self._decisions += len(experience)
        if self._size == self._full_size or self.record.requested >= SMALL_BATCHES:
            slowly = all(self._continues) and not self._long_rounds
            size = round(SLOW_GROWTH * self._decisions) if slowly else 2 * self._size
            self._size = min(max(size, self._size), self._full_size)
            self._awaited = self._start_batch(model, ahead=True)
        for faults in batch.forfeits:
            self.tally.add_round(faults)
        figures: Json = {"opponent": opponent, **self._figures[opponent]}
        if self._taught and isinstance(model, Model):  # on rounds that it has not learnt from yet
            figures["imitation"] = Agreement.of(model.outputs, experience).exact
        return experience, figures

    def to_resume_from(self) -> RolloutProgress:
        """Leaves out the batch that has been requested but not yet used."""
        return replace(self.record.copy(), requested=self.record.requested - bool(self._awaited))

    def _receive(self, model: Trained) -> tuple[str, Rollouts]:
        (opponent, wait), self._awaited = self._awaited or self._start_batch(model, ahead=False), None
        return opponent, wait()

    def _start_batch(self, model: Trained, ahead: bool) -> tuple[str, Callable[[], Rollouts]]:
        """Returns the opponent, and a function that waits for the batch."""
        matchup = self.record.requested % len(self._matchups)
        opponent, request = self._next_request(model)
        if (
            self._continues[matchup] and opponent in self._figures
        ):  # the first batch is whole, to have figures
            # The number of rows changes only once, since that ends the rounds in play.
            size = self._size if self._size == self._full_size else self._first_size
            rows = min(MOST_ROWS, math.ceil(size / self._least_decisions))
            if self._long_rounds:
                rows = min(self._long_rounds, math.ceil(self._full_size / self._least_decisions))
            play = partial(continuing.play_on, self._run, matchup, decisions=max(1, round(self._size / rows)))
            return opponent, self._runner.start(play, replace(request, rounds=range(rows)))
        return opponent, (self._runner if ahead else JobRunner()).start(play_batch, request)

    def _next_request(self, model: Trained) -> tuple[str, RolloutRequest]:
        number = self.record.requested
        matchup = next_matchup(self._game, self._matchups, self.record, self._seed, model, draws=True)
        rounds = self._rounds(matchup.opponent)
        share = 0.0 if self._explore else TEACHER_FADE**number
        request = RolloutRequest(
            self._game.reference,
            matchup.setup,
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


@contextmanager
def playing_process(game: Game, jobs: int) -> Iterator[JobRunner]:
    """Gives a runner with one worker or, with one job, with none."""
    if jobs == 1:
        yield JobRunner()
        return
    with worker_pool(1, N_("the process that plays the rounds has died; resume the run to go on")) as pool:
        runner = JobRunner(pool)
        runner.start(resolve_name, game.reference)  # so that it loads the game early
        yield runner


def _may_continue(game: Game, matchup: Matchup) -> bool:
    """A newer self, or a new random map, needs new rounds for each batch."""
    if matchup.opponent == SELF or matchup.setup.map.body is None:
        return False
    if game.training and game.training.long_rounds:
        return all(kind_of(brain).shares_batches for brain in matchup.setup.brains)
    return can_restart(game, matchup.setup)
