"""Rays and contacts against a grid of square tiles, `solid[row, column]`, whose border must be solid."""

import math

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.kernel import inline_kernel, lean_kernel
from ai.messages import N_
from games.engine.kernels.maths import clamp, length

TILE = 3.0  # metres
PER_METRE = 1 / TILE  # multiplying is quicker than dividing
_HUGE = 1e300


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


@inline_kernel
def blocked(solid: Mask, x: float, y: float) -> bool:
    inside = 0 <= y * PER_METRE < solid.shape[0] and 0 <= x * PER_METRE < solid.shape[1]
    return not inside or bool(solid.flat[tile_at(solid, x, y)])


@inline_kernel
def tile_at(solid: Mask, x: float, y: float) -> int:
    """Tiles are numbered row by row."""
    return int(y * PER_METRE) * int(solid.shape[1]) + int(x * PER_METRE)


@inline_kernel
def centre_of(solid: Mask, tile: int) -> tuple[float, float]:
    row = int((tile + 0.5) / solid.shape[1])  # quicker than `divmod`
    return (tile - row * solid.shape[1] + 0.5) * TILE, (row + 0.5) * TILE


@inline_kernel
def first_line(position: float, direction: float) -> tuple[float, float]:
    """Along one axis, returns how far a ray goes to its first grid line, and how far from one line to the next."""
    line = (int(position * PER_METRE) + (direction > 0)) * TILE
    return (line - position) / direction if direction != 0 else math.inf, min(TILE / abs(direction), _HUGE)


@inline_kernel
def next_lines(to_column: float, width: float, to_row: float, height: float) -> tuple[float, float]:
    """Moves on from the nearer of the next two grid lines.

    The comparison is made twice, and `_HUGE` hides the division, so that the compiler makes no jump here.
    The processor would guess it wrong half of the time.
    """
    return to_column + (width if to_column < to_row else 0.0), to_row + (
        height if to_row <= to_column else 0.0
    )


@lean_kernel
def ray(solid: Mask, x: float, y: float, dx: float, dy: float, limit: float) -> float:
    """Measures how far a ray gets in the unit direction (dx, dy), by hopping between grid lines."""
    if blocked(solid, x, y):
        return 0.0
    (to_column, width), (to_row, height) = first_line(x, dx), first_line(y, dy)
    tile, across, down = (
        float(tile_at(solid, x, y)),
        math.copysign(1.0, dx),
        math.copysign(solid.shape[1], dy),
    )
    while True:
        travelled = min(to_column, to_row)
        tile += across if travelled < to_row else down  # with integers, this would compile to a jump
        if (travelled >= limit) | solid.flat[int(tile)]:
            return min(travelled, limit)
        to_column, to_row = next_lines(to_column, width, to_row, height)


@lean_kernel
def clear_line(solid: Mask, x: float, y: float, to_x: float, to_y: float) -> bool:
    gap = length(to_x - x, to_y - y)
    return gap == 0.0 or ray(solid, x, y, (to_x - x) / gap, (to_y - y) / gap, gap) >= gap


@inline_kernel
def _to_side(dx: float, dy: float, radius: float) -> tuple[float, float]:
    return -dy * radius * 0.95, dx * radius * 0.95


@lean_kernel
def lane(solid: Mask, x: float, y: float, dx: float, dy: float, radius: float, limit: float) -> float:
    """Measures how far a disc can drive, by casting a ray from each side and taking the shorter."""
    side_x, side_y = _to_side(dx, dy, radius)
    left = ray(solid, x + side_x, y + side_y, dx, dy, limit)
    return ray(solid, x - side_x, y - side_y, dx, dy, left)


@lean_kernel
def clear_lane(solid: Mask, x: float, y: float, dx: float, dy: float, radius: float, limit: float) -> bool:
    """Says whether `lane` would reach the limit. It needs no second ray if the first falls short."""
    side_x, side_y = _to_side(dx, dy, radius)
    if ray(solid, x + side_x, y + side_y, dx, dy, limit) < limit:
        return False
    return ray(solid, x - side_x, y - side_y, dx, dy, limit) >= limit


@inline_kernel
def _near_a_wall(solid: Mask, x: float, y: float, reach: float) -> bool:
    """Tests the corners of a square, which must be no wider than a tile."""
    tiles, left, right, top, bottom = solid.flat, x - reach, x + reach, y - reach, y + reach
    above = tiles[tile_at(solid, left, top)] | tiles[tile_at(solid, right, top)]
    return bool(above | tiles[tile_at(solid, left, bottom)] | tiles[tile_at(solid, right, bottom)])


@lean_kernel
def push_out(solid: Mask, x: float, y: float, radius: float) -> tuple[float, float]:
    """Moves a disc out of the tiles that it overlaps: sides first, so that it slides past seams."""
    if not _near_a_wall(solid, x, y, radius + 1e-6):
        return x, y
    row, column = int(y * PER_METRE), int(x * PER_METRE)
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
