"""Two ways to combine *urges*, the results of several behaviours, into one velocity of at most top speed."""

import functools
import operator
from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats
from ai.steering.vectors import Vector, length, truncate


def by_weight(urges: Sequence[Vector], weights: Sequence[float]) -> Vector:
    """Takes the weighted sum. It is smooth, but opposite urges cancel, and a strong one can hide a vital one."""
    return truncate(_total([urge * weight for urge, weight in zip(urges, weights, strict=True)]), 1.0)


def by_priority(urges: Sequence[Vector]) -> Vector:
    """Adds the urges in order of importance, until the top speed is used up."""
    return _total(rations(urges))


def rations(urges: Sequence[Vector]) -> list[Vector]:
    """Shortens each urge to the part of the top speed that the urges before it have left over."""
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
