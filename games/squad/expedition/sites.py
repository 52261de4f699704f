"""What the mission puts on the land: the cabin, the lair, dens, caches and cover.

Places are in cells, as `column + row * 1j`, unless it says otherwise.
"""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Array, Ints, Mask
from ai.rng import CounterRng
from games.engine.kernels import maths
from games.engine.kernels.tiles import TILE, ray
from games.squad.expedition.land import GroundType, Prop
from games.squad.expedition.relief import CELLS, distance, noise
from games.squad.rules import BANDS

LAIR_RADIUS, THICKET_RADIUS = 8, 42
DEN_OFFSET, CACHE_OFFSET, ITEM_OFFSET = 9, 2, 7  # the most cells from the path
SAFE_CELLS = 34  # cells of the path with no den, at the start and after the cabin
CACHES = 9  # along each half of the way
STOPS = 80  # dots that show each half to a player

CABIN_PLAN = np.array(
    [list(row) for row in ("#######", "#a.#.*#", "#..#..#", "#.....#", "#+....#", "###D###")]
)


def grow_lair(rng: CounterRng, lair: complex, outwards: complex, ground: Ints, prop: Ints) -> Mask:
    """Makes a clearing in a thicket, with one winding trail out. Returns the cells that no path may cross."""
    to_lair = distance(CELLS, [lair])
    thicket = to_lair + 5 * abs(noise(rng, 7)) < THICKET_RADIUS
    ground[thicket], prop[thicket & (prop == Prop.NONE)] = GroundType.MOSS, Prop.THICKET

    bends = 2 + 1.5 * float(rng.uniform(2)[0])
    for share in np.linspace(0, 1, 200).tolist():
        sway = 8 * maths.sin(180 * share) * maths.sin(180 * bends * share)
        cells = around(lair + outwards * complex(LAIR_RADIUS - 1 + share * (THICKET_RADIUS - 4), sway))
        ground[cells], prop[cells] = GroundType.TRAIL, Prop.NONE
    ground[to_lair < LAIR_RADIUS], prop[to_lair < LAIR_RADIUS] = GroundType.LAIR, Prop.NONE
    return thicket


def build_cabin(middle: complex, ground: Ints, prop: Ints, fixed: Mask) -> dict[str, complex]:
    """Returns the cell of each mark in its plan."""
    rows, columns = CABIN_PLAN.shape
    top, left = int(middle.imag) - rows // 2, int(middle.real) - columns // 2
    prop[top - 2 : top + rows + 2, left - 2 : left + columns + 2] = Prop.NONE
    plot = np.s_[top : top + rows, left : left + columns]
    ground[plot], prop[plot], fixed[plot] = GroundType.BOARDS, (CABIN_PLAN == "#") * Prop.WALL, True
    return {mark: complex(CELLS[plot][mark == CABIN_PLAN][0]) for mark in "D*+a"}


def dens(rng: CounterRng, halves: Sequence[Array], lair: complex, solid: Mask) -> Array:
    """Returns the dens as [half, band], in metres. The two `halves` of the path meet at the cabin."""
    wild = [
        _beside(half[SAFE_CELLS:], len(BANDS) - 1, DEN_OFFSET, rng.fork(number), solid)
        for number, half in enumerate(halves)
    ]
    return _metres(np.column_stack([wild, [lair] * len(halves)]))


def caches(rng: CounterRng, halves: Sequence[Array], lair: complex, outwards: complex, solid: Mask) -> Array:
    """Places energy and ammunition side by side, along the path and round the lair. The result is in metres."""
    wayside = [_beside(half, CACHES, CACHE_OFFSET, rng, solid) for half in halves]
    at_lair = lair + (LAIR_RADIUS - 2) * outwards * np.array([1, 1j, -1j])
    return np.ravel(_metres(np.concatenate([*wayside, at_lair]))[:, None] + np.array([-0.9, 0.9]))


def covers(halves: Sequence[Array], lair: complex, outwards: complex) -> Array:
    """Places four covers in the lair, and four on each half of the path. The result is in metres."""
    at_lair = lair + 0.4 * LAIR_RADIUS * outwards * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
    wayside = [half.take([30, 90, 150, 210], mode="clip") for half in halves]
    return _metres(np.concatenate([at_lair, *wayside]))


def stops_along(way: Array) -> Array:
    """Returns evenly spaced points of a path, in metres."""
    return _metres(way[np.arange(1, STOPS + 1) * len(way) // STOPS - 1])


def beside_stops(rng: CounterRng, stops: Array, count: int, solid: Mask) -> Array:
    """Places items a short walk from a path. Both its stops and the result are in metres."""
    return _metres(_beside(stops / TILE - (0.5 + 0.5j), count, ITEM_OFFSET, rng, solid))


def _beside(way: Array, count: int, furthest: float, rng: CounterRng, solid: Mask) -> Array:
    """Finds cells at even intervals beside a path. Each has room all round, and a straight walk to the path."""
    found = []
    for number, sample in enumerate(rng.uniform(np.arange(count)).tolist()):
        start, heading = spot(way[int((number + 0.5) / count * len(way))]), turn(360 * sample)
        room = ray(solid, start.real, start.imag, heading.real, heading.imag, furthest * TILE)
        places = [start + heading * metres for metres in range(int(room) - 1, 0, -1)] + [start]
        cells = [complex(place.real // TILE, place.imag // TILE) for place in places]
        found.append(next((cell for cell in cells if not solid[around(cell)].any()), cells[-1]))
    return np.array(found)


def around(cell: complex) -> tuple[slice, slice]:
    row, column = round(cell.imag), round(cell.real)
    return slice(row - 1, row + 2), slice(column - 1, column + 2)


def turn(degrees: float) -> complex:
    return complex(maths.cos(degrees), maths.sin(degrees))


def _metres(cells: Array) -> Array:
    middles: Array = (cells.round() + (0.5 + 0.5j)) * TILE
    return middles


def spot(cell: complex) -> complex:
    """Returns the centre of a cell, in metres."""
    return complex(_metres(np.array(cell)))
