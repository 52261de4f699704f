"""Spreads influence over a map of square tiles."""

from collections.abc import Iterable, Sequence

import numpy as np

from ai.arrays import Floats
from ai.influence.influence_map import spread


def spread_on_tiles(
    solid: Sequence[Sequence[int]], sources: Iterable[tuple[tuple[int, int], float]], decay: float = 0.7
) -> Floats:
    """Returns the influence as [row, column], with NaN on solid tiles. A step goes up, down, left or right.

    Each source is a tile's `(row, column)` with a strength. Sources on one tile add up.
    """
    if not 0 <= decay <= 1:
        raise ValueError(f"decay must be from 0 to 1, not {decay}")
    walls = np.array(solid, bool)
    strengths = np.zeros(walls.shape)
    for (row, column), strength in sources:
        if not (0 <= row < walls.shape[0] and 0 <= column < walls.shape[1]):
            raise ValueError(f"the source at row {row}, column {column} is outside the map")
        strengths[row, column] += strength
    numbers = np.pad(np.where(walls, -1, np.arange(walls.size).reshape(walls.shape)), 1, constant_values=-1)
    beside = np.dstack([numbers[:-2, 1:-1], numbers[2:, 1:-1], numbers[1:-1, :-2], numbers[1:-1, 2:]])
    influence = spread(strengths.ravel(), beside.reshape(-1, 4), decay)
    return np.where(walls, np.nan, influence.reshape(walls.shape))
