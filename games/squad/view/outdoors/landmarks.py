"""Draws what a mission puts on the land: the camp, the beacons and the egg. Units are metres."""

import math

from pygame import Vector2

from games.engine.frame import Frame
from games.squad.expedition.missions import BEACONS, CAMPS, Mission
from games.squad.view.field import Field, point
from games.squad.view.outdoors.cabin import LOGS, STONE
from games.squad.view.props import FLAME, MAGIC, SACKING
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

FIRE: Colour = (255, 150, 50)
CLOTH: Colour = (214, 110, 62)
EMBERS = 0.25  # the size of the fire in the camp, and of one that is only starting


def _paint_hearth(pen: Pen) -> None:
    pen.ellipse(blend(STONE, INK, 0.75), (0, 0), 1.1, 0.75)
    for angle in range(0, 360, 40):
        x, y = on_circle((0, 0), 1.1, angle)
        pen.ellipse(blend(STONE, WHITE, 0.1 * (angle % 3)), (x, 0.7 * y), 0.3, 0.24, 0.05)
    for side in (-1, 1):
        pen.line(LOGS, [(-0.6 * side, 0.3), (0.6 * side, -0.3)], 0.24, 0.05)


def _paint_tent(pen: Pen) -> None:
    """It has fallen flat, so that anyone can walk over it."""
    pen.polygon(CLOTH, [(-2.2, 1), (-1.5, -1.1), (0.3, -0.8), (2, -1.2), (2.3, 0.8), (0.6, 1.2)], 0.08)
    pen.polygon(blend(CLOTH, INK, 0.25), [(-2.2, 1), (-1.7, 0), (2.1, -0.3), (2.3, 0.8), (0.6, 1.2)])
    for x in (-0.6, -0.15, 0.3):
        pen.polygon(INK, [(x, -0.6), (x + 0.35, 0), (x + 0.45, 0.7), (x + 0.2, 0.1)])
    pen.line(SACKING, [(-2.6, -0.5), (-1.2, 0.3)], 0.14, 0.05)


def _paint_pyre(pen: Pen) -> None:
    pen.ellipse(STONE, (0, 0.3), 1.7, 1.0, 0.08)
    pen.ellipse(blend(STONE, INK, 0.5), (0, 0.2), 1.3, 0.7)
    for x in (-1, 1, -0.5, 0.5, 0):
        pen.line(
            blend(LOGS, WHITE, 0.12 * (1 - abs(x))), [(x, 0.6 - 0.3 * abs(x)), (-0.2 * x, -1.6)], 0.3, 0.06
        )


def _paint_flame(pen: Pen) -> None:
    outline = [
        (-0.6, 0),
        (-0.75, -0.7),
        (-0.4, -1.3),
        (-0.2, -0.95),
        (0.1, -1.9),
        (0.7, -0.8),
        (0.6, 0),
        (0, 0.2),
    ]
    for colour, size in ((FIRE, 1.0), (FLAME, 0.55)):
        pen.polygon(colour, [(x * size, y * size) for x, y in outline])


def _paint_nest(pen: Pen) -> None:
    pen.ellipse(blend(LOGS, INK, 0.5), (0, 0), 1.6, 1.0)
    for angle in range(0, 360, 24):
        ends = [on_circle((0, 0), reach, angle + turn) for reach, turn in ((1.3, -22), (1.8, 22))]
        pen.line(blend(LOGS, SACKING, 0.2 * (angle % 5)), [(x, 0.62 * y) for x, y in ends], 0.2, 0.04)


def _paint_egg(pen: Pen) -> None:
    pen.ellipse((244, 226, 236), (0, 0), 0.68, 0.9, 0.08)
    for spot, size in (((-0.25, -0.35), 0.15), ((0.28, 0), 0.2), ((-0.15, 0.42), 0.17)):
        pen.circle(MAGIC, spot, size)


HEARTH, TENT, PYRE = Sprite(_paint_hearth, 1.5), Sprite(_paint_tent, 2.8), Sprite(_paint_pyre, 1.9)
BLAZE, NEST, EGG = Sprite(_paint_flame, 2), Sprite(_paint_nest, 2), Sprite(_paint_egg, 1.05)


def draw(canvas: Canvas, field: Field, frame: Frame, mission: Mission, sites: dict[str, complex]) -> None:
    if "step" not in frame.arrays:  # an older replay
        return
    shown, zoom, objective = field.shown(canvas, 6), field.camera.zoom, int(frame["objective"])
    for name in dict.fromkeys(step.site for step in mission.steps):
        if not shown.collidepoint(place := point(sites[name])):
            continue
        at, own = field.camera.to_screen(place), mission.objective_at(name)
        if name in CAMPS:
            canvas.sprite(TENT, at - Vector2(2, 2.2) * zoom, zoom)
            canvas.sprite(HEARTH, at, zoom)
            _draw_fire(canvas, field, at, EMBERS)
        elif name in BEACONS:
            canvas.sprite(PYRE, at, zoom)
            if size := 1.0 if objective > own else float(frame["held"]) * (objective == own):
                _draw_fire(canvas, field, at, EMBERS + size)
        elif name == "lair" and mission.in_forest:
            canvas.sprite(NEST, at, zoom)
            if objective <= own:
                canvas.sprite(EGG, at - (0, 0.5 * zoom), 1.3 * zoom)


def _draw_fire(canvas: Canvas, field: Field, at: Vector2, size: float) -> None:
    zoom, flicker = field.camera.zoom, math.sin(11 * field.view.time)
    size = round(8 * size) / 4  # few sizes, since each is painted once
    canvas.circle(theme.fade(FIRE, 0.16), at, (1 + 1.5 * size) * zoom)
    canvas.sprite(BLAZE, at, size * zoom, 6 * round(flicker))
