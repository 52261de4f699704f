"""Trigonometry and random numbers for kernels. Angles are in degrees.

A platform's own `sin` may differ in the last bit, which would make a replay fail to verify on
another computer. These polynomials use only + - * / and give the same bits everywhere.

They avoid `if` where the answer is hard to predict, since a wrong guess costs the processor more than a sine.
"""

import math
from typing import Any

import numpy as np

from ai import rng
from ai.kernel import inline_kernel, kernel

_mix = kernel(rng.mix)


@inline_kernel
def wrap(angle: float) -> float:
    """Returns the same direction as an angle from -180 up to 180."""
    return angle - 360.0 * float(np.floor((angle + 180.0) * (1 / 360)))


@inline_kernel
def sin(angle: float) -> float:
    """Uses Taylor's series on a quarter turn; the error is below 1e-9."""
    angle = wrap(angle)
    angle = max(min(angle, 180.0 - angle), -180.0 - angle)  # the same sine, from -90 to 90
    x = angle * (math.pi / 180.0)
    s = x * x
    tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800))
    return x * (1.0 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail))))


@inline_kernel
def cos(angle: float) -> float:
    return sin(angle + 90.0)


@inline_kernel
def direction(x: float, y: float) -> float:
    """The angle of the vector (x, y), like atan2(y, x); the error is below 1e-5 degrees."""
    larger = max(abs(x), abs(y))
    if larger == 0.0:
        return 0.0
    t = min(abs(x), abs(y)) / larger
    t = t / (1.0 + math.sqrt(1.0 + t * t))  # the tangent of half the angle, where the series is quick
    s = t * t
    tail = 1 / 9 + s * (-1 / 11 + s * (1 / 13 - s * (1 / 15)))
    angle = t * (1.0 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * tail)))) * (360.0 / math.pi)
    if abs(y) > abs(x):
        angle = 90.0 - angle
    if x < 0.0:
        angle = 180.0 - angle
    return -angle if y < 0.0 else angle


@inline_kernel
def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


@inline_kernel
def may_be_within(x: float, y: float, distance: float) -> bool:
    """Rules out a `length` above the distance, without a square root. Its margin allows for rounding."""
    return x * x + y * y < 1.001 * distance * distance


@inline_kernel
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@kernel
def uniform(key: Any, first: int, second: int) -> float:
    """Returns what `CounterRng.uniform(first, second)` gives for one key."""
    return float(_mix(_mix(key, np.uint64(first)), np.uint64(second)) >> np.uint64(11)) / 2.0**53
