"""How well a network imitates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats, Mask
from ai.neural.experience import Experience
from ai.neural.outputs import Output, best_actions
from ai.neural.spec import Spec

TOLERANCE = 0.1  # of a continuous output's range: any nearer counts as equal


@dataclass(frozen=True)
class Agreement:
    """Shares of decisions."""

    exact: float  # every output equals the teacher's
    by_output: dict[str, float]
    commonest: float  # what always giving the teacher's commonest answer would score

    @classmethod
    def of(cls, outputs: Sequence[Output], experience: Experience) -> "Agreement":
        advice = experience.advice
        agreed = agrees(outputs, best_actions(outputs, experience.scores), advice)
        return cls(
            float(agreed.all(axis=1).mean()),
            {output.name: float(share) for output, share in zip(outputs, agreed.mean(axis=0), strict=True)},
            float(agrees(outputs, _commonest(advice), advice).all(axis=1).mean()),
        )


def agrees(outputs: Sequence[Output], actions: Floats, advice: Floats) -> Mask:
    """[decision, output]"""
    slack = np.array([2 * TOLERANCE * output.continuous for output in outputs])
    agreed: Mask = np.abs(actions - advice) <= slack
    return agreed


def _commonest(advice: Floats) -> Floats:
    answers, counts = np.unique(np.round(advice / TOLERANCE / 2), axis=0, return_counts=True)
    commonest: Floats = np.round(answers[counts.argmax()] * TOLERANCE * 2, 6)
    return commonest


class EarlyStop:
    """Ends imitation once the score is above the floor, and has not risen for `patience` checkpoints."""

    def __init__(self, spec: Spec, steps: int = 0) -> None:
        self._settings, self._interval = spec.imitation, spec.checkpoint_interval
        self._checkpoint = steps // self._interval
        self._scores: list[float] = []
        self.best = -1.0
        self.waited = 0

    def note(self, score: float, steps: int) -> None:
        """A checkpoint's score is the mean of those noted since the last one."""
        self._scores.append(score)
        if steps // self._interval > self._checkpoint:
            mean = sum(self._scores) / len(self._scores)
            self.waited = 0 if mean > self.best else self.waited + 1
            self.best, self._checkpoint, self._scores = max(self.best, mean), steps // self._interval, []

    @property
    def due(self) -> bool:
        return self.best >= self._settings.floor and self.waited >= self._settings.patience
