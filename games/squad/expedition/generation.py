"""From a seed to a land: relief, plants, the mission's sites, and a way cleared between them."""

import functools
from itertools import pairwise

import numpy as np

from ai.arrays import Array, Ints, Mask
from ai.dice import Dice
from ai.navigation import grid_path
from ai.schema import parse
from ai.steering.vectors import unit
from games.engine import maths
from games.engine.setup import Setup
from games.engine.tiles import TILE, ray
from games.squad.expedition import relief
from games.squad.expedition.land import SIZE, Biome, Ground, Land, Prop
from games.squad.expedition.relief import CELLS, distance, noise
from games.squad.rules import BANDS, Landscape

WADING_DEPTH = 1.0  # metres
# These are in cells.
LAIR_RADIUS, THICKET_RADIUS = 8, 42
DEN_OFFSET, CACHE_OFFSET = 9, 2  # the furthest from the way
CALM = 34  # of the way, at the start and after the cabin, with no den
CACHES = 9  # along each half of the way

CABIN_PLAN = np.array(
    [list(row) for row in ("#######", "#a.#.*#", "#..#..#", "#.....#", "#+....#", "###D###")]
)

_LAND_DICE = 0x1A2D
_RELIEF, _PROPS, _CLUMPS, _MEADOWS, _TRAIL, _DETOURS, _DENS, _CACHES = range(8)
_FLOORS = np.array([Ground.SCREE, Ground.GRASS, Ground.MOSS, Ground.SNOW, Ground.SHALLOWS], np.uint8)


def land_for(setup: Setup, round_number: int) -> Land:
    """Each round has a land of its own."""
    key = int(setup.dice(range(round_number, round_number + 1), _LAND_DICE).keys[0])
    return generate(key, parse(Landscape, setup.rules["expedition"]["land"]))


@functools.lru_cache(maxsize=4)
def generate(key: int, rules: Landscape) -> Land:
    dice = Dice(np.array([key], np.uint64))
    layout, height, biome, steep = relief.shape(dice.fork(_RELIEF), rules)
    ground, prop = _clothe(dice, biome, rules)
    ground[steep], ground[height < -WADING_DEPTH] = Ground.CLIFF, Ground.DEEP
    prop[(ground == Ground.CLIFF) | (ground == Ground.DEEP)] = Prop.NONE

    outwards = unit(layout.cabin - layout.lair) * _turn(100 * dice.roll(_TRAIL)[0] - 50)
    fixed = _grow_lair(dice.fork(_TRAIL), layout.lair, outwards, ground, prop)
    trailhead = layout.lair + (THICKET_RADIUS + 3) * outwards
    side = 1 if dice.roll(_TRAIL, 1)[0] < 0.5 else -1
    clues = [trailhead + outwards * complex(12, 13 * side), trailhead + outwards * complex(5, -7 * side)]
    indoors = _build_cabin(layout.cabin, ground, prop, fixed)
    fixed[[0, 1, -2, -1]] = fixed[:, [0, 1, -2, -1]] = True
    ground[[0, 1, -2, -1]] = ground[:, [0, 1, -2, -1]] = Ground.CLIFF

    stops = [layout.start, indoors["D"] + 2j, *clues, trailhead]
    out, *onward = _clear_ways(dice.fork(_DETOURS), stops, biome, ground, prop, fixed)
    halves = out, np.concatenate(onward)
    _clear(distance(CELLS, [layout.start]) < 4, biome, ground, prop)

    opaque = (prop != Prop.NONE) | (ground == Ground.CLIFF)
    solid = opaque | (ground == Ground.DEEP)
    paces = np.array([getattr(rules.pace, kind.name.lower(), 1.0) for kind in Ground], np.float32)
    dens = [
        _beside(half[CALM:], len(BANDS) - 1, DEN_OFFSET, dice.fork(_DENS, number), solid)
        for number, half in enumerate(halves)
    ]
    caches = np.concatenate(
        [_beside(half, CACHES, CACHE_OFFSET, dice.fork(_CACHES), solid) for half in halves]
    )
    caches = np.append(
        _metres(caches), _metres(layout.lair + (LAIR_RADIUS - 2) * outwards * np.array([1, 1j, -1j]))
    )
    pairs = [*(caches[:, None] + np.array([-0.9, 0.9])), _metres(np.array([indoors["+"], indoors["a"]]))]
    rings = layout.lair + LAIR_RADIUS / 2 * outwards * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]) * 0.8
    return Land(
        solid=solid,
        opaque=opaque,
        height=height.astype(np.float32),
        pace=paces[ground] * ~solid,
        hides=ground == Ground.TALL_GRASS,
        biome=biome,
        ground=ground,
        prop=prop,
        start=_spot(layout.start),
        cabin=_spot(layout.cabin) - 0.5j * TILE,
        door=_spot(indoors["D"]),
        artefact=_spot(indoors["*"]),
        clues=(_spot(clues[0]), _spot(clues[1])),
        trailhead=_spot(trailhead),
        lair=_spot(layout.lair),
        supplies=np.concatenate(pairs),
        covers=_metres(np.concatenate([rings, *(half[30::60][:4] for half in halves)])),
        dens=_metres(np.column_stack([dens, [layout.lair] * 2])),
    )


def _clothe(dice: Dice, biome: Ints, rules: Landscape) -> tuple[Ints, Ints]:
    """Each biome's floor, with meadows of tall grass, and its trees or boulders in clumps."""
    ground = _FLOORS[biome]
    meadows = noise(dice.fork(_MEADOWS), 13, 2) + np.array([-0.12, 0, -0.1, -9, -9])[biome]
    ground[meadows > 0.5 - rules.tall_grass] = Ground.TALL_GRASS

    luck = dice.roll(_PROPS, np.arange(SIZE * SIZE)).reshape(SIZE, SIZE)
    shares = np.array([*dict(rules.props).values(), 0.0])[biome] * (1 + 2.5 * noise(dice.fork(_CLUMPS), 11))
    common = np.array([Prop.BOULDER, Prop.TREE, Prop.PINE, Prop.PINE, Prop.NONE], np.uint8)
    rare = np.array([Prop.PINE, Prop.BOULDER, Prop.TREE, Prop.BOULDER, Prop.NONE], np.uint8)
    return ground, np.where(luck < 0.15 * shares, rare[biome], common[biome]) * (luck < shares)


def _grow_lair(dice: Dice, lair: complex, outwards: complex, ground: Ints, prop: Ints) -> Mask:
    """A clearing in a thicket, and one winding trail out. Returns the cells that no way may cut through."""
    to_lair = distance(CELLS, [lair])
    thicket = to_lair + 5 * abs(noise(dice, 7)) < THICKET_RADIUS
    ground[thicket], prop[thicket & (prop == Prop.NONE)] = Ground.MOSS, Prop.THICKET

    bends = 2 + 1.5 * float(dice.roll(2)[0])
    for share in np.linspace(0, 1, 200).tolist():
        sway = 8 * maths.sin(180 * share) * maths.sin(180 * bends * share)
        cells = _around(lair + outwards * complex(LAIR_RADIUS - 1 + share * (THICKET_RADIUS - 4), sway))
        ground[cells], prop[cells] = Ground.TRAIL, Prop.NONE
    ground[to_lair < LAIR_RADIUS], prop[to_lair < LAIR_RADIUS] = Ground.LAIR, Prop.NONE
    return thicket


def _build_cabin(middle: complex, ground: Ints, prop: Ints, fixed: Mask) -> dict[str, complex]:
    """Returns the cell of each mark in its plan."""
    rows, columns = CABIN_PLAN.shape
    top, left = int(middle.imag) - rows // 2, int(middle.real) - columns // 2
    prop[top - 2 : top + rows + 2, left - 2 : left + columns + 2] = Prop.NONE
    plot = np.s_[top : top + rows, left : left + columns]
    ground[plot], prop[plot], fixed[plot] = Ground.BOARDS, (CABIN_PLAN == "#") * Prop.WALL, True
    return {mark: complex(CELLS[plot][mark == CABIN_PLAN][0]) for mark in "D*+a"}


def _clear_ways(
    dice: Dice, stops: list[complex], biome: Ints, ground: Ints, prop: Ints, fixed: Mask
) -> list[Array]:
    """Why every mission can be completed. Returns the cells from each stop to the next.

    A search that may cross anything, at a price, finds where the land is nearly open already. Along
    that way trees are felled, cliffs get a pass and deep water a ford.
    """
    ease = np.clip(0.8 + noise(dice, 16), 0.3, 1).astype(np.float32)
    ease[prop != Prop.NONE] *= 0.5
    ease[(ground == Ground.CLIFF) | (ground == Ground.DEEP)] *= 0.1
    ease[fixed] = 0
    ways = [CELLS.ravel()[grid_path(ease, _node(start), _node(end))] for start, end in pairwise(stops)]

    cleared, trodden = np.zeros((2, SIZE, SIZE), bool)
    for cell in np.concatenate(ways).tolist():
        cleared[_around(cell)] = trodden.flat[_node(cell)] = True
    _clear(cleared & ~fixed, biome, ground, prop)
    ground[trodden & (biome <= Biome.WOODLAND)] = Ground.TRACK
    return ways


def _clear(cells: Mask, biome: Ints, ground: Ints, prop: Ints) -> None:
    barred = cells & ((ground == Ground.CLIFF) | (ground == Ground.DEEP))
    ground[barred], prop[cells] = _FLOORS[biome[barred]], Prop.NONE


def _beside(way: Array, count: int, furthest: float, dice: Dice, solid: Mask) -> Array:
    """Cells spread evenly along a way, each a clear straight walk off it, with room all round."""
    found = []
    for number, luck in enumerate(dice.roll(np.arange(count)).tolist()):
        start, heading = _spot(way[int((number + 0.5) / count * len(way))]), _turn(360 * luck)
        room = ray(solid, start.real, start.imag, heading.real, heading.imag, furthest * TILE)
        places = [start + heading * metres for metres in range(int(room) - 1, 0, -1)] + [start]
        cells = [complex(place.real // TILE, place.imag // TILE) for place in places]
        found.append(next((cell for cell in cells if not solid[_around(cell)].any()), cells[-1]))
    return np.array(found)


def _around(cell: complex) -> tuple[slice, slice]:
    row, column = round(cell.imag), round(cell.real)
    return slice(row - 1, row + 2), slice(column - 1, column + 2)


def _node(cell: complex) -> int:
    return round(cell.imag) * SIZE + round(cell.real)


def _turn(degrees: float) -> complex:
    return complex(maths.cos(degrees), maths.sin(degrees))


def _metres(cells: Array) -> Array:
    middles: Array = (cells.round() + (0.5 + 0.5j)) * TILE
    return middles


def _spot(cell: complex) -> complex:
    return complex(_metres(np.array(cell)))
