"""The cabin and the artefact in it. Units are metres."""

import functools
import itertools

from games.squad.expedition.land import GroundType
from games.squad.view.outdoors.ground import COLOURS
from games.squad.view.props import MAGIC
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, WHITE, Colour, blend

LOGS: Colour = (122, 82, 54)
SHINGLES: Colour = (164, 72, 60)
LAMPLIGHT: Colour = (255, 214, 120)
STONE: Colour = (132, 132, 142)


def _paint_boards(pen: Pen) -> None:
    wood = COLOURS[GroundType.BOARDS]
    pen.rect(blend(wood, INK, 0.35), -1.55, -1.55, 3.1, 3.1)
    for plank in range(4):
        pen.rect(blend(wood, WHITE, 0.04 * (plank % 3)), -1.55, 0.75 * plank - 1.5, 3.1, 0.69)
        pen.rect(blend(wood, INK, 0.35), 1.3 * (plank % 2) - 0.8, 0.75 * plank - 1.5, 0.06, 0.75)


@functools.cache
def wall(faced: bool) -> Sprite:
    """A `faced` wall shows its south side."""

    def paint(pen: Pen) -> None:
        pen.rect(blend(LOGS, INK, 0.55), -1.55, -1.55, 3.1, 3.1)
        for log in (-1.0, -0.5, 0, 0.5, 1.0) if faced else ():
            pen.rect(blend(LOGS, INK, 0.15 + 0.12 * log), -1.55, log, 3.1, 0.42)
        for across, down in () if faced else itertools.product((-0.75, 0.75), repeat=2):  # the ends of logs
            pen.circle(blend(LOGS, INK, 0.3), (across, down), 0.68)
            pen.circle(blend(LOGS, INK, 0.42), (across, down), 0.36)

    return Sprite(paint, 1.55)


@functools.cache
def outside(width: float, depth: float) -> Sprite:
    """Paints the roof and the front of a cabin whose door is in the middle of the south wall."""
    left, top, eaves = -width / 2, -depth / 2 - 0.8, depth / 2 - 3.4
    ridge = top + 0.4 * (eaves - top)

    def paint(pen: Pen) -> None:
        pen.rect(blend(LOGS, INK, 0.5), left, eaves, width, 3.4, 0, 0.08)
        for log in range(6):
            colour = blend(LOGS, INK, 0.3 - 0.06 * log)
            pen.rect(colour, left - 0.25, eaves + 0.57 * log, width + 0.5, 0.48, 0.24)
        pen.rect(blend(LAMPLIGHT, INK, 0.35), -1.35, eaves, 2.7, 3.4, 0, 0.14)
        for x in (-0.33 * width, 0.33 * width, -0.18 * width, 0.18 * width):
            pen.rect(LAMPLIGHT, x - 0.8, eaves + 1, 1.6, 1.4, 0.05, 0.12)
            pen.rect(LOGS, x - 0.06, eaves + 1, 0.12, 1.4)
            pen.rect(LOGS, x - 0.8, eaves + 1.64, 1.6, 0.12)
        pen.rect(blend(SHINGLES, INK, 0.45), left - 0.6, top, width + 1.2, eaves - top + 0.3, 0.2, 0.1)
        rows, across = round(eaves - top), round(width / 1.4)
        for row in range(rows):
            y = top + row * (eaves - top + 0.2) / rows
            for tile in range(across + row % 2):
                start = max(tile - row % 2 / 2, 0)
                end = min(tile + 1 - row % 2 / 2, across)
                colour = blend(SHINGLES, INK, 0.22 * (y > ridge) + 0.04 * ((tile * 7 + row * 3) % 4))
                x, each = left - 0.55, (width + 1.1) / across
                pen.rect(colour, x + start * each, y, (end - start) * each - 0.07, 0.92, 0.2)
        pen.rect(LOGS, left - 0.8, ridge - 0.1, width + 1.6, 0.55, 0.25, 0.08)
        pen.rect(STONE, 0.26 * width, ridge - 2.6, 2, 2.4, 0.1, 0.1)
        pen.rect(INK, 0.26 * width + 0.3, ridge - 2.35, 1.4, 0.7, 0.1)

    return Sprite(paint, max(width, depth) / 2 + 1.1)


def _paint_rug(pen: Pen) -> None:
    for margin, colour in ((0, SHINGLES), (0.25, LAMPLIGHT), (0.35, SHINGLES), (0.75, (58, 84, 110))):
        pen.rect(colour, margin - 3, margin - 1.7, 6 - 2 * margin, 3.4 - 2 * margin, 0.15)
    pen.polygon(LAMPLIGHT, [(-1.2, 0), (0, -0.65), (1.2, 0), (0, 0.65)])


def _paint_plinth(pen: Pen) -> None:
    pen.rect(blend(STONE, INK, 0.3), -0.6, -0.2, 1.2, 1.1, 0.1, 0.07)
    pen.ellipse(STONE, (0, -0.2), 0.85, 0.4, 0.07)


def _paint_artefact(pen: Pen) -> None:
    pen.polygon(MAGIC, [(0, -0.9), (0.55, -0.15), (0, 0.9), (-0.55, -0.15)], 0.08)
    pen.polygon(blend(MAGIC, WHITE, 0.6), [(0, -0.9), (0, 0.05), (-0.55, -0.15)])
    pen.polygon(blend(MAGIC, INK, 0.3), [(0.55, -0.15), (0, 0.9), (0, 0.05)])


RUG = Sprite(_paint_rug, 3.1)
BOARDS = Sprite(_paint_boards, 1.55)
PLINTH = Sprite(_paint_plinth, 1.1)
ARTEFACT = Sprite(_paint_artefact, 1.05)
