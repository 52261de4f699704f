"""Paints what lies on the ground and never moves: plants, stones, thorns and the cabin's walls."""

import functools
import random
from collections.abc import Iterator

import numpy as np
from pygame import Surface, Vector2

from games.engine.tiles import TILE
from games.squad.expedition.land import SIZE, Biome, Ground, Land, Prop
from games.squad.view import flora
from games.squad.view.wilds import cabin
from games.squad.view.wilds.ground import COLOURS
from games.ui.sprites import Point, Sprite
from games.ui.theme import INK, WHITE, blend

REACH = 3.0  # metres from the middle of its cell to the furthest that a thing shows
CLUMPS = ((-0.75, -1), (0.75, -0.9), (-1.1, 0), (0, 0), (1.1, 0), (-0.6, 0.85), (0.7, 0.9))  # of tall grass


@functools.cache
def _scatterings() -> dict[Ground, list[tuple[float, Sprite]]]:
    """For each ground, what may lie in a cell, and how likely it is to."""

    def tone(ground: Ground, share: float) -> tuple[int, ...]:
        return blend(COLOURS[ground], WHITE if share > 0 else INK, abs(share))

    fern, stones = flora.fern((78, 138, 84)), flora.pebbles((172, 164, 150))
    return {
        Ground.GRASS: [
            *[(0.6, flora.tuft(tone(Ground.GRASS, share))) for share in (-0.2, 0.15)],
            *[(0.05, flora.flowers(petals)) for petals in (WHITE, (250, 170, 200), (170, 190, 255))],
        ],
        Ground.SCREE: [
            (0.45, stones),
            (0.3, flora.pebbles((122, 114, 106))),
            (0.25, flora.tuft((116, 124, 72))),
        ],
        Ground.MOSS: [
            (0.2, fern),
            (0.5, flora.tuft(tone(Ground.MOSS, 0.12))),
            (0.04, flora.toadstools((214, 76, 60))),
        ],
        Ground.TRAIL: [(0.9, fern)] * 3,
        Ground.SNOW: [
            (0.2, flora.ripple((176, 196, 226))),
            (0.05, stones),
            (0.06, flora.tuft((150, 140, 120))),
        ],
        Ground.SHALLOWS: [
            (0.15, flora.ripple(tone(Ground.SHALLOWS, 0.35))),
            (0.1, flora.tuft((62, 120, 84))),
        ],
        Ground.DEEP: [(0.25, flora.ripple(tone(Ground.DEEP, 0.2)))],
        Ground.CLIFF: [(0.3, flora.pebbles((112, 106, 112)))],
        Ground.TRACK: [(0.3, flora.pebbles(tone(Ground.TRACK, -0.12)))],
        Ground.LAIR: [
            (0.1, flora.BONES),
            (0.1, flora.toadstools((230, 110, 210))),
            (0.4, flora.tuft((112, 84, 110))),
        ],
    }


def sprites() -> list[Sprite]:
    """All that it may draw, for painting them before they are needed."""
    return [
        *(sprite for scattering in _scatterings().values() for _, sprite in scattering),
        *(flora.thicket(variant) for variant in range(flora.VARIANTS)),
        *(
            make(variant, other)
            for make in (flora.tall_grass, flora.boulder)
            for variant in range(flora.VARIANTS)
            for other in (False, True)
        ),
        *(flora.SHADE, cabin.BOARDS, *(cabin.wall(faced) for faced in (False, True))),
    ]


def variant_of(row: int, column: int) -> int:
    return (row * 7919 + column * 104_729 + row * column) % 101 % flora.VARIANTS


def nudge(row: int, column: int, most: float) -> Vector2:
    """Takes a thing off the middle of its cell, so that the grid does not show."""
    return Vector2(most, 0).rotate(row * 997 + column * 613 + row * column * 71)


def paint(land: Land, image: Surface, corner: tuple[int, int], scale: float) -> Iterator[None]:
    """Things near its edge are painted by both chunks, at the same pixel of the whole picture."""
    columns, rows = (
        range(
            max(int((start / scale - REACH) / TILE), 0),
            min(int(((start + image.width) / scale + REACH) / TILE) + 1, SIZE),
        )
        for start in corner
    )
    for things_in in (_low_things, _tall_things):
        for row in rows:
            for column in columns:
                middle = Vector2(column + 0.5, row + 0.5) * TILE
                for sprite, offset in things_in(land, row, column):
                    (x, y), picture = (middle + offset) * scale, sprite.image(scale)
                    image.blit(picture, picture.get_rect(center=(round(x) - corner[0], round(y) - corner[1])))
            if row % 2:
                yield


def _low_things(land: Land, row: int, column: int) -> Iterator[tuple[Sprite, Point]]:
    ground, luck = Ground(land.ground[row, column]), random.Random(row * SIZE + column)
    if ground == Ground.BOARDS:
        yield cabin.BOARDS, (0, 0)
    elif land.prop[row, column] not in (Prop.NONE, Prop.THICKET):
        yield flora.SHADE, nudge(row, column, 0.4) + Vector2(0.4, 0.6)
    elif ground == Ground.TALL_GRASS:
        shaded = bool(land.biome[row, column] == Biome.FOREST)
        for x, y in CLUMPS:
            beside = land.hides[row, column + int(np.sign(x))], land.hides[row + int(np.sign(y)), column]
            at = Vector2(x, y - 0.2) + Vector2(luck.uniform(0, 0.4), 0).rotate(luck.uniform(0, 360))
            if any(beside) or not y:  # a meadow's corners are round
                yield flora.tall_grass(luck.randrange(flora.VARIANTS), shaded), at
    else:
        for chance, sprite in _scatterings().get(ground, ()):
            if luck.random() < chance:
                yield sprite, (luck.uniform(-1.2, 1.2), luck.uniform(-1.2, 1.2))


def _tall_things(land: Land, row: int, column: int) -> Iterator[tuple[Sprite, Point]]:
    prop, variant = land.prop[row, column], variant_of(row, column)
    snowy = bool(land.biome[row, column] == Biome.HEIGHTS)
    if prop == Prop.BOULDER:
        yield flora.boulder(variant, snowy), (0, 0)
    elif prop == Prop.THICKET:
        yield flora.thicket(variant), nudge(row, column, 0.5)
    elif prop == Prop.WALL:
        yield cabin.wall(bool(land.prop[row + 1, column] != Prop.WALL)), (0, 0)
