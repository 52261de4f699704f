"""The six formations, for any number of people. In a slot, x is ahead and y is to the right, in spacings."""

import functools
import math
from collections.abc import Callable, Iterable

import numpy as np

from ai.arrays import Array
from games.engine.kernels import maths
from games.evacuation.rules import MAX_GROUP

_DIAGONAL = math.sqrt(0.5)


def _ranks(count: int, widths: Iterable[int], deep: float = 1, wide: float = 1) -> list[complex]:
    """Rank behind rank, each centred. The last takes whoever is left."""
    slots: list[complex] = []
    for rank, width in enumerate(widths):
        width = min(width, count - len(slots))
        slots += [complex(-rank * deep, (file - (width - 1) / 2) * wide) for file in range(width)]
    return slots


def line(count: int) -> list[complex]:
    return _ranks(count, [count])


def square(count: int) -> list[complex]:
    side = math.isqrt(count - 1) + 1
    return _ranks(count, [side] * side)


def diamond(count: int) -> list[complex]:
    """A square on its point. With too few for a full one, the widest ranks give up a place each."""
    side = math.isqrt(count - 1) + 1
    widths = [*range(1, side), *range(side, 0, -1)]
    while sum(widths) > count:
        widest = [rank for rank, width in enumerate(widths) if width == max(widths)]
        widths[widest[len(widest) // 2]] -= 1
    widths = [width for width in widths if width]
    return _ranks(count, widths, _DIAGONAL if count == side * side else 1, 2 * _DIAGONAL)


def circle(count: int) -> list[complex]:
    radius = 0.5 / maths.sin(180 / max(count, 2))
    return [radius * complex(maths.cos(360 * k / count), maths.sin(360 * k / count)) for k in range(count)]


def vee(count: int) -> list[complex]:
    return [(k + 1) // 2 * complex(-_DIAGONAL, _DIAGONAL if k % 2 else -_DIAGONAL) for k in range(count)]


def wedge(count: int) -> list[complex]:
    """A V that is filled in."""
    return _ranks(count, range(1, 2 * count, 2) if math.isqrt(count) ** 2 == count else range(1, count + 1))


SHAPES: dict[str, Callable[[int], list[complex]]] = {
    shape.__name__: shape for shape in (line, square, diamond, circle, vee, wedge)
}


@functools.cache
def slot_table() -> Array:
    """[formation, size of the group, rank], round the group's middle. Formations count from 1."""
    table = np.zeros((len(SHAPES) + 1, MAX_GROUP + 1, MAX_GROUP), complex)
    for formation, shape in enumerate(SHAPES.values(), start=1):
        for size in range(1, MAX_GROUP + 1):
            slots = shape(size)
            table[formation, size, :size] = np.array(slots) - sum(slots) / size
    return table.round(4)
