"""How any trainer is timed against `bt`, ours or a peer."""

import math
import time
from typing import Protocol

from ai.neural import Model
from ai.neural.spec import Hyperparameters
from benchmarks.suite.processes import Reading
from games.lab.training.config import TrainingConfig
from games.lab.training.evaluation import evaluate
from games.lab.training.opponent_schedule import make_matchups
from games.tanks.game import Tanks

OPPONENT, GOAL = "bt", 0.7
TEST_ROUNDS, TEST_SEED = 1000, 0
TEST_EVERY = 40_000  # steps
TRIAL_ROUNDS, HOPELESS = 200, 0.62  # a network that has reached the goal does worse in under 1% of trials
FULL_UPDATE = 0.9 * Hyperparameters().buffer_size
MOST_STEPS = 10_000_000  # far more than a judge asks for, so that the learning rate hardly fades


class Judge(Protocol):
    """Its clock starts when it is made."""

    def enough(self, steps: int, model: Model) -> bool:
        """It is told of each update, until it says so."""


class Pace:
    """Steps a second, from the end of the first full-size update. On one core it counts CPU time."""

    def __init__(self, steps: int, cores: int) -> None:
        self._wanted, self._clock = steps, time.process_time if cores == 1 else time.perf_counter
        self._start: tuple[int, float] | None = None
        self._steps = 0
        self.rate = math.nan

    def enough(self, steps: int, model: Model) -> bool:
        size, self._steps = steps - self._steps, steps
        if not self._start:
            self._start = (steps, self._clock()) if size >= FULL_UPDATE else None
            return False
        self.rate = (steps - self._start[0]) / (self._clock() - self._start[1])
        return steps - self._start[0] >= self._wanted


class Race:
    """CPU seconds until an update's network wins enough rounds that it never trained on. Tests are not timed."""

    def __init__(self, steps: int) -> None:
        self._limit, self._tests = steps, 0
        self.reading = Reading(math.inf, f"not within {steps:,} steps")
        self._started = time.process_time()

    def enough(self, steps: int, model: Model) -> bool:
        if steps // TEST_EVERY <= self._tests:
            return False
        paused, self._tests = time.process_time(), steps // TEST_EVERY
        if _win_rate(model, TRIAL_ROUNDS) >= HOPELESS and _win_rate(model, TEST_ROUNDS) >= GOAL:
            self.reading = Reading(paused - self._started, f"{steps:,} steps")
            return True
        self._started += time.process_time() - paused
        return steps >= self._limit


def _win_rate(model: Model, rounds: int) -> float:
    meeting = make_matchups(game := Tanks(), TrainingConfig(), [OPPONENT], model)
    return float(evaluate(game, meeting, model, TEST_SEED, False, rounds)["win_rate"])
