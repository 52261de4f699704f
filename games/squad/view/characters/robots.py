"""The heads of the robots. A head is one unit in radius, and looks right."""

import functools

from games.squad.view.colours import EDGE, EYE_GLOW, STEEL, colour_of
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

GLANCE = 0.16  # how far the features are turned to the right


@functools.cache
def head(kind: str) -> Sprite:
    return Sprite(lambda pen: _HEADS[kind](pen, colour_of(kind), GLANCE), 1.9)


def _paint_brute(pen: Pen, colour: Colour, x: float) -> None:
    for side in (-1, 1):
        pen.polygon((240, 230, 205), [(0.55 * side, -0.6), (1.3 * side, -1.3), (1.05 * side, -0.2)], EDGE)
    pen.rect(colour, -1, -0.75, 2, 1.6, 0.4, EDGE)
    pen.rect(blend(colour, INK, 0.45), -1.08, 0.25, 2.16, 0.68, 0.25, EDGE)
    for side in (-1, 1):
        eye = [(x + 0.16 * side, -0.12), (x + 0.68 * side, -0.42), (x + 0.62 * side, -0.04)]
        pen.polygon((255, 240, 150), eye, 0.06)
    for tooth in (-0.66, -0.22, 0.22, 0.66):
        pen.polygon(WHITE, [(tooth - 0.15, 0.52), (tooth, 0.14), (tooth + 0.15, 0.52)], 0.04)


def _paint_gunner(pen: Pen, colour: Colour, x: float) -> None:
    pen.line(STEEL, [(0.45, -0.7), (0.6, -1.3)], 0.12, 0.06)
    pen.circle(EYE_GLOW, (0.6, -1.35), 0.17, 0.07)
    pen.rect(STEEL, -1.12, -0.25, 2.24, 0.6, 0.15, EDGE)
    pen.rect(colour, -0.9, -0.8, 1.8, 1.65, 0.28, EDGE)
    pen.rect(INK, -0.72, -0.38, 1.44, 0.52, 0.2)
    pen.rect(EYE_GLOW, 1.4 * x - 0.38, -0.23, 0.76, 0.22, 0.1)
    for slot in (-0.3, 0, 0.3):
        pen.line(blend(colour, INK, 0.65), [(x + slot, 0.38), (x + slot, 0.62)], 0.12)


def _paint_sniper(pen: Pen, colour: Colour, x: float) -> None:
    pen.polygon(
        colour, [(-1.05, 0.5), (-0.8, -0.6), (-2 * x, -1.6), (0.8, -0.6), (1.05, 0.5), (0, 0.95)], EDGE
    )
    pen.ellipse(INK, (x, 0.05), 0.66, 0.62)
    pen.circle(STEEL, (1.6 * x, 0.05), 0.42)
    pen.circle(EYE_GLOW, (1.6 * x, 0.05), 0.3)
    pen.circle(WHITE, (1.6 * x - 0.09, -0.05), 0.09)


def _paint_scout(pen: Pen, colour: Colour, x: float) -> None:
    pen.line(STEEL, [(0, -0.8), (0, -1.35)], 0.2, 0.07)
    pen.line((190, 198, 214), [(-1.15, -1.3), (1.15, -1.5)], 0.2, 0.08)
    pen.polygon(colour, [on_circle((0, 0), 1.08, 60 * corner) for corner in range(6)], EDGE)
    for side in (-0.42, 0.42):
        pen.circle(INK, (x + side, -0.1), 0.33)
        pen.circle(EYE_GLOW, (1.6 * x + side, -0.1), 0.16)
    pen.line(INK, [(x - 0.4 + 0.16 * i, 0.48 + 0.12 * (i % 2)) for i in range(6)], 0.09)


def _paint_overseer(pen: Pen, colour: Colour, x: float) -> None:
    crown = [(-0.95, -0.3), (-1.15, -1.4), (-0.5, -0.9), (0, -1.7), (0.5, -0.9), (1.15, -1.4), (0.95, -0.3)]
    pen.polygon((255, 205, 96), crown, EDGE)
    pen.polygon(
        colour, [(-1.05, -0.65), (1.05, -0.65), (1, 0.35), (0.5, 0.95), (-0.5, 0.95), (-1, 0.35)], EDGE
    )
    pen.rect(INK, -0.85, -0.42, 1.7, 0.66, 0.3)
    for side, radius in ((-0.5, 0.13), (0.5, 0.13), (0, 0.27)):
        pen.circle(EYE_GLOW, (x + side, -0.09), radius)
    pen.circle(WHITE, (x, -0.09), 0.09)
    for slot in (-0.3, -0.1, 0.1, 0.3):
        pen.line(INK, [(x + slot, 0.48), (x + slot, 0.74)], 0.09)


_HEADS = {
    "brute": _paint_brute,
    "gunner": _paint_gunner,
    "sniper": _paint_sniper,
    "scout": _paint_scout,
    "overseer": _paint_overseer,
}
