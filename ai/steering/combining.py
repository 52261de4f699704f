"""Two ways to make one wish out of several urges. Each gives at most the agent's top speed."""

import functools
import operator
from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats
from ai.steering.vectors import Vector, length, truncate


def by_weight(urges: Sequence[Vector], weights: Sequence[float]) -> Vector:
    """The weighted sum. It is smooth, but opposite urges cancel out, and a strong one drowns a vital one."""
    return truncate(_total([urge * weight for urge, weight in zip(urges, weights, strict=True)]), 1.0)


def by_priority(urges: Sequence[Vector]) -> Vector:
    """The most important comes first. Each takes what it needs of the top speed, and leaves the rest."""
    return _total(rations(urges))


def rations(urges: Sequence[Vector]) -> list[Vector]:
    """What is left of each urge once those before it have been served."""
    served = []
    left: Floats | float = 1.0
    for urge in urges:
        taken = np.minimum(length(urge), left)
        served.append(urge * (taken / np.maximum(length(urge), 1e-12)))
        left = left - taken
    return served


def _total(urges: Sequence[Vector]) -> Vector:
    total: Vector = functools.reduce(operator.add, urges)
    return total
