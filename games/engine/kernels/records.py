"""Record arrays, which let a kernel say `tank.x` instead of `state[i, 0]`."""

from typing import Any, TypeAlias

import numpy as np

from ai.arrays import Array, Floats, Json

Record: TypeAlias = Any  # one element of such an array: a kernel reads its fields as attributes


def layout(floats: str = "", integers: str = "") -> np.dtype[Any]:
    """A record type with the named fields, all eight bytes wide."""
    fields = [(name, "f8") for name in floats.split()] + [(name, "i8") for name in integers.split()]
    return np.dtype(fields)


def by_field(records: Array) -> Floats:
    """Views records of floats, [row, agent], as [field, row, agent] without a copy."""
    numbers: Floats = records.view(np.float64).reshape(*records.shape, -1)
    return numbers.transpose(2, 0, 1)


def as_record(numbers: Json) -> Array:
    """Returns an array of one record, which kernels can read by name."""
    return np.array([tuple(numbers.values())], layout(" ".join(numbers)))
