"""The pond's creatures and things, in metres."""

import functools
import math

from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import Colour

WATER, DEEP = (17, 52, 68), (13, 41, 56)
LAND, SHORE = (35, 56, 46), (128, 132, 96)
KOI: tuple[Colour, ...] = ((255, 150, 70), (250, 208, 130), (238, 118, 84))
STROKES = 4  # pictures in one beat of a tail

_ROCK, _ROCK_TOP, _MOSS = (84, 94, 110), (112, 123, 140), (84, 132, 96)


def degrees(heading: complex) -> float:
    return math.degrees(math.atan2(heading.imag, heading.real))


@functools.cache
def fish(colour: Colour, stroke: int, fierce: bool = False) -> Sprite:
    sway, fin = 0.16 * math.sin(2 * math.pi * stroke / STROKES), theme.blend(colour, theme.INK, 0.25)
    girth = 0.17 if fierce else 0.23

    def paint(pen: Pen) -> None:
        tail = [(-0.4, sway / 3), (-0.82, sway - 0.24), (-0.7, sway), (-0.82, sway + 0.24)]
        pen.polygon(fin, tail, 0.035)
        for side in (-1, 1):
            pen.polygon(fin, [(0.25, 0), (-0.05, side * (girth + 0.2)), (-0.02, 0)], 0.03)
        pen.ellipse(colour, (0.05, 0), 0.56, girth, 0.04)
        pen.ellipse(fin if fierce else theme.blend(colour, theme.WHITE, 0.65), (-0.02, 0), 0.24, girth / 2.2)
        for side in (-1, 1):
            pen.circle(theme.BAD if fierce else theme.INK, (0.42, side * girth * 0.45), 0.045)

    return Sprite(paint, 0.92)


def _paint_rock(pen: Pen) -> None:
    pen.polygon(_ROCK, [on_circle((0, 0), 0.97 - 0.05 * (i * i % 3), 33 * i) for i in range(11)], 0.04)
    pen.polygon(_ROCK_TOP, [on_circle((-0.12, -0.15), 0.62 - 0.08 * (i % 2), 51 * i) for i in range(7)])
    for spot, radius in (((0.35, 0.4), 0.2), ((0.55, 0.2), 0.13), ((0.12, 0.58), 0.11)):
        pen.circle(_MOSS, spot, radius)


def _paint_float(pen: Pen) -> None:
    for colour, radius in ((theme.WHITE, 0.45), (theme.BAD, 0.33), (theme.WHITE, 0.12)):
        pen.circle(colour, (0, 0), radius, 0.05 * (radius > 0.4))


def _paint_pad(pen: Pen) -> None:
    pen.polygon((30, 84, 76), [(0, 0), *(on_circle((0, 0), 0.95, angle) for angle in range(20, 350, 10))])


ROCK = Sprite(_paint_rock, 1.05)
FLOAT = Sprite(_paint_float, 0.55)
LILY_PAD = Sprite(_paint_pad)
