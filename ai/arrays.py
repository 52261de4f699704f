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
    """`np.where` for 8-bit codes, by arithmetic: on a mixed mask that is several times faster than branching."""
    chosen: Ints = otherwise + mask.view(np.int8) * (then - otherwise)
    return chosen
