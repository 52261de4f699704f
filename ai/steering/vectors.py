"""A vector in the plane is a complex number, `x + yj`, and a batch of them is an array.

So `+`, `-` and scaling need no class, in Python or in a kernel, and `v * 1j` is `v` after a quarter turn.
Each function here takes one vector or a batch.
"""

from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from ai.arrays import Floats
from ai.kernel import kernel, kernel_friendly

Vectors: TypeAlias = NDArray[Any]
Vector = TypeVar("Vector", complex, Vectors)
"""One vector or an array of them. A function returns the same kind that it was given."""


@overload
def dot(first: complex, second: complex) -> float: ...
@overload
def dot(first: Vectors, second: Vectors | complex) -> Floats: ...
@kernel
def dot(first: Any, second: Any) -> Any:
    return first.real * second.real + first.imag * second.imag


@overload
def cross(first: complex, second: complex) -> float: ...
@overload
def cross(first: Vectors, second: Vectors) -> Floats: ...
@kernel_friendly
def cross(first: Any, second: Any) -> Any:
    """Is above zero if `second` points to the right of `first` (with y down), and zero if they are parallel."""
    return first.real * second.imag - first.imag * second.real


@overload
def length(vector: complex) -> float: ...
@overload
def length(vector: Vectors) -> Floats: ...
@kernel
def length(vector: Any) -> Any:
    """Unlike `abs`, this gives the same bits on every platform."""
    return np.sqrt(vector.real * vector.real + vector.imag * vector.imag)


@kernel
def unit(vector: Vector) -> Vector:
    """Scales a vector to length 1. Zero stays zero."""
    size = length(vector)
    if isinstance(vector, complex):
        return complex(vector.real / size, vector.imag / size) if size else 0j
    units: Vectors = vector / (size + (size == 0))
    return units


@kernel
def truncate(vector: Vector, limit: float) -> Vector:
    """Shortens a vector to `limit` if it is longer."""
    if isinstance(vector, complex):
        return unit(vector) * limit if length(vector) > limit else vector
    return unit(vector) * np.minimum(length(vector), limit)
