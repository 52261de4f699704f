"""A vector in the plane is a complex number, `x + yj`.

So `+`, `-` and scaling need no class, in Python or in a kernel, and `v * 1j` is `v` after a quarter turn.
"""

import math

from ai.kernel import kernel


@kernel
def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


@kernel
def length(vector: complex) -> float:
    """Unlike `abs`, this gives the same bits on every platform."""
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag)


@kernel
def unit(vector: complex) -> complex:
    """The same direction with length 1. Zero stays zero."""
    size = length(vector)
    return complex(vector.real / size, vector.imag / size) if size else 0j


@kernel
def truncate(vector: complex, limit: float) -> complex:
    return unit(vector) * limit if length(vector) > limit else vector
