"""Maps: a grid of square tiles, written as rows of text or generated from a seed."""

import functools
from typing import ClassVar

import numpy as np
from pydantic import field_validator

from ai.arrays import Array, Ints, Mask
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import Schema
from games.engine.files import folders
from games.engine.files.documents import load_document
from games.engine.kernels.tiles import read_rows

FLOOR, KIT = ".", "+"
OBSTACLES = "#=%"  # wall, crates, rubble: they differ in looks only
SPAWNS = "12345678"
MAX_COLUMNS, MAX_ROWS = 48, 32
MIN_FLOOR = 16


class TankMap(Schema):
    game: ClassVar[str] = "tanks"
    legend: ClassVar[str] = FLOOR + OBSTACLES + KIT + SPAWNS

    tiles: str

    @field_validator("tiles")
    @classmethod
    def _check(cls, text: str) -> str:
        rows = read_rows(text, cls.legend, MAX_COLUMNS, MAX_ROWS)
        marks = "".join(sorted(tile for tile in text if tile in SPAWNS))
        if not SPAWNS.startswith(marks):
            raise ValueError(N_("spawns must count up from 1, each used once"))
        floor = ~np.isin(grid(text), list(OBSTACLES))
        if floor.sum() < MIN_FLOOR:
            raise ValueError(N_("a map needs at least {count} tiles of floor", count=MIN_FLOOR))
        # The shipped maps are tested, so a match on one need not spend 0.1 s on importing scipy.ndimage.
        if text not in _shipped_tiles(cls.game) and (parts := _parts(floor)).any():
            row, column = np.argwhere(floor)[parts == np.bincount(parts).argmin()][0] + 1
            problem = N_("the floor at row {row}, column {column} is cut off from the rest")
            raise ValueError(problem.format(row=row, column=column))
        return "\n".join(rows) + "\n"


def grid(text: str) -> Array:
    return np.array([list(row) for row in text.split()])


@functools.cache
def _shipped_tiles(game: str) -> set[str]:
    return {load_document(path).body["tiles"] for path in folders.shipped(game, "maps").values()}


def _parts(floor: Mask) -> Ints:
    """Numbers the connected parts from 0, and returns the part of each floor tile in reading order."""
    from scipy import ndimage

    parts: Ints = ndimage.label(floor)[0][floor] - 1
    return parts


def random_map(seed: int, columns: int = 18, rows: int = 11) -> TankMap:
    """Scatters short obstacles and a kit. Each is repeated half a turn away, so that both ends are alike."""
    tiles = np.full((rows, columns), FLOOR)
    rng = CounterRng.seeded(seed)
    placed, wanted = 0, 6 + int(rng.uniform(0)[0] * 5)
    for attempt in range(1, 200):
        down, across, size, lie, look = rng.uniform(attempt, np.arange(5))
        row, column = 1 + int(down * (rows - 2)), 2 + int(across * (columns - 4))
        symbol, span = (OBSTACLES[int(look * 3)], 1 + int(size * 3)) if placed else (KIT, 1)
        height, width = (1, span) if lie < 0.5 else (span, 1)
        surroundings = tiles[row - 1 : row + height + 1, column - 1 : column + width + 1]
        if placed == wanted or (surroundings != FLOOR).any():
            continue
        trial = tiles.copy()
        for half in (trial, trial[::-1, ::-1]):
            half[row : row + height, column : column + width] = symbol
        if not _parts(np.isin(trial, [FLOOR, KIT])).any():
            tiles, placed = trial, placed + 1
    return TankMap(tiles="\n".join("".join(row) for row in tiles))
