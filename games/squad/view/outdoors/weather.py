"""Draws mist over water and forest, snow on the heights, and fireflies under the trees."""

import functools
import math

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from games.engine.kernels.tiles import TILE
from games.squad.expedition.land import Biome, Land
from games.squad.view.outdoors.ground import Sampler
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite

MIST = (214, 226, 236)
THICKNESS = {
    Biome.VALLEY: 0.3,
    Biome.WOODLAND: 0.2,
    Biome.FOREST: 0.62,
    Biome.HEIGHTS: 0.75,
    Biome.WATER: 0.8,
}
SHEET = 768  # points, after which the mist repeats
AROUND = 12  # cells: the weather is that of all the land this near
HEIGHT = 1.25  # it is nearer than the ground, and so slides past this much faster
WIND = Vector2(9, 2)  # points a second
FLAKES, FIREFLIES = 90, 26
GLOW = (226, 255, 140)

_SPECKS = np.random.default_rng(1).random((FLAKES, 3)).tolist()


def _paint_firefly(pen: Pen) -> None:
    pen.circle(theme.fade(GLOW, 0.22), (0, 0), 1)
    pen.circle(GLOW, (0, 0), 0.35)


_FIREFLY = Sprite(_paint_firefly)


def draw(canvas: Canvas, land: Land, middle: Vector2, zoom: float, time: float, shelter: FRect) -> None:
    """`middle` is the place that the camera is over. No snow falls in the `shelter`, a part of the canvas."""
    row, column = int(middle.y / TILE), int(middle.x / TILE)
    near = land.biome[max(row - AROUND, 0) : row + AROUND, max(column - AROUND, 0) : column + AROUND]
    shares = (np.bincount(near.ravel(), minlength=len(Biome)) / max(near.size, 1)).tolist()
    slide = WIND * time - middle * zoom * HEIGHT

    thickness = sum(shares[biome] * amount for biome, amount in THICKNESS.items())
    sheet = _thinned(round(SHEET * canvas.scale), round(32 * thickness) * 8)
    left, top = (offset % sheet.width - sheet.width for offset in canvas.pixel(slide))
    for x in range(left, canvas.surface.width, sheet.width):
        for y in range(top, canvas.surface.height, sheet.width):
            canvas.surface.blit(sheet, (x, y))

    size = Vector2(canvas.rect.size)
    crowd = min(size.x * size.y / 800_000, 1)
    for x, y, sample in _SPECKS[: int(FLAKES * crowd * shares[Biome.HEIGHTS])]:
        drift = Vector2(14 * math.sin(time + 9 * sample), (40 + 50 * sample) * time)
        at = slide + Vector2(x * size.x, y * size.y) + drift
        if not shelter.collidepoint(flake := (at.x % size.x, at.y % size.y)):
            canvas.circle(theme.WHITE, flake, 1.2 + 1.6 * sample)
    for x, y, sample in _SPECKS[: int(FIREFLIES * crowd * shares[Biome.FOREST])]:
        if (pulse := math.sin(1.5 * time + 40 * sample)) > 0:
            at = slide + Vector2(x * size.x, y * size.y) + Vector2(22, 0).rotate(50 * time + 900 * sample)
            canvas.sprite(_FIREFLY, (at.x % size.x, at.y % size.y), 6, opacity=pulse)


@functools.lru_cache(maxsize=3)
def _thinned(side: int, opacity: int) -> Surface:
    """Fades the mist once, since a blit that must also fade it takes twice as long."""
    sheet = _mist(side).copy()
    sheet.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


@functools.lru_cache(maxsize=3)
def _mist(side: int) -> Surface:
    """Paints a square of mist that can be tiled without seams."""
    rng, small = np.random.default_rng(2), SHEET // 2
    density = np.zeros((small, small), np.float32)
    for bumps, weight in ((4, 1), (8, 0.6), (16, 0.3)):
        sampler = Sampler((0, 0), small, small / bumps)
        density += weight * sampler.spread(sampler.window(rng.uniform(-1, 1, (bumps, bumps)), "wrap"))
    sheet = pygame.Surface((small, small), pygame.SRCALPHA)
    sheet.fill(MIST)
    pygame.surfarray.pixels_alpha(sheet)[:] = 135 * np.clip(0.38 + 0.3 * density / density.std(), 0, 1) ** 1.5
    return pygame.transform.smoothscale(sheet, (side, side))
