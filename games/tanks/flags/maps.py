"""A duel's map with two bases, and with a start for each tank of both teams."""

from typing import ClassVar

import numpy as np
from pydantic import field_validator

from ai.messages import N_
from ai.schema import parse
from games.engine.setup import MapFile
from games.tanks import maps
from games.tanks.arena import Arena
from games.tanks.maps import FLOOR, SPAWNS, TankMap

BASES = "ab"
MAX_DETOUR = 1.5  # a flank is at most this many times as long as the shortest way between the bases

_RANDOM_END = ("1...", "....", "..a.", "2...", "3...")  # the middle of a generated map's left end


class FlagMap(TankMap):
    game: ClassVar[str] = "flags"
    legend: ClassVar[str] = TankMap.legend + BASES

    @field_validator("tiles")
    @classmethod
    def _check_sides(cls, text: str) -> str:
        if any(text.count(base) != 1 for base in BASES):
            raise ValueError(N_("a map needs one `a` and one `b`, for the two bases"))
        if (starts := sum(map(text.count, SPAWNS))) not in (2, 4, 6, 8):
            problem = N_("a map needs 2, 4, 6 or 8 starting places, half for each base; this has {count}")
            raise ValueError(problem.format(count=starts))
        return text


def team_size(map_file: MapFile) -> int:
    tiles = map_file.body["tiles"] if map_file.body else "".join(_RANDOM_END) * 2
    return sum(map(tiles.count, SPAWNS)) // 2


def read_map(map_file: MapFile, seed: int) -> FlagMap:
    return parse(FlagMap, map_file.body) if map_file.body else random_map(seed)


def random_map(seed: int, columns: int = 24, rows: int = 13) -> FlagMap:
    """Clears a place for a base at each end of a duel's random map."""
    tiles = maps.grid(maps.random_map(seed, columns, rows).tiles)
    top, end = (rows - len(_RANDOM_END)) // 2, "\n".join(_RANDOM_END)
    for half, drawn in ((tiles, end), (tiles[::-1, ::-1], end.translate(str.maketrans("a123", "b456")))):
        half[:, : len(_RANDOM_END[0])] = FLOOR
        half[top : top + len(_RANDOM_END), : len(_RANDOM_END[0])] = maps.grid(drawn)
    return FlagMap(tiles="\n".join("".join(row) for row in tiles))


def base_tiles(arena: Arena) -> list[int]:
    return [int(np.flatnonzero(arena.tiles.ravel() == base)[0]) for base in BASES]


def flank_tiles(arena: Arena, home: int, away: int) -> tuple[int, int]:
    """Finds the tiles, halfway between two bases, that lie furthest to the left and right as seen from `home`."""
    distance = arena.routes.distance
    floor = np.flatnonzero(~arena.solid)
    there, onward = distance[home, floor], distance[away, floor]
    halfway = (abs(there - onward) < 0.2 * distance[home, away]) & (
        there + onward < MAX_DETOUR * distance[home, away]
    )
    if not halfway.any():  # the bases are side by side
        return away, away
    (dx, dy), (x, y) = (
        arena.centres[away] - arena.centres[home],
        (arena.centres[floor] - arena.centres[home]).T,
    )
    rightwards = dx * y - dy * x
    # Of tiles that are equally far out, it takes the one nearest to home, so that mirrored sides get mirrored tiles.
    left, right = (np.lexsort((there, sign * rightwards, ~halfway))[0] for sign in (1, -1))
    return int(floor[left]), int(floor[right])
