"""The sprites of supplies, bullets, covers and icons. Units are metres, except for the icons."""

import functools

from games.squad.rules import SPITTER, WARDEN
from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

BRASS: Colour = (255, 205, 96)
FLAME: Colour = (255, 236, 170)
HOSTILE: Colour = (255, 96, 84)
SACKING: Colour = (196, 172, 124)
VENOM: Colour = (190, 255, 70)
MAGIC: Colour = (255, 120, 210)
MUZZLE = 1.7  # a bullet shows once it is this far from whoever fired it
BAGS = 8  # in a cover that is as good as new


def _paint_energy(pen: Pen) -> None:
    """A battery."""
    pen.rect(blend(WHITE, INK, 0.2), -0.22, -0.8, 0.44, 0.3, 0.08, 0.07)
    pen.rect((40, 190, 112), -0.54, -0.6, 1.08, 1.36, 0.2, 0.08)
    pen.polygon(
        WHITE, [(0.16, -0.46), (-0.32, 0.18), (-0.04, 0.18), (-0.16, 0.64), (0.32, -0.02), (0.04, -0.02)]
    )


def _paint_ammo(pen: Pen) -> None:
    for x in (-0.42, 0, 0.42):
        pen.polygon(
            BRASS, [(x - 0.15, 0.1), (x - 0.15, -0.45), (x, -0.78), (x + 0.15, -0.45), (x + 0.15, 0.1)], 0.06
        )
    pen.rect((122, 112, 62), -0.72, -0.08, 1.44, 0.68, 0.12, 0.08)
    pen.rect(BRASS, -0.4, 0.18, 0.8, 0.16, 0.05)


def _paint_flash(pen: Pen) -> None:
    for colour, size in (((255, 170, 60), 1.0), (FLAME, 0.6)):
        points = [(0, 0.15), (0.3, 0.55), (0.45, 0.2), (1.3, 0), (0.45, -0.2), (0.3, -0.55), (0, -0.15)]
        pen.polygon(colour, [(x * size, y * size) for x, y in points])


def _paint_swing(pen: Pen) -> None:
    outer = [on_circle((0, 0), 1, angle) for angle in range(-65, 66, 10)]
    pen.polygon(WHITE, [*outer, *((x - 0.3 * (1 - (y / 0.91) ** 2), y) for x, y in reversed(outer))])


def _paint_closed_eye(pen: Pen) -> None:
    pen.circle(INK, (0, 0), 1)
    pen.arc(theme.GOOD, (0, -0.55), 0.75, 35, 145, 0.2)
    for angle in (55, 90, 125):
        pen.line(theme.GOOD, [on_circle((0, -0.55), reach, angle) for reach in (0.75, 1.1)], 0.16)


def _paint_flight(pen: Pen) -> None:
    pen.line(WHITE, [(-0.6, 0.9), (-0.6, -0.8)], 0.16, 0.12)
    pen.polygon(WHITE, [(-0.6, -0.8), (0.1, -0.65), (0.8, -0.8), (0.8, 0.15), (0.1, 0.3), (-0.6, 0.15)], 0.12)


def _paint_marker(pen: Pen) -> None:
    pen.polygon(theme.WARN, [(0, -0.95), (0.75, 0), (0, 0.95), (-0.75, 0)], 0.16)
    pen.polygon(WHITE, [(0, -0.38), (0.3, 0), (0, 0.38), (-0.3, 0)])


def _paint_shield(pen: Pen) -> None:
    pen.polygon(
        SACKING, [(-0.75, -0.7), (0, -0.95), (0.75, -0.7), (0.65, 0.35), (0, 0.95), (-0.65, 0.35)], 0.15
    )


def _paint_skull(pen: Pen) -> None:
    pen.ellipse(theme.TEXT, (0, -0.2), 0.85, 0.75)
    pen.rect(theme.TEXT, -0.45, 0.3, 0.9, 0.6, 0.15)
    for side in (-0.35, 0.35):
        pen.circle(INK, (side, -0.12), 0.24)
        pen.line(INK, [(side / 2.3, 0.6), (side / 2.3, 0.9)], 0.1)


def _paint_brackets(pen: Pen) -> None:
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        pen.line(theme.WARN, [(0.45 * x, 0.9 * y), (0.9 * x, 0.9 * y), (0.9 * x, 0.45 * y)], 0.12, 0.05)


BRACKETS = Sprite(_paint_brackets, 1.1)
ENERGY, AMMO = Sprite(_paint_energy, 0.9), Sprite(_paint_ammo, 0.9)
MUZZLE_FLASH = Sprite(_paint_flash, 1.35)
SWING = Sprite(_paint_swing, 1.05)
CLOSED_EYE = Sprite(_paint_closed_eye, 1.05)
FLIGHT = Sprite(_paint_flight, 1.15)  # a white flag
SHIELD = Sprite(_paint_shield, 1.15)
MARKER = Sprite(_paint_marker, 1.15)
THREAT = Sprite(
    lambda pen: pen.polygon(HOSTILE, [(0.9, 0), (-0.6, 0.8), (-0.25, 0), (-0.6, -0.8)], 0.14), 1.1
)
SKULL = Sprite(_paint_skull, 1.0)
SHADOW = Sprite(lambda pen: pen.ellipse(INK, (0, 0), 1, 0.45)).shadow


@functools.cache
def ground_ring(colour: Colour) -> Sprite:
    def paint(pen: Pen) -> None:
        pen.ellipse(colour, (0, 0), 1, 0.55)
        pen.ellipse(theme.fade(colour, 0.15), (0, 0), 0.88, 0.45)

    return Sprite(paint, 1.05)


@functools.cache
def pointer(colour: Colour) -> Sprite:
    """Paints a round badge with a tip that points to the right, towards something out of sight."""

    def paint(pen: Pen) -> None:
        pen.polygon(colour, [(0.6, -0.7), (1.55, 0), (0.6, 0.7)], 0.07)
        pen.circle(colour, (0, 0), 0.95)
        pen.circle(theme.PANEL, (0, 0), 0.84)

    return Sprite(paint, 1.65)


@functools.cache
def bullet(kind: str) -> Sprite:
    """A friend's bullet is thin and an enemy's is round, so that shape tells them apart as well as colour."""
    thin, round_ = 0.13, 0.27
    looks = {"player": (BRASS, thin), "ally": (BRASS, thin), SPITTER: (VENOM, 0.36), WARDEN: (MAGIC, round_)}
    colour, width = looks.get(kind, (HOSTILE, round_))

    def paint(pen: Pen) -> None:
        pen.polygon(theme.fade(colour, 0.45), [(0, -width), (-1.3, 0), (0, width)])
        pen.ellipse(colour, (0, 0), 0.38, width + 0.03, 0.05)  # outlined, to show on snow
        pen.ellipse(WHITE, (0.05, 0), 0.18, width * 0.55)

    return Sprite(paint, 1.35)


@functools.cache
def sandbags(count: int) -> Sprite:
    """Paints a ring of sandbags, one unit in radius. Bags go missing as the cover wears out."""

    def paint(pen: Pen) -> None:
        left = (2, 6, 0, 4, 1, 5, 3, 7)[:count]
        for place in sorted(left, key=lambda place: on_circle((0, 0), 1, 45 * place)[1]):
            ends = [on_circle((0, 0), 0.92, 45 * place + side) for side in (-12, 12)]
            pen.line(blend(SACKING, INK, 0.4), [(x, y + 0.1) for x, y in ends], 0.34, 0.05)
            pen.line(SACKING, ends, 0.32)

    return Sprite(paint, 1.3)
