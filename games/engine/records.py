"""Record arrays, which let a kernel say `tank.x` instead of `state[i, 0]`."""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any  # one element of such an array: a kernel reads its fields as attributes


def layout(floats: str = "", integers: str = "") -> np.dtype[Any]:
    """A record type with the named fields, all eight bytes wide."""
    fields = [(name, "f8") for name in floats.split()] + [(name, "i8") for name in integers.split()]
    return np.dtype(fields)
