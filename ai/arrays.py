"""Short names for the array types that run through the project."""

from collections.abc import Iterable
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


def reset_arrays(parts: Iterable[Any], new_parts: Iterable[Any], agents: Ints, batch_size: int) -> None:
    """Gives `agents` the memory of a new brain of one agent. The two brains' parts are listed in the same order.

    A memory is an array whose last axis has an entry for each agent. Other parts are left as they are.
    """
    for part, new in zip(parts, new_parts, strict=True):
        if isinstance(new, np.ndarray) and (new.shape[-1:], part.shape[-1:]) == ((1,), (batch_size,)):
            part[..., agents] = new
        elif isinstance(new, list) and new and isinstance(new[0], np.ndarray):
            reset_arrays(part, new, agents, batch_size)
