"""The furniture and fittings, in metres, seen from above and facing right."""

import functools
import itertools

import numpy as np
import pygame
from pygame import Surface

from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import Colour

GREEN: Colour = (46, 190, 112)
FLAME: Colour = (255, 140, 40)
RED: Colour = (255, 64, 56)

_STEEL, _PAPER, _PINE = (176, 186, 200), (236, 236, 228), (196, 146, 84)


def _paint_chair(pen: Pen) -> None:
    pen.rect((52, 58, 74), -0.19, -0.2, 0.4, 0.4, 0.1, 0.02)
    pen.rect((96, 108, 134), -0.27, -0.21, 0.12, 0.42, 0.05, 0.02)


def _paint_computer(pen: Pen) -> None:
    """Its user sits to the left."""
    pen.rect((70, 76, 90), -0.24, -0.19, 0.14, 0.38, 0.02)
    pen.polygon((150, 210, 255), [(0.02, -0.25), (0.14, -0.27), (0.14, 0.27), (0.02, 0.25)], 0.015)
    pen.rect(theme.INK, 0.11, -0.28, 0.07, 0.56, 0.02)
    pen.circle(_PAPER, (-0.14, 0.36), 0.055, 0.015)


def _paint_papers(pen: Pen) -> None:
    pen.polygon(_PAPER, [(-0.2, -0.11), (0.04, -0.13), (0.06, 0.07), (-0.18, 0.09)])
    pen.circle(_PAPER, (0.0, 0.22), 0.05, 0.012)


def _paint_cooker(pen: Pen) -> None:
    """Paints a cooker with a sink beside it."""
    pen.rect((40, 44, 54), -0.75, -0.25, 0.6, 0.5, 0.04)
    for x, y in itertools.product((-0.6, -0.3), (-0.11, 0.11)):
        pen.circle((128, 84, 80), (x, y), 0.085)
    pen.rect(_STEEL, 0.15, -0.22, 0.6, 0.44, 0.08, 0.015)
    pen.rect((110, 150, 180), 0.22, -0.12, 0.46, 0.28, 0.08)


def _paint_printer(pen: Pen) -> None:
    pen.rect(_STEEL, -0.34, -0.22, 0.68, 0.44, 0.05, 0.02)
    pen.rect((60, 66, 80), -0.24, -0.12, 0.4, 0.18)
    pen.rect(_PAPER, -0.17, -0.02, 0.26, 0.28)
    pen.circle(GREEN, (0.25, 0.1), 0.04)


def _paint_toilet(pen: Pen) -> None:
    pen.ellipse(_PAPER, (0.07, 0), 0.25, 0.18, 0.02)
    pen.ellipse((130, 180, 210), (0.1, 0), 0.14, 0.1)
    pen.rect(_PAPER, -0.3, -0.21, 0.17, 0.42, 0.04, 0.02)


def _foliage(pen: Pen, dark: Colour, light: Colour) -> None:
    for colour, reach, size, first in ((dark, 0.58, 0.38, 0), (light, 0.3, 0.28, 25)):
        for angle in range(first, 360, 52):
            pen.circle(colour, on_circle((-0.2 + reach / 3, -0.2 + reach / 3), reach, angle), size)


def _paint_crate(pen: Pen) -> None:
    dark = theme.blend(_PINE, theme.INK, 0.3)
    pen.rect(_PINE, -0.47, -0.47, 0.94, 0.94, 0.04, 0.035)
    pen.rect(dark, -0.35, -0.35, 0.7, 0.7)
    for side in (-0.33, 0.33):
        pen.line(_PINE, [(-0.33, side), (0.33, -side)], 0.13)


def _paint_runner(pen: Pen) -> None:
    pen.circle(theme.WHITE, (0.22, -0.58), 0.17)
    for limb in (
        [(0.1, -0.28), (-0.1, 0.15), (0.25, 0.35), (0.22, 0.72)],
        [(-0.1, 0.15), (-0.25, 0.48), (-0.62, 0.52)],
        [(-0.48, -0.05), (-0.28, -0.32), (0.1, -0.28), (0.3, -0.02), (0.58, -0.05)],
    ):
        pen.line(theme.WHITE, limb, 0.18)


def _sign(pen: Pen, colour: Colour) -> None:
    pen.rect(colour, -0.9, -0.9, 1.8, 1.8, 0.25, 0.08)


def _paint_exit(pen: Pen) -> None:
    _sign(pen, GREEN)
    _paint_runner(pen)


def _paint_no_entry(pen: Pen) -> None:
    pen.circle(RED, (0, 0), 0.9, 0.08)
    pen.rect(theme.WHITE, -0.6, -0.17, 1.2, 0.34, 0.05)


def _paint_assembly(pen: Pen) -> None:
    _sign(pen, GREEN)
    pen.circle(theme.WHITE, (0, 0), 0.2)
    for angle in range(45, 360, 90):
        pen.polygon(
            theme.WHITE,
            [on_circle((0, 0), *polar) for polar in ((0.35, angle), (0.8, angle - 22), (0.8, angle + 22))],
        )


def _paint_bell(pen: Pen) -> None:
    pen.circle(_STEEL, (0, 0.62), 0.2, 0.06)
    pen.circle(RED, (0, -0.2), 0.55, 0.07)
    pen.polygon(
        RED, [(-0.55, -0.2), (0.55, -0.2), (0.6, 0.25), (0.8, 0.52), (-0.8, 0.52), (-0.6, 0.25)], 0.07
    )
    pen.circle(RED, (0, -0.2), 0.55)
    pen.arc((255, 190, 180), (0, -0.2), 0.35, 190, 250, 0.11)


def _paint_door(pen: Pen) -> None:
    pen.rect(_PINE, -0.52, -0.85, 1.04, 1.7, 0.08, 0.07)
    for y in (-0.65, 0.15):
        pen.rect(theme.blend(_PINE, theme.INK, 0.22), -0.33, y, 0.66, 0.52, 0.04)
    pen.circle(_PAPER, (0.34, 0.01), 0.09, 0.03)


@functools.cache
def flame(flicker: int) -> Sprite:
    """It stands upright, and sways with `flicker`, from 0 to 3."""
    lean, height = (-0.2, 0.05, 0.22, -0.02)[flicker], (0.85, 1.0, 0.8, 0.7)[flicker]

    def paint(pen: Pen) -> None:
        for colour, size in (((226, 66, 30), 1.0), (FLAME, 0.74), ((255, 226, 120), 0.42)):
            base = 0.9 - 0.56 * size
            tongue = [
                (-0.55, 0),
                (-0.42 - lean / 2, -0.75),
                (-0.2, -0.5),
                (lean, -0.3 - height),
                (0.5, -0.28),
            ]
            pen.circle(colour, (0, base), 0.56 * size)
            pen.polygon(colour, [(x * size, base + y * size) for x, y in tongue])

    return Sprite(paint)


@functools.lru_cache(maxsize=64)
def glow(colour: Colour, side: int, opacity: float) -> Surface:
    """A disc, `side` pixels wide, that fades towards its rim."""
    across = np.linspace(-1, 1, 48)
    image = Surface((48, 48), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = (
        255 * opacity * (1 - across**2 - across[:, None] ** 2).clip(0) ** 2
    )
    return pygame.transform.smoothscale(image, (side, side))


CHAIR = Sprite(_paint_chair, 0.32)
COMPUTER = Sprite(_paint_computer, 0.45)
PAPERS = Sprite(_paint_papers, 0.3)
COOKER = Sprite(_paint_cooker, 0.8)
PRINTER = Sprite(_paint_printer, 0.4)
TOILET = Sprite(_paint_toilet, 0.36)
TREE = Sprite(lambda pen: _foliage(pen, (30, 74, 52), (42, 98, 62)))
PLANT = Sprite(lambda pen: _foliage(pen, (44, 122, 74), (84, 170, 96)))
CRATE = Sprite(_paint_crate, 0.53)
EXIT_SIGN = Sprite(_paint_exit)
NO_ENTRY = Sprite(_paint_no_entry)
ASSEMBLY_POINT = Sprite(_paint_assembly)
BELL = Sprite(_paint_bell)
DOOR = Sprite(_paint_door)
