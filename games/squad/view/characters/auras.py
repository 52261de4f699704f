"""The comic-strip symbols, such as stars or a storm cloud, that show an emotion round someone's head."""

import functools
import math

from pygame import Vector2

from games.squad.view import props
from games.squad.view.characters.faces import TEAR, paint_heart
from games.squad.view.expressions import Expression
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend


def _sparkle(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [on_circle((0, 0), 0.3 if i % 2 else 1, 45 * i) for i in range(8)], 0.06)


def _star(pen: Pen, colour: Colour) -> None:
    pen.polygon(colour, [on_circle((0, 0), 0.42 if i % 2 else 0.9, 36 * i - 90) for i in range(10)], 0.1)


def _puff(pen: Pen, colour: Colour) -> None:
    for edge in (0.1, 0):
        for centre, radius in (((-0.55, 0), 0.36), ((-0.05, -0.2), 0.5), ((0.52, -0.02), 0.38)):
            pen.circle(colour, centre, radius, edge)


def _storm(pen: Pen, colour: Colour) -> None:
    bolt = [(0.15, 0.2), (-0.25, 0.65), (0, 0.65), (-0.15, 1.05), (0.35, 0.5), (0.1, 0.5)]
    pen.polygon(props.BRASS, bolt, 0.06)
    _puff(pen, blend(colour, INK, 0.2))


def _rain(pen: Pen, colour: Colour) -> None:
    for x in (-0.5, 0, 0.5):
        pen.line(TEAR, [(x, 0.55), (x - 0.12, 0.95)], 0.15, 0.05)
    _puff(pen, blend(colour, INK, 0.2))


def _crown(pen: Pen, colour: Colour) -> None:
    points = [(-0.7, 0.5), (-0.85, -0.5), (-0.35, -0.05), (0, -0.7), (0.35, -0.05), (0.85, -0.5), (0.7, 0.5)]
    pen.polygon(props.BRASS, points, 0.1)
    pen.circle(colour, (0, 0.17), 0.16, 0.05)


def _vein(pen: Pen, colour: Colour) -> None:
    for ink, width in ((INK, 0.42), (colour, 0.24)):
        for corner in range(45, 360, 90):
            pen.arc(ink, on_circle((0, 0), 1.0, corner), 0.52, corner + 125, corner + 235, width)


def _drop(pen: Pen, colour: Colour) -> None:
    pen.polygon(TEAR, [(0, -0.9), *(on_circle((0, 0.3), 0.55, angle) for angle in range(-25, 206, 23))], 0.12)
    pen.circle(WHITE, (-0.15, 0.3), 0.14)


def _heart(pen: Pen, colour: Colour) -> None:
    paint_heart(pen, colour, 0, 0, 0.9, 0.12)


_AURAS = {  # its picture, and how it moves
    "joy": (_sparkle, "orbit"),
    "hope": (_star, "hover"),
    "relief": (_puff, "rise"),
    "pride": (_crown, "hover"),
    "fondness": (_heart, "rise"),
    "contempt": (_storm, "hover"),
    "anger": (_vein, "throb"),
    "fear": (_drop, "spray"),
    "sorrow": (_rain, "hover"),
    "shame": (_drop, "throb"),
}


@functools.cache
def emblem(expression: Expression) -> Sprite:
    return Sprite(lambda pen: _AURAS[expression.name][0](pen, expression.colour), 1.2)


def draw(canvas: Canvas, expression: Expression, head: Vector2, size: float, time: float) -> None:
    """`size` is the head's radius, in points."""
    sprite, motion = emblem(expression), _AURAS[expression.name][1]
    if motion == "hover":
        canvas.sprite(sprite, head + Vector2(1.4, -1 + 0.1 * math.sin(3 * time)) * size, 0.7 * size)
    elif motion == "throb":
        canvas.sprite(sprite, head + Vector2(1.1, -0.8) * size, (0.52 + 0.12 * (time % 0.5 < 0.2)) * size)
    for third in (0, 1 / 3, 2 / 3):
        if motion == "orbit":
            way = Vector2(1, 0).rotate(115 * time + 360 * third)
            at = head + Vector2(1.55 * way.x, 1.2 * way.y) * size
            canvas.sprite(sprite, at, 0.4 * size, opacity=0.8 - way.y / 2)
        elif motion == "rise":
            age = (0.6 * time + third) % 1
            drift = Vector2(1.3 + 0.3 * math.sin(9 * age + 6 * third), 0.4 - 2.2 * age)
            canvas.sprite(sprite, head + drift * size, 0.4 * size, opacity=3 * (1 - age))
        elif motion == "spray":
            age, side = (1.6 * time + third) % 1, 1 if third else -1
            leap = Vector2(side * (1 + 0.9 * age), -0.6 - 2 * age * (0.7 - age) - 0.6 * third)
            canvas.sprite(sprite, head + leap * size, 0.3 * size, opacity=3 * (1 - age))
