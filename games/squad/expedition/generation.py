"""Generates a land from a seed: its relief, its plants, the mission's sites, and a path between them."""

import functools
from itertools import pairwise

import numpy as np

from ai.arrays import Array, Ints, Mask
from ai.navigation import grid_path
from ai.rng import CounterRng
from ai.schema import parse
from ai.steering.vectors import unit
from games.engine.kernels.tiles import TILE
from games.engine.setup import Setup
from games.squad.expedition import relief, sites
from games.squad.expedition.land import SIZE, Biome, GroundType, Land, Prop, terrain_of
from games.squad.expedition.relief import CELLS, distance, noise
from games.squad.expedition.sites import THICKET_RADIUS, around, spot, turn
from games.squad.rules import Landscape

WADING_DEPTH = 1.0  # metres

_LAND_STREAM = 0x1A2D
_RELIEF, _PROPS, _CLUMPS, _MEADOWS, _TRAIL, _DETOURS, _DENS, _CACHES = range(8)
_FLOORS = np.array(
    [GroundType.SCREE, GroundType.GRASS, GroundType.MOSS, GroundType.SNOW, GroundType.SHALLOWS], np.uint8
)


def land_for(setup: Setup, round_number: int) -> Land:
    key = int(setup.rng(range(round_number, round_number + 1), _LAND_STREAM).keys[0])
    return generate(key, parse(Landscape, setup.rules["expedition"]["land"]))


@functools.lru_cache(maxsize=4)
def generate(key: int, rules: Landscape) -> Land:
    rng = CounterRng(np.array([key], np.uint64))
    layout, height, biome, steep = relief.shape(rng.fork(_RELIEF), rules)
    ground, prop = _plant(rng, biome, rules)
    ground[steep], ground[height < -WADING_DEPTH] = GroundType.CLIFF, GroundType.DEEP
    prop[(ground == GroundType.CLIFF) | (ground == GroundType.DEEP)] = Prop.NONE

    outwards = unit(layout.cabin - layout.lair) * turn(100 * rng.uniform(_TRAIL)[0] - 50)
    fixed = sites.grow_lair(rng.fork(_TRAIL), layout.lair, outwards, ground, prop)
    trailhead = layout.lair + (THICKET_RADIUS + 3) * outwards
    side = 1 if rng.uniform(_TRAIL, 1)[0] < 0.5 else -1
    clues = [trailhead + outwards * complex(12, 13 * side), trailhead + outwards * complex(5, -7 * side)]
    indoors = sites.build_cabin(layout.cabin, ground, prop, fixed)
    fixed[[0, 1, -2, -1]] = fixed[:, [0, 1, -2, -1]] = True
    ground[[0, 1, -2, -1]] = ground[:, [0, 1, -2, -1]] = GroundType.CLIFF

    stops = [layout.start, indoors["D"] + 2j, *clues, trailhead]
    out, *onward = _clear_ways(rng.fork(_DETOURS), stops, biome, ground, prop, fixed)
    halves = out, np.concatenate(onward)
    _clear(distance(CELLS, [layout.start]) < 4, biome, ground, prop)

    terrain = terrain_of(ground, prop, height, rules.pace)
    caches = sites.caches(rng.fork(_CACHES), halves, layout.lair, outwards, terrain.solid)
    return Land(
        **vars(terrain),
        biome=biome,
        ground=ground,
        prop=prop,
        start=spot(layout.start),
        cabin=spot(layout.cabin) - 0.5j * TILE,
        door=spot(indoors["D"]),
        artefact=spot(indoors["*"]),
        clues=np.array([spot(clue) for clue in clues]),
        trailhead=spot(trailhead),
        lair=spot(layout.lair),
        supplies=np.append(caches, [spot(indoors["+"]), spot(indoors["a"])]),
        covers=sites.covers(halves, layout.lair, outwards),
        dens=sites.dens(rng.fork(_DENS), halves, layout.lair, terrain.solid),
        ways=np.array([sites.stops_along(way) for way in (out, onward[0])]),
    )


def _plant(rng: CounterRng, biome: Ints, rules: Landscape) -> tuple[Ints, Ints]:
    """Gives each biome its ground, its meadows of tall grass, and its clumps of trees or boulders."""
    ground = _FLOORS[biome]
    meadows = noise(rng.fork(_MEADOWS), 13, 2) + np.array([-0.12, 0, -0.1, -9, -9])[biome]
    ground[meadows > 0.5 - rules.tall_grass] = GroundType.TALL_GRASS

    samples = rng.uniform(_PROPS, np.arange(SIZE * SIZE)).reshape(SIZE, SIZE)
    shares = np.array([*dict(rules.props).values(), 0.0])[biome] * (1 + 2.5 * noise(rng.fork(_CLUMPS), 11))
    common = np.array([Prop.BOULDER, Prop.TREE, Prop.PINE, Prop.PINE, Prop.NONE], np.uint8)
    rare = np.array([Prop.PINE, Prop.BOULDER, Prop.TREE, Prop.BOULDER, Prop.NONE], np.uint8)
    return ground, np.where(samples < 0.15 * shares, rare[biome], common[biome]) * (samples < shares)


def _clear_ways(
    rng: CounterRng, stops: list[complex], biome: Ints, ground: Ints, prop: Ints, fixed: Mask
) -> list[Array]:
    """Clears a path from each stop to the next, so that every mission can be completed. Returns their cells.

    The search may cross any obstacle at a high cost, so it prefers land that is nearly open already.
    Along its path, trees are removed, cliffs get a pass, and deep water gets a ford.
    """
    ease = np.clip(0.8 + noise(rng, 16), 0.3, 1).astype(np.float32)
    ease[prop != Prop.NONE] *= 0.5
    ease[(ground == GroundType.CLIFF) | (ground == GroundType.DEEP)] *= 0.1
    ease[fixed] = 0
    ways = [CELLS.ravel()[grid_path(ease, _node(start), _node(end))] for start, end in pairwise(stops)]

    cleared, trodden = np.zeros((2, SIZE, SIZE), bool)
    for cell in np.concatenate(ways).tolist():
        cleared[around(cell)] = trodden.flat[_node(cell)] = True
    _clear(cleared & ~fixed, biome, ground, prop)
    ground[trodden & (biome <= Biome.WOODLAND)] = GroundType.TRACK
    return ways


def _clear(cells: Mask, biome: Ints, ground: Ints, prop: Ints) -> None:
    barred = cells & ((ground == GroundType.CLIFF) | (ground == GroundType.DEEP))
    ground[barred], prop[cells] = _FLOORS[biome[barred]], Prop.NONE


def _node(cell: complex) -> int:
    return round(cell.imag) * SIZE + round(cell.real)
