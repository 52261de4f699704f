"""The two friends' heads, with a face for each expression. A head is one unit in radius, and looks right."""

import functools

from games.squad.rules import PLAYER
from games.squad.view.colours import COLOURS, EDGE, SKINS
from games.squad.view.expressions import NEUTRAL, Expression
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

NOSE = 0.12  # how far the features are turned to the right
EYES = ((-1, NOSE - 0.39), (1, NOSE + 0.39))  # each one's side, and where it is
BLUSH, TONGUE, TEAR = (255, 140, 130), (255, 110, 110), (120, 200, 255)
# How much of an expression's colour is mixed into the skin.
FLUSHES = {"contempt": 0.4, "anger": 0.55, "fear": 0.45, "sorrow": 0.3, "down": 0.4}


@functools.cache
def head(agent: int, expression: Expression = NEUTRAL) -> Sprite:
    colour, skin = COLOURS[agent], blend(SKINS[agent], expression.colour, FLUSHES.get(expression.name, 0))

    def paint(pen: Pen) -> None:
        pen.ellipse(skin, (0, 0.05), 1, 0.92, EDGE)
        _FACES[expression.name](pen, skin)
        pen.polygon(colour, [on_circle((0, -0.14), 1.06, angle) for angle in range(203, 340, 9)], EDGE)
        pen.line(blend(colour, INK, 0.35), [(-1.02, -0.55), (1.08, -0.55)], 0.16, EDGE / 2)
        if agent == PLAYER:
            pen.polygon(WHITE, [(NOSE - 0.3, -0.74), (NOSE, -1.06), (NOSE + 0.3, -0.74), (NOSE, -0.85)])
        else:
            for side in (-0.27, 0.27):  # goggles, pushed up
                pen.circle((205, 240, 255), (NOSE + side, -0.87), 0.18, 0.07)

    return Sprite(paint, 1.35)


def _open_eyes(pen: Pen, size: float = 1, y: float = 0.03) -> None:
    for _, x in EYES:
        pen.ellipse(INK, (x, y), 0.13 * size, 0.19 * size)
        pen.circle(WHITE, (x + 0.03 * size, y - 0.07 * size), 0.05 * size)


def _brows(pen: Pen, inner: float, outer: float, width: float = 0.1) -> None:
    for side, x in EYES:
        pen.line(INK, [(x - 0.2 * side, inner), (x + 0.24 * side, outer)], width)


def _lidded_eyes(pen: Pen, skin: Colour, slant: float, look: float) -> None:
    for side, x in EYES:
        pen.ellipse(WHITE, (x, 0.06), 0.25, 0.2, 0.04)
        pen.circle(INK, (x + look, 0.11), 0.11)
        lid = [(x + 0.32 * side, -0.04 - slant), (x - 0.3 * side, -0.04 + slant)]
        pen.polygon(skin, [*lid, (x - 0.3 * side, -0.3), (x + 0.32 * side, -0.3)])
        pen.line(INK, lid, 0.13)


def _cheeks(pen: Pen, size: float = 1) -> None:
    for x in (-0.6, 0.72):
        pen.ellipse(BLUSH, (x, 0.32), 0.18 * size, 0.12 * size)


def _neutral(pen: Pen, skin: Colour) -> None:
    _open_eyes(pen)
    pen.line(INK, [(NOSE - 0.2, 0.54), (NOSE + 0.2, 0.54)], 0.1)


def _joy(pen: Pen, skin: Colour) -> None:
    _cheeks(pen)
    for _, x in EYES:
        pen.arc(INK, (x, 0.04), 0.2, 190, 350, 0.12)
    pen.polygon(INK, [on_circle((NOSE, 0.3), 0.46, angle) for angle in range(0, 181, 15)])
    pen.rect(WHITE, NOSE - 0.33, 0.35, 0.66, 0.13)
    pen.ellipse(TONGUE, (NOSE, 0.64), 0.2, 0.09)


def _hope(pen: Pen, skin: Colour) -> None:
    _open_eyes(pen, 1.55, -0.02)
    for _, x in EYES:
        pen.circle(WHITE, (x - 0.06, 0.12), 0.05)
    pen.arc(INK, (NOSE, 0.42), 0.2, 30, 150, 0.1)


def _relief(pen: Pen, skin: Colour) -> None:
    for _, x in EYES:
        pen.arc(INK, (x, -0.06), 0.2, 20, 160, 0.11)
    _brows(pen, -0.32, -0.22, 0.07)
    pen.ellipse(INK, (NOSE + 0.1, 0.56), 0.13, 0.13)


def _pride(pen: Pen, skin: Colour) -> None:
    _lidded_eyes(pen, skin, 0, 0)
    pen.polygon(WHITE, [(NOSE - 0.32, 0.5), (NOSE + 0.48, 0.36), (NOSE + 0.3, 0.64), (NOSE, 0.68)], 0.06)


def _fondness(pen: Pen, skin: Colour) -> None:
    _cheeks(pen)
    for _, x in EYES:
        paint_heart(pen, (232, 50, 96), x, 0, 0.3)
    pen.arc(INK, (NOSE, 0.34), 0.32, 25, 155, 0.11)


def _contempt(pen: Pen, skin: Colour) -> None:
    _lidded_eyes(pen, skin, 0.07, -0.12)
    pen.line(INK, [(NOSE + x, y) for x, y in ((-0.3, 0.68), (-0.1, 0.58), (0.2, 0.48), (0.36, 0.58))], 0.11)


def _anger(pen: Pen, skin: Colour) -> None:
    _lidded_eyes(pen, skin, 0.17, 0)
    pen.rect(WHITE, NOSE - 0.38, 0.46, 0.76, 0.26, 0.08, 0.07)
    for x in (-0.13, 0.13):
        pen.line(INK, [(NOSE + x, 0.46), (NOSE + x, 0.72)], 0.05)


def _fear(pen: Pen, skin: Colour) -> None:
    for _, x in EYES:
        pen.ellipse(WHITE, (x, -0.02), 0.27, 0.3, 0.06)
        pen.circle(INK, (x, -0.02), 0.08)
    pen.line(INK, [(NOSE - 0.36 + 0.12 * i, 0.56 + 0.1 * (i % 2)) for i in range(7)], 0.09)


def _sorrow(pen: Pen, skin: Colour) -> None:
    pen.line(TEAR, [(EYES[0][1] - 0.08, 0.25), (EYES[0][1] - 0.14, 0.55)], 0.17, 0.03)
    _open_eyes(pen, 1, 0.1)
    _brows(pen, -0.3, -0.1)
    pen.arc(INK, (NOSE, 0.82), 0.3, 215, 325, 0.11)


def _shame(pen: Pen, skin: Colour) -> None:
    _cheeks(pen, 1.4)
    for _, x in EYES:
        pen.ellipse(INK, (x - 0.1, 0.16), 0.1, 0.1)
    _brows(pen, -0.18, -0.04, 0.08)
    pen.line(INK, [(NOSE - 0.2, 0.66), (NOSE - 0.05, 0.6), (NOSE + 0.12, 0.66)], 0.09)


def _down(pen: Pen, skin: Colour) -> None:
    for _, x in EYES:
        paint_cross(pen, x, 0.03, 0.15)
    pen.ellipse(INK, (NOSE, 0.57), 0.2, 0.16)


def paint_cross(pen: Pen, x: float, y: float, size: float) -> None:
    for slant in (-size, size):
        pen.line(INK, [(x - size, y - slant), (x + size, y + slant)], 0.66 * size)


def paint_heart(pen: Pen, colour: Colour, x: float, y: float, size: float, edge: float = 0) -> None:
    left = [on_circle((x - size / 2, y - size / 3), size / 2, angle) for angle in range(140, 361, 20)]
    pen.polygon(colour, [*left, *((2 * x - a, b) for a, b in reversed(left)), (x, y + 0.9 * size)], edge)


_FACES = {
    "": _neutral,
    "joy": _joy,
    "hope": _hope,
    "relief": _relief,
    "pride": _pride,
    "fondness": _fondness,
    "contempt": _contempt,
    "anger": _anger,
    "fear": _fear,
    "sorrow": _sorrow,
    "shame": _shame,
    "down": _down,
}
