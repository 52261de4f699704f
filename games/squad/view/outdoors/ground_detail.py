"""Paints what lies on the ground and never moves: plants, stones, thorns and the cabin's walls."""

import functools
import math
from collections.abc import Iterator

import numpy as np
from pygame import Surface, Vector2

from games.engine.kernels.tiles import TILE
from games.squad.expedition.land import Biome, GroundType, Land, Prop
from games.squad.view import flora
from games.squad.view.outdoors import cabin
from games.squad.view.outdoors.ground import COLOURS
from games.ui.graphics.sprites import Point, Sprite
from games.ui.graphics.theme import INK, WHITE, blend

REACH = 3.0  # metres from the middle of its cell to the furthest that a thing shows
CLUMPS = ((-0.75, -1), (0.75, -0.9), (-1.1, 0), (0, 0), (1.1, 0), (-0.6, 0.85), (0.7, 0.9))  # of tall grass
CELLS_KEPT = 1000
MOST_SAMPLES = 24  # the most that one cell needs

_SAMPLES: list[float] = np.random.default_rng(3).random(4099).tolist()


@functools.cache
def _scatterings() -> dict[int, list[tuple[float, Sprite]]]:
    """Lists what may lie in a cell of each type of ground, with its probability."""

    def tone(ground: GroundType, share: float) -> tuple[int, ...]:
        return blend(COLOURS[ground], WHITE if share > 0 else INK, abs(share))

    fern, stones = flora.fern((78, 138, 84)), flora.pebbles((172, 164, 150))
    return {
        GroundType.GRASS: [
            *[(0.6, flora.tuft(tone(GroundType.GRASS, share))) for share in (-0.2, 0.15)],
            *[(0.05, flora.flowers(petals)) for petals in (WHITE, (250, 170, 200), (170, 190, 255))],
        ],
        GroundType.SCREE: [
            (0.45, stones),
            (0.3, flora.pebbles((122, 114, 106))),
            (0.25, flora.tuft((116, 124, 72))),
        ],
        GroundType.MOSS: [
            (0.2, fern),
            (0.5, flora.tuft(tone(GroundType.MOSS, 0.12))),
            (0.04, flora.toadstools((214, 76, 60))),
        ],
        GroundType.TRAIL: [(0.9, fern)] * 3,
        GroundType.SNOW: [
            (0.2, flora.ripple((176, 196, 226))),
            (0.05, stones),
            (0.06, flora.tuft((150, 140, 120))),
        ],
        GroundType.SHALLOWS: [
            (0.15, flora.ripple(tone(GroundType.SHALLOWS, 0.35))),
            (0.1, flora.tuft((62, 120, 84))),
        ],
        GroundType.DEEP: [(0.25, flora.ripple(tone(GroundType.DEEP, 0.2)))],
        GroundType.CLIFF: [(0.3, flora.pebbles((112, 106, 112)))],
        GroundType.TRACK: [(0.3, flora.pebbles(tone(GroundType.TRACK, -0.12)))],
        GroundType.LAIR: [
            (0.1, flora.BONES),
            (0.1, flora.toadstools((230, 110, 210))),
            (0.4, flora.tuft((112, 84, 110))),
        ],
    }


def sprites() -> list[Sprite]:
    """Lists every sprite that this module draws, so that they can be painted before they are needed."""
    looks = [(variant, other) for variant in range(flora.VARIANTS) for other in (False, True)]
    return [
        *(sprite for scattering in _scatterings().values() for _, sprite in scattering),
        *(flora.thicket(variant) for variant in range(flora.VARIANTS)),
        *(flora.tall_grass(*look) for look in looks),
        *(flora.boulder(*look) for look in looks),
        *(flora.SHADE, cabin.BOARDS, *(cabin.wall(faced) for faced in (False, True))),
    ]


def variant_of(row: int, column: int) -> int:
    return (row * 7919 + column * 104_729 + row * column) % 101 % flora.VARIANTS


def nudge(row: int, column: int, most: float) -> Vector2:
    """Returns an offset from the centre of a cell, so that the grid does not show."""
    return Vector2(most, 0).rotate(row * 997 + column * 613 + row * column * 71)


class GroundDetail:
    def __init__(self, land: Land) -> None:
        self._land = land
        self._things_in = functools.lru_cache(CELLS_KEPT)(self._find_things)  # chunks overlap

    def paint(self, image: Surface, corner: tuple[int, int], scale: float) -> Iterator[None]:
        """Things near its edge are painted by both chunks, at the same pixel of the whole picture."""
        columns, rows = (
            range(
                max(math.ceil((start / scale - REACH) / TILE - 0.5), 0),
                min(math.ceil(((start + image.width) / scale + REACH) / TILE - 0.5), cells),
            )
            for start, cells in zip(corner, self._land.ground.shape[::-1], strict=True)
        )
        found = []
        for row in rows:
            found += [self._things_in(row, column, scale) for column in columns]
            if row % 4 == 0:
                yield
        left, top = corner
        for layer in zip(*found, strict=True):
            image.fblits([(picture, (x - left, y - top)) for things in layer for picture, x, y in things])
            yield

    def _find_things(self, row: int, column: int, scale: float) -> list[list[tuple[Surface, int, int]]]:
        """Returns the low things and the tall things in a cell. Each is a picture and the pixel of its corner."""

        def placed(sprite: Sprite, offset: Point) -> tuple[Surface, int, int]:
            x, y = (column + 0.5) * TILE + offset[0], (row + 0.5) * TILE + offset[1]
            picture = sprite.image(scale)
            return picture, round(x * scale) - picture.width // 2, round(y * scale) - picture.height // 2

        layers = _low_things(self._land, row, column), _tall_things(self._land, row, column)
        return [[placed(*thing) for thing in layer] for layer in layers]


def _low_things(land: Land, row: int, column: int) -> Iterator[tuple[Sprite, Point]]:
    (ground, prop, biome), samples = land.cell(row, column), _samples_of(row, column)
    if ground == GroundType.BOARDS:
        yield cabin.BOARDS, (0, 0)
    elif prop not in (Prop.NONE, Prop.THICKET):
        yield flora.SHADE, nudge(row, column, 0.4) + Vector2(0.4, 0.6)
    elif ground == GroundType.TALL_GRASS:
        for x, y in CLUMPS:
            at = Vector2(x, y - 0.2) + Vector2(0.4 * next(samples), 0).rotate(360 * next(samples))
            across, down = (1 if x > 0 else -1), (1 if y > 0 else -1)
            if not y or land.hides[row, column + across] or land.hides[row + down, column]:  # round corners
                yield flora.tall_grass(int(flora.VARIANTS * next(samples)), biome == Biome.FOREST), at
    else:
        for chance, sprite in _scatterings().get(ground, ()):
            if next(samples) < chance:
                yield sprite, (2.4 * next(samples) - 1.2, 2.4 * next(samples) - 1.2)


def _tall_things(land: Land, row: int, column: int) -> Iterator[tuple[Sprite, Point]]:
    _, prop, biome = land.cell(row, column)
    if prop == Prop.BOULDER:
        yield flora.boulder(variant_of(row, column), biome == Biome.HEIGHTS), (0, 0)
    elif prop == Prop.THICKET:
        yield flora.thicket(variant_of(row, column)), nudge(row, column, 0.5)
    elif prop == Prop.WALL:
        yield cabin.wall(Prop.WALL not in land.prop[row + 1 : row + 2, column].tolist()), (0, 0)


def _samples_of(row: int, column: int) -> Iterator[float]:
    """Returns a cell's own random numbers. Seeding a generator for each cell would take longer than painting it."""
    first = hash((row, column)) % (len(_SAMPLES) - MOST_SAMPLES)
    return iter(_SAMPLES[first : first + MOST_SAMPLES])
