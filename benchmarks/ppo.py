"""Our PPO against `orbiter`, as `train tanks --against orbiter` runs it; and the judging of any trainer."""

import importlib
import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ai.neural import Model
from benchmarks.processes import Reading
from games.engine import folders
from games.lab.training.course import Course
from games.lab.training.enrolment import enrol
from games.lab.training.exam import examine
from games.lab.training.fixtures import fixtures
from games.tanks.game import Tanks

OPPONENT, GOAL = "orbiter", 0.7
TEST_ROUNDS, TEST_SEED = 1000, 0


class Update(NamedTuple):
    seconds: float  # since the start, imports aside
    steps: int
    model: Model


def stopwatch(cores: int) -> Callable[[], float]:
    """On one core it counts CPU time, which is the time by the wall unless the machine is busy."""
    importlib.import_module("torch._dynamo")  # or any trainer's optimiser would, on the clock
    clock = time.process_time if cores == 1 else time.perf_counter
    started = clock()
    return lambda: clock() - started


def steady_rate(updates: Sequence[Update]) -> float:
    """Steps a second after the first update, which bears the costs of starting."""
    first, last = updates[0], updates[-1]
    return (last.steps - first.steps) / (last.seconds - first.seconds)


def time_to_goal(updates: Sequence[Update]) -> Reading:
    """Until the first update whose network wins enough rounds that it never trained on. Testing is not timed."""
    game = Tanks()
    for seconds, steps, model in updates:
        meeting = fixtures(game, Course(), [OPPONENT], model)
        if examine(game, meeting, model, TEST_SEED, False, TEST_ROUNDS)["win_rate"] >= GOAL:
            return Reading(seconds, f"{steps:,} steps")
    return Reading(math.inf, f"not within {updates[-1].steps:,} steps")


def train(steps: int, cores: int, seed: int) -> list[Update]:
    from games.lab.training.run import Training  # here, so that it is no part of the peer's memory

    elapsed = stopwatch(cores)
    course = Course(seed, opponents=(OPPONENT,), steps=steps, jobs=cores)
    training = Training(enrol(Tanks(), course, folders.home() / "run", overwrite=True))
    return [Update(elapsed(), row["steps"], training.model) for row in training.run()]


def speed(steps: int, cores: int, seed: int) -> float:
    return steady_rate(train(steps, cores, seed))


def learning(steps: int, seed: int) -> Reading:
    return time_to_goal(train(steps, 1, seed))
