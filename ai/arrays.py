"""Short names for the array types that run through the project."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Json: TypeAlias = dict[str, Any]


def choose(mask: Mask, then: Ints | int, otherwise: Ints | int) -> Ints:
    """Works like `np.where` for 8-bit integers. It uses arithmetic, which is several times faster."""
    chosen: Ints = otherwise + mask.view(np.int8) * (then - otherwise)
    return chosen
