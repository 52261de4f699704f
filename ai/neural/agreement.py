"""Measures how well a network imitates its teacher, and says when to stop training it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats, Mask
from ai.neural.experience import Experience
from ai.neural.outputs import Output, best_actions
from ai.neural.spec import Spec

TOLERANCE = 0.1  # two continuous values count as equal within this share of their range


@dataclass(frozen=True)
class Agreement:
    """Each number is a share of all the decisions, from 0 to 1."""

    exact: float  # every output equals the teacher's
    by_output: dict[str, float]
    commonest: float  # what always giving the teacher's commonest answer would score

    @classmethod
    def of(cls, outputs: Sequence[Output], experience: Experience) -> "Agreement":
        targets = experience.teacher_actions
        agreed = agrees(outputs, best_actions(outputs, experience.logits), targets)
        return cls(
            float(agreed.all(axis=1).mean()),
            {output.name: float(share) for output, share in zip(outputs, agreed.mean(axis=0), strict=True)},
            float(agrees(outputs, _commonest(targets), targets).all(axis=1).mean()),
        )


def agrees(outputs: Sequence[Output], actions: Floats, targets: Floats) -> Mask:
    """Returns a row for each decision, and a column for each output."""
    tolerance = np.array([2 * TOLERANCE * output.continuous for output in outputs])
    agreed: Mask = np.abs(actions - targets) <= tolerance
    return agreed


def _commonest(targets: Floats) -> Floats:
    answers, counts = np.unique(np.round(targets / TOLERANCE / 2), axis=0, return_counts=True)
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
