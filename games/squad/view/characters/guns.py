"""The pictures of a run's three weapons, in metres. The grip is at `GRIP`, and the muzzle points right."""

from games.squad.view.characters.limbs import LINE
from games.squad.view.colours import STEEL
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import WHITE, Colour

CHROME: Colour = (150, 158, 176)
WOOD: Colour = (196, 118, 60)
BEAM: Colour = (110, 235, 255)
GRIP = (-0.575, 0.08)
SIZE = 1.25


def _paint_rifle(pen: Pen) -> None:
    pen.line(CHROME, [(0, 0), (0.85, 0)], 0.14, LINE)
    pen.line(STEEL, [(-0.1, 0), (-0.05, 0.36)], 0.18, LINE)
    pen.line(STEEL, [(-0.9, 0.1), (-0.6, 0)], 0.24, LINE)
    pen.rect(CHROME, -0.65, -0.16, 0.95, 0.32, 0.09, LINE)
    pen.rect((255, 205, 96), -0.35, -0.06, 0.45, 0.12, 0.05)


def _paint_shotgun(pen: Pen) -> None:
    for y in (0.08, -0.12):
        pen.line(CHROME, [(-0.3, y), (0.75, y)], 0.18, LINE)
    pen.line(WOOD, [(-0.85, 0.2), (-0.35, 0)], 0.34, LINE)
    pen.rect(WOOD, 0, 0.1, 0.5, 0.2, 0.08, LINE)


def _paint_railgun(pen: Pen) -> None:
    pen.line(BEAM, [(0, 0), (0.95, 0)], 0.16)
    for y in (0.15, -0.15):
        pen.line(WHITE, [(-0.2, y), (1.05, y)], 0.09, LINE)
    pen.line(STEEL, [(-0.5, 0), (-0.58, 0.36)], 0.18, LINE)
    pen.rect(WHITE, -0.9, -0.22, 0.85, 0.44, 0.14, LINE)
    pen.circle(BEAM, (-0.4, 0), 0.14, LINE / 2)


PAINTERS = (_paint_rifle, _paint_shotgun, _paint_railgun)
GUNS = tuple(Sprite(paint, SIZE) for paint in PAINTERS)
