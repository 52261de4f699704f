"""What the training loop asks of a way of learning."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import NamedTuple

from ai.arrays import Array, Floats, Json
from games.engine.brains.networks import Trained
from games.lab.training.config import RolloutProgress


class BatchResult(NamedTuple):
    steps: int
    figures: Json  # for the log
    rewards: Floats | None  # of each round that ended, if it learns from the game's rewards


class DivergenceError(ArithmeticError):
    """Learning produced something that is not a number. The text says what to do about it."""


class Method(ABC):
    model: Trained  # the one in training

    @abstractmethod
    def running(self) -> AbstractContextManager[None]:
        """Starts whatever it needs, such as a worker process, and ends that when the block is left."""

    @abstractmethod
    def learn_batch(self, steps: int, progress: float) -> BatchResult:
        """Plays a batch, and updates `model`. `progress` goes from 0 to 1 over the run."""

    @abstractmethod
    def to_resume_from(self) -> RolloutProgress: ...

    def state(self) -> dict[str, Array]:
        """Returns whatever else it needs in order to resume."""
        return {}

    def result(self) -> Trained:
        return self.model

    def amended(self, tested: Json, result: Trained) -> Json:
        """Adds its own figures to those of the final test."""
        return tested
