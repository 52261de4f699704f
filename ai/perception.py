"""Sight, hearing, a short memory and target selection: an agent acts on what it has noticed, no more.

Positions are `x + yj`. These are kernels, so they can be called from Python or from other kernels.
What blocks a line of sight is the game's business.
"""

import math
from typing import Any

import numpy as np

from ai.arrays import Array
from ai.kernel import kernel
from ai.steering.vectors import dot, length

__all__ = ["MEMORY", "NO_TARGET", "fade", "hears", "in_cone", "notice", "select_target"]

MEMORY = np.dtype([("position", "c16"), ("velocity", "c16"), ("seconds_left", "f8"), ("visible", "i8")])
"""What an agent knows of one other. All zeros means nothing."""

NO_TARGET = -1


@kernel
def in_cone(eye: complex, facing: complex, point: complex, reach: float, edge_cosine: float) -> bool:
    """`facing` has length 1. `edge_cosine` is the cosine of half the field of view: 0 for 180 degrees."""
    distance = length(point - eye)
    return distance <= reach and dot(point - eye, facing) >= edge_cosine * distance


@kernel
def hears(ear: complex, source: complex, carries: float) -> bool:
    """A sound `carries` a distance in every direction, round walls too. Silence carries 0."""
    return length(source - ear) < carries


@kernel
def fade(memory: Any, seconds: float) -> None:
    """Time passes. The other is out of sight until it is noticed again, and in the end forgotten."""
    memory["seconds_left"] = max(0.0, memory["seconds_left"] - seconds)
    memory["visible"] = 0


@kernel
def notice(memory: Any, position: complex, velocity: complex, seen: bool, span: float) -> None:
    """Remembers the other for `span` seconds. A sound tells where it is, but not where it is going."""
    memory["position"] = position
    memory["velocity"] = velocity if seen else 0j
    memory["visible"] = seen
    memory["seconds_left"] = span


@kernel
def select_target(memories: Array, eye: complex, current: int, loyalty: float) -> int:
    """The nearest one in sight, or else the nearest one remembered.

    Another must be `loyalty` nearer than the `current` target to take its place, or an agent
    between two enemies would swing from one to the other and hit neither.
    """
    best, best_visible, best_distance = NO_TARGET, 0, math.inf
    for other in range(len(memories)):
        memory = memories[other]
        if memory["seconds_left"] <= 0 or memory["visible"] < best_visible:
            continue
        distance = length(memory["position"] - eye) - (loyalty if other == current else 0.0)
        if memory["visible"] > best_visible or distance < best_distance:
            best, best_visible, best_distance = other, memory["visible"], distance
    return best
