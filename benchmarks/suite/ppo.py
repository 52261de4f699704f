"""Our PPO, as `train tanks --against bt` runs it."""

from contextlib import closing
from typing import cast

from ai.neural import Model
from benchmarks.suite.judges import MOST_STEPS, OPPONENT, Judge, Pace, Race
from benchmarks.suite.processes import Reading
from games.engine.files import folders
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training
from games.tanks.game import Tanks


def _training(cores: int, seed: int, steps: int = MOST_STEPS, resume: bool = False) -> Training:
    course = TrainingConfig(seed, opponents=(OPPONENT,), steps=steps, jobs=cores)
    return Training(prepare_run(Tanks(), course, folders.home() / "run", resume, overwrite=not resume))


def _train(judge: Judge, training: Training) -> None:
    with closing(training.run()) as run:
        for row in run:
            if judge.enough(row["steps"], cast(Model, training.model)):
                return


def speed(steps: int, cores: int, seed: int) -> float:
    """A new run takes long to reach batches of the full size, but a resumed one has them at once."""
    list(_training(1, seed, steps=1).run())
    _train(pace := Pace(steps, cores), _training(cores, seed, resume=True))
    return pace.rate


def learning(steps: int, seed: int) -> Reading:
    _train(race := Race(steps), _training(1, seed))
    return race.reading
