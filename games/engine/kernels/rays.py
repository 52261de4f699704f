"""Casts many rays at once, with the same results as `tiles.ray`, in less than half the time.

A single ray ends after a number of hops that the processor cannot predict, and each wrong guess wastes the work
that it had begun. Here every ray that is still going makes one hop, and then another, so there is nothing to guess.
"""

import math

import numpy as np

from ai.arrays import Floats, Mask
from ai.kernel import kernel
from games.engine.kernels.tiles import blocked, first_line, next_lines, tile_at


@kernel
def four_arrays(count: int) -> tuple[Floats, Floats, Floats, Floats]:
    """Makes room for a kernel to work in. The rows of one array would be slower, as numba sees them as strided."""
    return np.empty(count), np.empty(count), np.empty(count), np.empty(count)


@kernel
def rays(solid: Mask, x: Floats, y: Floats, dx: Floats, dy: Floats, limits: Floats) -> Floats:
    """Each argument but `solid` has an entry for each ray, and so has the result."""
    count = len(x)
    to_column, width, to_row, height = four_arrays(count)
    tiles, down, aside, reach = four_arrays(count)
    for i in range(count):
        to_column[i], width[i] = first_line(x[i], dx[i])
    for i in range(count):
        to_row[i], height[i] = first_line(y[i], dy[i])
        down[i] = math.copysign(solid.shape[1], dy[i])
        aside[i] = math.copysign(1.0, dx[i]) - down[i]
    going, left = np.empty(count, np.uint64), 0  # unsigned, so that numba does not test for a negative index
    for i in range(count):
        tiles[i], reach[i], going[left] = tile_at(solid, x[i], y[i]), 0.0, i
        left += not blocked(solid, x[i], y[i])
    while left:
        count, left = left, 0
        for place in range(count):
            i = going[place]
            column_line, row_line, sideways = to_column[i], to_row[i], aside[i]
            travelled = min(column_line, row_line)
            tile = tiles[i] + down[i] + (sideways if travelled < row_line else 0.0)
            to_column[i], to_row[i] = next_lines(column_line, width[i], row_line, height[i])
            tiles[i], reach[i] = tile, min(travelled, limits[i])
            going[np.uint64(left)] = i
            left += (travelled < limits[i]) & (not solid.flat[int(tile)])
    return reach
