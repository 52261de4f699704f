"""Our PPO, as `train tanks --against orbiter` runs it."""

from contextlib import closing

from benchmarks.suite.judges import MOST_STEPS, OPPONENT, Judge, Pace, Race
from benchmarks.suite.processes import Reading
from games.engine.files import folders
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training
from games.tanks.game import Tanks


def _train(judge: Judge, cores: int, seed: int) -> None:
    course = TrainingConfig(seed, opponents=(OPPONENT,), steps=MOST_STEPS, jobs=cores)
    training = Training(prepare_run(Tanks(), course, folders.home() / "run", overwrite=True))
    with closing(training.run()) as run:
        for row in run:
            if judge.enough(row["steps"], training.model):
                return


def speed(steps: int, cores: int, seed: int) -> float:
    _train(pace := Pace(steps, cores), cores, seed)
    return pace.rate


def learning(steps: int, seed: int) -> Reading:
    _train(race := Race(steps), 1, seed)
    return race.reading
