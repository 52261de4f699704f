"""Rays and contacts against a grid of square tiles, `solid[row, column]`, whose border must be solid."""

import math

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.kernel import lean_kernel
from ai.messages import N_
from games.engine.kernels.maths import clamp, length

TILE = 3.0  # metres


def read_rows(text: str, legend: str, max_columns: int, max_rows: int) -> list[str]:
    """Splits a map that is drawn as text into rows. A ValueError says what is wrong with its shape."""
    rows = [row.strip() for row in text.lower().strip().splitlines()]
    # Without the |, YAML joins the rows into one line, and drops those that start with # as comments.
    if "\n" not in text:
        raise ValueError(N_("write `tiles: |`, and under it one row on each line"))
    if not 0 < len(rows) <= max_rows or max(map(len, rows)) > max_columns:
        problem = N_("a map is at most {columns} tiles wide and 1 to {rows} high")
        raise ValueError(problem.format(columns=max_columns, rows=max_rows))
    for number, row in enumerate(rows, start=1):
        if unknown := sorted(set(row) - set(legend)):
            problem = N_("unknown tile {tile!r} in row {number}; use {names}")
            raise ValueError(problem.format(tile=unknown[0], number=number, names=" ".join(legend)))
        if len(row) != len(rows[0]):
            problem = N_("row {number} is {count} tiles long, but the first is {first}")
            raise ValueError(problem.format(number=number, count=len(row), first=len(rows[0])))
    return rows


def tiles_under(x: Floats, y: Floats, present: Mask) -> Ints:
    """Turns positions, in arrays of [row, agent], into what `World.heatmap_positions` returns."""
    return np.column_stack([*np.nonzero(present), x[present] // TILE, y[present] // TILE]).astype(int)


@lean_kernel
def blocked(solid: Mask, x: float, y: float) -> bool:
    row, column = math.floor(y / TILE), math.floor(x / TILE)
    return not (0 <= row < solid.shape[0] and 0 <= column < solid.shape[1]) or solid[row, column]


@lean_kernel
def tile_at(solid: Mask, x: float, y: float) -> int:
    """Tiles are numbered row by row."""
    return int(y / TILE) * int(solid.shape[1]) + int(x / TILE)


@lean_kernel
def centre_of(solid: Mask, tile: int) -> tuple[float, float]:
    return (tile % solid.shape[1] + 0.5) * TILE, (tile // solid.shape[1] + 0.5) * TILE


@lean_kernel
def ray(solid: Mask, x: float, y: float, dx: float, dy: float, limit: float) -> float:
    """Measures how far a ray gets in the unit direction (dx, dy), by hopping between grid lines."""
    if blocked(solid, x, y):
        return 0.0
    row, column = int(y / TILE), int(x / TILE)
    to_column = ((column + (dx > 0)) * TILE - x) / dx if dx != 0 else math.inf
    to_row = ((row + (dy > 0)) * TILE - y) / dy if dy != 0 else math.inf
    across, down = 1 if dx > 0 else -1, 1 if dy > 0 else -1
    column_width, row_height = TILE / abs(dx), TILE / abs(dy)  # along the ray
    while True:
        travelled = min(to_column, to_row)
        if travelled >= limit:
            return limit
        sideways = to_column < to_row  # as an `if`, the processor would often guess it wrong
        column += across * sideways
        row += down * (not sideways)
        to_column += column_width if sideways else 0.0
        to_row += 0.0 if sideways else row_height
        if solid[row, column]:
            return travelled


@lean_kernel
def clear_line(solid: Mask, x: float, y: float, to_x: float, to_y: float) -> bool:
    gap = length(to_x - x, to_y - y)
    return gap == 0.0 or ray(solid, x, y, (to_x - x) / gap, (to_y - y) / gap, gap) >= gap


@lean_kernel
def lane(solid: Mask, x: float, y: float, dx: float, dy: float, radius: float, limit: float) -> float:
    """Measures how far a disc can drive, by casting a ray from each side and taking the shorter."""
    side_x, side_y = -dy * radius * 0.95, dx * radius * 0.95
    left = ray(solid, x + side_x, y + side_y, dx, dy, limit)
    return ray(solid, x - side_x, y - side_y, dx, dy, left)


@lean_kernel
def push_out(solid: Mask, x: float, y: float, radius: float) -> tuple[float, float]:
    """Moves a disc out of the tiles that it overlaps: sides first, so that it slides past seams."""
    row, column = int(y / TILE), int(x / TILE)
    left, top = column * TILE, row * TILE
    if solid[row, column - 1]:
        x = max(x, left + radius)
    if solid[row, column + 1]:
        x = min(x, left + TILE - radius)
    if solid[row - 1, column]:
        y = max(y, top + radius)
    if solid[row + 1, column]:
        y = min(y, top + TILE - radius)
    right_half, lower_half = int(x > left + TILE / 2), int(y > top + TILE / 2)
    if solid[row + 2 * lower_half - 1, column + 2 * right_half - 1]:
        corner_x, corner_y = left + right_half * TILE, top + lower_half * TILE
        gap = length(x - corner_x, y - corner_y)
        if 0.0 < gap < radius:
            x, y = corner_x + (x - corner_x) * radius / gap, corner_y + (y - corner_y) * radius / gap
    return x, y


@lean_kernel
def touch(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """Returns the distance along a ray from the origin to the disc at (x, y), or infinity if it misses."""
    along, across = x * dx + y * dy, x * dy - y * dx
    if abs(across) > radius:
        return math.inf
    half_chord = math.sqrt(radius * radius - across * across)
    return math.inf if along + half_chord < 0 else clamp(along - half_chord, 0.0, math.inf)
