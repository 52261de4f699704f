"""Tanks, shells, kits and obstacles. Units are metres."""

import functools
import random

from games.ui.graphics import theme
from games.ui.graphics.emblems import paint_emblem, team_colour
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

STEEL: Colour = (58, 62, 70)
WOOD: Colour = (166, 120, 68)
CONCRETE: Colour = (112, 120, 132)
STONE: Colour = (146, 132, 118)
CHARRED: Colour = (48, 44, 44)
FLAME: Colour = (255, 170, 60)
GLOW: Colour = (255, 240, 190)
EDGE = 0.08
TREAD_PHASES = 3
HULL_REACH, BARREL_REACH = 1.78, 2.04  # from the middle to a corner, and to the muzzle


def _paint_hull(pen: Pen, body: Colour, tread: Colour, phase: int) -> None:
    for side in (-1.12, 0.58):
        pen.rect(tread, -1.35, side, 2.7, 0.54, 0.18, EDGE)
        for link in range(7):
            x = -1.22 + (link + phase / TREAD_PHASES) * 0.345
            pen.rect(blend(tread, INK, 0.6), x, side, 0.11, 0.54)
    pen.polygon(
        blend(body, INK, 0.25),
        [(-1.2, -0.74), (1.0, -0.74), (1.3, -0.42), (1.3, 0.42), (1.0, 0.74), (-1.2, 0.74)],
        EDGE,
    )
    pen.polygon(body, [(0.75, -0.6), (0.95, -0.6), (1.18, -0.36), (1.18, 0.36), (0.95, 0.6), (0.75, 0.6)])
    for vent in range(3):
        pen.rect(blend(body, INK, 0.6), -1.1 + vent * 0.16, -0.45, 0.08, 0.9)


@functools.cache
def hull(paint: Colour, phase: int) -> Sprite:
    return Sprite(lambda pen: _paint_hull(pen, paint, STEEL, phase), 1.55)


@functools.cache
def turret(team: int) -> Sprite:
    colour = team_colour(team)

    def paint(pen: Pen) -> None:
        pen.rect(blend(colour, WHITE, 0.2), -0.68, -0.56, 1.3, 1.12, 0.42, EDGE)
        paint_emblem(pen, team, blend(colour, INK, 0.72), (-0.05, 0), 0.36)

    return Sprite(paint, 1.0)


def _paint_barrel(pen: Pen) -> None:
    pen.rect(blend(STEEL, WHITE, 0.45), 0.3, -0.13, 1.5, 0.26, 0, EDGE)
    pen.rect(blend(STEEL, WHITE, 0.25), 1.62, -0.19, 0.34, 0.38, 0.06, EDGE)


def _paint_wreck(pen: Pen) -> None:
    _paint_hull(pen, CHARRED, blend(CHARRED, INK, 0.3), 0)
    pen.circle(INK, (-0.05, 0), 0.52)
    pen.circle((120, 52, 24), (0, 0.05), 0.22)


def _paint_shell(pen: Pen) -> None:
    pen.polygon((*FLAME, 110), [(0, -0.2), (0, 0.2), (-1.5, 0)])
    pen.ellipse(GLOW, (0, 0), 0.36, 0.2, 0.05)


def _paint_flash(pen: Pen) -> None:
    for colour, size in ((FLAME, 1.0), (GLOW, 0.6)):
        spikes = [(0, 0), (0.35, -0.7), (0.55, -0.25), (1.6, 0), (0.55, 0.25), (0.35, 0.7)]
        pen.polygon(colour, [(x * size, y * size) for x, y in spikes])


def _paint_kit(pen: Pen) -> None:
    pen.rect((236, 240, 236), -0.75, -0.62, 1.5, 1.24, 0.2, EDGE)
    pen.rect((30, 168, 100), -0.15, -0.44, 0.3, 0.88, 0.05)
    pen.rect((30, 168, 100), -0.44, -0.15, 0.88, 0.3, 0.05)


def _paint_crate(pen: Pen, x: float, y: float, side: float, wood: Colour) -> None:
    dark, rim = blend(wood, INK, 0.3), side * 0.13
    pen.rect(wood, x, y, side, side, 0.06, EDGE)
    pen.rect(dark, x + rim, y + rim, side - 2 * rim, side - 2 * rim)
    for plank in range(1, 4):
        pen.rect(blend(wood, INK, 0.5), x + rim, y + rim + plank * (side - 2 * rim) / 4, side - 2 * rim, 0.04)
    pen.line(wood, [(x + rim, y + rim), (x + side - rim, y + side - rim)], rim)
    pen.rect(blend(wood, WHITE, 0.25), x, y, side, 0.07)


@functools.cache
def obstacle(symbol: str, variant: int) -> Sprite:
    """The sprite covers one tile, which is three metres across."""

    def paint(pen: Pen) -> None:
        rng = random.Random(variant)
        if symbol == "=" and variant % 2:
            _paint_crate(pen, -1.42, -1.42, 2.84, blend(WOOD, INK, rng.uniform(0, 0.15)))
        elif symbol == "=":
            for x, y in ((-1.42, -1.42), (0.04, -1.42), (-1.42, 0.04), (0.04, 0.04)):
                _paint_crate(pen, x, y, 1.38, blend(WOOD, (110, 128, 84), rng.choice((0, 0, 0.8))))
        elif symbol == "%":
            pen.rect(blend(STONE, INK, 0.5), -1.42, -1.42, 2.84, 2.84, 0.3, EDGE)
            for x, y in rng.sample([(x, y) for x in (-0.88, 0, 0.88) for y in (-0.88, 0, 0.88)], 9):
                corners = [
                    on_circle((x, y), rng.uniform(0.48, 0.66), 60 * i + rng.uniform(0, 40)) for i in range(6)
                ]
                tint = (104, 132, 88) if rng.random() < 0.15 else INK
                pen.polygon(
                    blend(STONE, tint, rng.uniform(0, 0.3) if tint == INK else 0.7), corners, EDGE / 2
                )
        else:
            face = blend(CONCRETE, INK, rng.uniform(0, 0.08))
            pen.rect(blend(face, INK, 0.35), -1.46, -1.46, 2.92, 2.92, 0.08, EDGE / 2)
            pen.polygon(blend(face, WHITE, 0.18), [(-1.44, -1.44), (1.44, -1.44), (-1.44, 1.44)])
            pen.rect(face, -1.22, -1.22, 2.44, 2.44, 0.06)
            for angle in (45, 135, 225, 315):
                pen.circle(blend(face, INK, 0.35), on_circle((0, 0), 1.3, angle), 0.08)

    return Sprite(paint, 1.55)


BARREL = Sprite(_paint_barrel, 2.1)
WRECK = Sprite(_paint_wreck, 1.55)
SHELL = Sprite(_paint_shell, 1.6)
MUZZLE_FLASH = Sprite(_paint_flash, 1.7)
KIT = Sprite(_paint_kit, 0.9)
SCORCH = Sprite(lambda pen: pen.circle(INK, (0, 0), 0.7), 1.4, (*theme.INK, 70), 0.3)
