"""The pieces and tokens. One unit is the side of a hex, and a piece stands on y = 0.5."""

import functools

from games.hexwar.records import CAPITAL, GRAVE, KING, KNIGHT, SOLDIER, TOWER, TREE
from games.ui.graphics import theme
from games.ui.graphics.emblems import paint_emblem, team_colour
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, WHITE, Colour

GOLD: Colour = (255, 206, 74)
DARK_GOLD: Colour = (198, 140, 30)
CREAM: Colour = (248, 240, 222)
SKIN: Colour = (246, 206, 168)
STEEL: Colour = (208, 216, 228)
STONE: Colour = (176, 180, 192)
DARK_STONE: Colour = (124, 129, 146)
WOOD: Colour = (122, 82, 50)
ROYAL: Colour = (168, 38, 62)
EDGE = 0.05
PIECE_SIZE = 1.08  # on the board, in sides of a hex


def _darker(team: int) -> Colour:
    """Returns a colour that is darker than the land that the piece stands on."""
    return theme.blend(team_colour(team), INK, 0.38)


def _soldier(pen: Pen, team: int) -> None:
    pen.line(WOOD, [(0.33, 0.46), (0.33, -0.4)], 0.06, 0.035)
    pen.polygon(STEEL, [(0.33, -0.66), (0.41, -0.4), (0.25, -0.4)], 0.035)
    pen.polygon(_darker(team), [(-0.19, -0.02), (0.15, -0.02), (0.24, 0.47), (-0.28, 0.47)], EDGE)
    pen.circle(SKIN, (-0.02, -0.15), 0.18, EDGE)
    pen.polygon(STEEL, [(-0.27, -0.2), (-0.16, -0.38), (-0.02, -0.44), (0.12, -0.38), (0.23, -0.2)], 0.04)
    pen.circle(SKIN, (0.31, 0.14), 0.06, 0.03)
    paint_emblem(pen, team, CREAM, (-0.02, 0.26), 0.13)


def _knight(pen: Pen, team: int) -> None:
    mane = [
        (-0.02, -0.66),
        (-0.3, -0.56),
        (-0.28, -0.44),
        (-0.46, -0.3),
        (-0.38, -0.18),
        (-0.52, 0),
        (-0.42, 0.1),
    ]
    pen.polygon(_darker(team), [*mane, (-0.48, 0.3), (0, 0.3)], EDGE)
    neck = [(0.08, -0.04), (0.32, 0.3), (-0.32, 0.3), (-0.29, -0.14), (-0.17, -0.44), (-0.02, -0.55)]
    head = [
        (0.04, -0.76),
        (0.17, -0.54),
        (0.3, -0.44),
        (0.56, -0.14),
        (0.51, 0.02),
        (0.37, 0.04),
        (0.22, -0.08),
    ]
    pen.polygon(CREAM, [*neck, *head], EDGE)
    pen.line(WOOD, [(0.42, -0.26), (0.3, -0.05)], 0.05)
    pen.circle(INK, (0.17, -0.34), 0.05)
    pen.rect(_darker(team), -0.44, 0.28, 0.86, 0.23, 0.07, EDGE)
    paint_emblem(pen, team, _darker(team), (-0.04, 0.06), 0.13)


def _king(pen: Pen, team: int) -> None:
    pen.polygon(ROYAL, [(-0.28, -0.1), (0.28, -0.1), (0.54, 0.5), (-0.54, 0.5)], EDGE)
    pen.polygon(_darker(team), [(-0.14, 0), (0.14, 0), (0.24, 0.5), (-0.24, 0.5)])
    pen.ellipse(WHITE, (0, -0.04), 0.38, 0.13, 0.035)
    pen.circle(SKIN, (0, -0.26), 0.22, EDGE)
    pen.polygon(WHITE, [(-0.2, -0.19), (0, -0.15), (0.2, -0.19), (0, 0.1)], 0.02)
    points = [(-0.38, -0.78), (-0.17, -0.6), (0, -0.88), (0.17, -0.6), (0.38, -0.78)]
    pen.polygon(GOLD, [*points, (0.27, -0.38), (-0.27, -0.38)], EDGE)
    pen.circle(ROYAL, (0, -0.51), 0.06)
    for x in (-0.09, 0.09):
        pen.circle(INK, (x, -0.26), 0.03)
    paint_emblem(pen, team, GOLD, (0, 0.32), 0.14)


def _tower(pen: Pen, team: int) -> None:
    pen.polygon(STONE, [(-0.26, -0.3), (0.26, -0.3), (0.33, 0.5), (-0.33, 0.5)], EDGE)
    pen.polygon(DARK_STONE, [(0.14, -0.3), (0.26, -0.3), (0.33, 0.5), (0.18, 0.5)])
    teeth = [
        corner
        for x in (-0.38, -0.09, 0.2)
        for corner in ((x, -0.5), (x, -0.66), (x + 0.18, -0.66), (x + 0.18, -0.5))
    ]
    pen.polygon(STEEL, [(-0.38, -0.3), *teeth, (0.38, -0.3)], EDGE)
    pen.polygon(_darker(team), [(-0.15, -0.25), (0.13, -0.25), (0.13, 0.04), (-0.01, 0.15), (-0.15, 0.04)])
    pen.rect(INK, -0.09, 0.25, 0.16, 0.3, 0.08)


def _capital(pen: Pen, team: int) -> None:
    pen.rect(CREAM, -0.42, -0.05, 0.84, 0.54, 0, EDGE)
    pen.rect(theme.blend(CREAM, WOOD, 0.3), -0.42, -0.05, 0.84, 0.16)
    pen.polygon(_darker(team), [(-0.58, 0), (-0.32, -0.46), (0.32, -0.46), (0.58, 0)], EDGE)
    paint_emblem(pen, team, CREAM, (0, -0.23), 0.16)
    pen.rect(WOOD, -0.1, 0.19, 0.2, 0.3, 0.03, 0.025)
    for x in (-0.33, 0.2):
        pen.rect(GOLD, x, 0.19, 0.13, 0.13, 0, 0.025)


def _grave(pen: Pen, team: int) -> None:
    pen.rect(STONE, -0.23, -0.2, 0.46, 0.64, 0.2, EDGE)
    pen.line(INK, [(0, -0.05), (0, 0.23)], 0.06)
    pen.line(INK, [(-0.1, 0.04), (0.1, 0.04)], 0.06)
    pen.rect(WOOD, -0.34, 0.34, 0.68, 0.14, 0.07, 0.04)


def _tree(pen: Pen, team: int) -> None:
    pen.rect(WOOD, -0.07, 0.2, 0.14, 0.28, 0, 0.04)
    for top, half, green in (
        (-0.24, 0.42, (28, 98, 62)),
        (-0.44, 0.34, (36, 120, 72)),
        (-0.66, 0.24, (56, 146, 84)),
    ):
        pen.polygon(green, [(0, top), (half, top + half + 0.08), (-half, top + half + 0.08)], 0.04)


_PAINTERS = {
    SOLDIER: _soldier,
    KNIGHT: _knight,
    KING: _king,
    TOWER: _tower,
    CAPITAL: _capital,
    GRAVE: _grave,
    TREE: _tree,
}


def piece(code: int, team: int) -> Sprite:
    return _piece(
        code, 0 if code in (GRAVE, TREE) else team
    )  # graves and trees look the same on anyone's land


@functools.cache
def _piece(code: int, team: int) -> Sprite:
    def paint(pen: Pen) -> None:
        pen.ellipse((*INK, 80), (0.03, 0.5), 0.38 if code in (SOLDIER, TREE) else 0.54, 0.15)
        _PAINTERS[code](pen, team)

    return Sprite(paint)


def _coin(pen: Pen) -> None:
    pen.circle(DARK_GOLD, (0, 0), 0.85, 0.14)
    pen.circle(GOLD, (0, -0.04), 0.72)
    pen.rect(DARK_GOLD, -0.11, -0.42, 0.22, 0.76, 0.1)


def _alarm(pen: Pen) -> None:
    pen.circle(theme.BAD, (0, 0), 0.85, 0.14)
    pen.line(WHITE, [(0, -0.45), (0, 0.1)], 0.26)
    pen.circle(WHITE, (0, 0.48), 0.15)


@functools.cache
def shield(colour: Colour) -> Sprite:
    outline = [
        (0, -0.85),
        (0.72, -0.62),
        (0.68, 0.2),
        (0.4, 0.62),
        (0, 0.88),
        (-0.4, 0.62),
        (-0.68, 0.2),
        (-0.72, -0.62),
    ]
    return Sprite(lambda pen: pen.polygon(colour, outline, 0.11))


COIN = Sprite(_coin)
ALARM = Sprite(_alarm)
