"""Six shapes, for any number of people. In a slot, x is ahead and y is to the right. Slots are about 1 apart."""

import cmath
import functools
import math
from collections.abc import Callable, Iterable

import numpy as np

from ai.arrays import Array

_DIAGONAL = math.sqrt(0.5)


def _ranks(count: int, widths: Iterable[int], deep: float = 1, wide: float = 1) -> list[complex]:
    """Places centred rows of these `widths`, one behind another. The last row takes whoever is left."""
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
    """Stands a square on its corner. With too few people to fill it, the widest rows give up a place each."""
    side = math.isqrt(count - 1) + 1
    widths = [*range(1, side), *range(side, 0, -1)]
    while sum(widths) > count:
        widest = [rank for rank, width in enumerate(widths) if width == max(widths)]
        widths[widest[len(widest) // 2]] -= 1
    widths = [width for width in widths if width]
    return _ranks(count, widths, _DIAGONAL if count == side * side else 1, 2 * _DIAGONAL)


def circle(count: int) -> list[complex]:
    radius = 0.5 / math.sin(math.pi / max(count, 2))
    return [cmath.rect(radius, math.tau * k / count) for k in range(count)]


def vee(count: int) -> list[complex]:
    return [(k + 1) // 2 * complex(-_DIAGONAL, _DIAGONAL if k % 2 else -_DIAGONAL) for k in range(count)]


def wedge(count: int) -> list[complex]:
    """Makes a V that is filled in."""
    return _ranks(count, range(1, 2 * count, 2) if math.isqrt(count) ** 2 == count else range(1, count + 1))


SHAPES: dict[str, Callable[[int], list[complex]]] = {
    shape.__name__: shape for shape in (line, square, diamond, circle, vee, wedge)
}


@functools.cache
def slot_table(max_size: int) -> Array:
    """Tabulates the slots as [shape, size of the group, member], from the group's centre. Shapes count from 1."""
    table = np.zeros((len(SHAPES) + 1, max_size + 1, max_size), complex)
    for formation, shape in enumerate(SHAPES.values(), start=1):
        for size in range(1, max_size + 1):
            slots = shape(size)
            table[formation, size, :size] = np.array(slots) - sum(slots) / size
    return table.round(4)  # so that it is the same on every platform
