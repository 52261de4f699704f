"""The sprites of plants and stones, in metres. Most come in a few variants."""

import functools
import random

from games.squad.view.props import MAGIC
from games.ui.graphics.sprites import Pen, Point, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

SNOW: Colour = (236, 243, 250)
NEEDLES: Colour = (38, 104, 84)
TRUNK: Colour = (104, 74, 54)
ROCK: Colour = (138, 134, 134)
STRAW, SEDGE = ((126, 154, 62), (182, 190, 88)), ((70, 124, 76), (116, 162, 92))  # darkest and palest
BRAMBLE: Colour = (42, 66, 58)
THORNS: Colour = (126, 90, 110)
SUNLIGHT: Colour = (214, 236, 140)
CROWNS = ((74, 146, 70), (60, 132, 76), (104, 156, 62), (204, 140, 58))
LINE = 0.08
VARIANTS = 4
FOOT = 2.0  # how far a tree's foot is below the middle of its picture


def paint_crown(pen: Pen, colour: Colour, middle: Point, radius: float, turn: float) -> None:
    """Paints a round mass of leaves, lit from the upper left."""
    tufts = [on_circle((0, 0), 0.58, turn + 360 * i / 7) for i in range(7)]

    def blob(colour: Colour, x: float, y: float, size: float, edge: float = 0) -> None:
        pen.circle(colour, (middle[0] + x * radius, middle[1] + y * radius), size * radius, edge)

    for edge in (LINE, 0):
        for x, y in tufts:
            blob(blend(colour, INK, 0.28), x, y, 0.44, edge)
    for x, y in [*tufts, (0, 0)]:
        blob(colour, 0.75 * x - 0.06, 0.75 * y - 0.1, 0.38)
    for x, y in sorted(tufts, key=sum)[:3]:
        blob(blend(colour, SUNLIGHT, 0.3), 0.62 * x - 0.06, 0.62 * y - 0.1, 0.2)


def paint_pine(pen: Pen, colour: Colour, foot: float, height: float, snowy: bool) -> None:
    pen.rect(TRUNK, -0.26, foot - 1, 0.52, 1, 0.1, LINE)
    for tier in range(3):
        half, low = (0.36 - 0.085 * tier) * height, foot - (0.14 + 0.23 * tier) * height
        tip = (0, low - 0.4 * height)
        hem = [(half * (i / 2 - 1), low + 0.22 * (i % 2)) for i in range(5)]
        pen.polygon(blend(colour, SUNLIGHT, 0.05 * tier), [tip, *hem], LINE)
        pen.polygon(blend(colour, INK, 0.25), [tip, *hem[2:]])
        if snowy:
            cap = [
                (0.74 * x, tip[1] + (0.74 - 0.16 * (i % 2)) * (low - tip[1])) for i, (x, _) in enumerate(hem)
            ]
            pen.polygon(SNOW, [tip, *cap])
            pen.polygon(blend(SNOW, (120, 150, 200), 0.3), [tip, *cap[2:]])


@functools.cache
def tree(variant: int) -> Sprite:
    def paint(pen: Pen) -> None:
        left = [(-0.4, 0), (-0.42, FOOT - 0.5), (-0.85, FOOT + 0.1)]
        pen.polygon(TRUNK, [*left, *((-x, y) for x, y in reversed(left))], LINE)
        paint_crown(pen, CROWNS[variant], (0, -0.9), 2.15, 25 * variant)

    return Sprite(paint, 3.25)


@functools.cache
def pine(variant: int, snowy: bool) -> Sprite:
    colour = blend(NEEDLES, (60, 120, 60), variant / 5)
    return Sprite(lambda pen: paint_pine(pen, colour, FOOT, 4.5 + 0.2 * variant, snowy), 3.25)


@functools.cache
def boulder(variant: int, snowy: bool) -> Sprite:
    rng = random.Random(variant)
    rim = [on_circle((0, 0), rng.uniform(1.35, 1.6), 45 * i + rng.uniform(-14, 14)) for i in range(8)]
    top = [(0.62 * x - 0.18, 0.52 * y - 0.47) for x, y in rim]

    def paint(pen: Pen) -> None:
        pen.polygon(ROCK, rim, LINE)
        pen.polygon(blend(ROCK, INK, 0.35), [rim[7], *rim[:3], top[2], top[1], top[0], top[7]])
        pen.polygon(blend(ROCK, INK, 0.16), [rim[2], rim[3], top[3], top[2]])
        pen.polygon(SNOW if snowy else blend(ROCK, WHITE, 0.22), top)

    return Sprite(paint, 1.8)


@functools.cache
def thicket(variant: int) -> Sprite:
    def paint(pen: Pen) -> None:
        for angle in range(10 * variant, 360, 40):
            thorn = [
                on_circle((0, -0.2), reach, angle + turn) for reach, turn in ((1.6, -8), (2.2, 4), (1.6, 8))
            ]
            pen.polygon(THORNS, thorn, LINE / 2)
        paint_crown(pen, blend(BRAMBLE, (70, 60, 90), variant / 8), (0, -0.2), 1.8, 30 * variant)
        for turn in (70 * variant, 70 * variant + 170):
            vine = [
                on_circle(on_circle((0, -0.2), 0.35, turn), 0.95, turn + bend) for bend in range(-80, 81, 32)
            ]
            pen.line(THORNS, vine, 0.13, LINE / 2)
            for x, y in vine[1:-1]:
                pen.polygon(THORNS, [(x - 0.12, y), (1.35 * x, 1.35 * y - 0.15), (x + 0.12, y + 0.1)])
        for berry in range(variant):
            pen.circle((214, 76, 120), on_circle((0, -0.2), 0.9, 130 * berry + 50 * variant), 0.11)

    return Sprite(paint, 2.5)


@functools.cache
def tall_grass(variant: int, shaded: bool) -> Sprite:
    rng, (dark, pale) = random.Random(variant), SEDGE if shaded else STRAW
    blades = [
        (x / 5 + rng.uniform(-0.05, 0.05), rng.uniform(0.4, 0.95), rng.random())
        for x in (-3, 3, -2, 2, -1, 1, 0)
    ]

    def paint(pen: Pen) -> None:
        for x, tall, light in blades:
            colour, tip = blend(dark, pale, light), (1.5 * x + 0.1, -tall)
            shadow = [(x - 0.17, 0.75), (tip[0], tip[1] - 0.08), (x + 0.22, 0.75)]
            pen.polygon(blend(colour, INK, 0.4), shadow)
            pen.polygon(colour, [(x - 0.15, 0.75), tip, (x + 0.13, 0.75)])

    return Sprite(paint, 1.1)


@functools.cache
def fern(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        for angle in (-165, -15, -130, -50, -90):
            corners = ((0, 0), (0.6, -16), (1.1, 0), (0.6, 16))
            leaf = [on_circle((0, 0.4), far, angle + turn) for far, turn in corners]
            pen.polygon(blend(colour, INK, abs(angle + 90) / 350), leaf)

    return Sprite(paint, 1.15)


@functools.cache
def tuft(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        for lean in (-0.3, 0, 0.3):
            pen.line(colour, [(lean / 3, 0.2), (lean, -0.25 + abs(lean) / 2)], 0.08)

    return Sprite(paint, 0.45)


@functools.cache
def flowers(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        for middle in ((-0.35, 0.1), (0.25, -0.25), (0.3, 0.35)):
            for petal in range(0, 360, 72):
                pen.circle(colour, on_circle(middle, 0.1, petal), 0.07)
            pen.circle((240, 180, 50), middle, 0.06)

    return Sprite(paint, 0.6)


@functools.cache
def pebbles(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        for x, y, size in ((-0.2, 0, 0.3), (0.35, 0.2, 0.18), (0.2, -0.3, 0.12)):
            pen.ellipse(blend(colour, INK, 0.35), (x + 0.03, y + 0.06), size, 0.7 * size)
            pen.ellipse(colour, (x, y), size, 0.65 * size)

    return Sprite(paint, 0.6)


@functools.cache
def toadstools(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        for x, y, size in ((-0.2, -0.05, 0.3), (0.3, 0.15, 0.2)):
            pen.line((226, 216, 196), [(x, y), (x, y + size)], size / 2)
            pen.polygon(colour, [on_circle((x, y), size, angle) for angle in range(180, 361, 30)], 0.03)
            pen.circle(WHITE, (x - size / 3, y - size / 2), size / 6)

    return Sprite(paint, 0.6)


@functools.cache
def ripple(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        pen.line(colour, [(-0.8, 0), (-0.4, -0.1), (0, 0), (0.4, -0.1)], 0.08)
        pen.line(colour, [(0, 0.3), (0.4, 0.22), (0.75, 0.3)], 0.08)

    return Sprite(paint, 0.9)


def _paint_bones(pen: Pen) -> None:
    bone = (222, 212, 190)
    pen.line(bone, [(-0.7, 0.1), (0.7, -0.1)], 0.12, 0.04)
    for x in (-0.4, -0.05, 0.3):
        pen.line(bone, [(x - 0.15, -0.4), (x, -x / 7), (x - 0.08, 0.42)], 0.1, 0.04)


def _paint_sigil(pen: Pen) -> None:
    """Paints the warden's antlers in a ring of thorns."""
    for radius, width in ((6, 0.25), (4.6, 0.12)):
        pen.line(MAGIC, [on_circle((0, 0), radius, angle) for angle in range(0, 361, 6)], width)
    for angle in range(0, 360, 24):
        pen.polygon(
            MAGIC, [on_circle((0, 0), far, angle + turn) for far, turn in ((6, -4), (4.8, 4), (6, 4))]
        )
    for side in (-1, 1):
        for branch in (((0, 3), (0.5, 0.6), (2.2, -0.8), (2.8, -2.4)), ((0.9, 0.3), (0.9, -2.8))):
            pen.line(MAGIC, [(side * x, y) for x, y in branch], 0.25)


SIGIL = Sprite(_paint_sigil, 6.3)
BONES = Sprite(_paint_bones, 0.9)
SHADE = Sprite(lambda pen: pen.ellipse(INK, (0, 0), 1.9, 1.3), 1.9).shadow
