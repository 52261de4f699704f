"""The six characters: heads, bodies and guns. A head is one unit in radius."""

import functools

from games.engine.frame import Frame
from games.squad.rules import ALLY, FRIENDS, PLAYER, SEATS
from games.squad.traits import NEUTRAL
from games.ui import theme
from games.ui.sprites import Pen, Sprite, on_circle
from games.ui.theme import INK, WHITE, Colour, blend

PALETTE = (0, 2, 5, 1, 3, 4)  # each seat's number among the team colours
COLOURS = tuple(theme.TEAMS[number] for number in PALETTE)
INKS = tuple(blend(colour, WHITE, 0.25) for colour in COLOURS)  # light enough to write with
FEELING_COLOURS: dict[str, Colour] = {"contento": (255, 208, 84), "desprecio": (186, 140, 255)}
DOWN = "down"

SKINS: dict[int, Colour] = {PLAYER: (236, 188, 148), ALLY: (250, 214, 178)}
STEEL: Colour = (74, 82, 100)
EYE_GLOW: Colour = (255, 70, 70)
EDGE = 0.1
MUZZLES = (1.75, 1.75, 1.5, 1.8, 2.6, 1.4)  # how far each gun reaches


def feeling_of(frame: Frame, agent: int) -> str:
    emotions = frame.thoughts[agent].get("emotions", ())
    return next((emotion["name"] for emotion in emotions if emotion["active"]), NEUTRAL)


def face_of(frame: Frame, agent: int) -> str:
    if not frame["energy"][agent]:
        return DOWN
    return "contento" if frame["cheer_ticks"][agent] else feeling_of(frame, agent)


@functools.cache
def head(agent: int, face: str = NEUTRAL, glance: int = 0) -> Sprite:
    """`glance` is -1, 0 or 1: it looks left, ahead or right."""
    if agent in FRIENDS:
        return Sprite(lambda pen: _paint_friend(pen, agent, face, 0.14 * glance), 1.35)
    return Sprite(lambda pen: _ROBOTS[SEATS[agent]](pen, COLOURS[agent], 0.16 * glance), 1.9)


def _paint_friend(pen: Pen, agent: int, face: str, shift: float) -> None:
    colour, skin = COLOURS[agent], SKINS[agent]
    if face in ("desprecio", DOWN):
        skin = blend(skin, FEELING_COLOURS["desprecio"] if face == "desprecio" else (170, 190, 200), 0.4)
    pen.ellipse(skin, (0, 0.05), 1, 0.92, EDGE)
    _FACES.get(face, _paint_neutral)(pen, shift, skin)
    dome = [on_circle((0, -0.12), 1.06, angle) for angle in range(200, 341, 10)]
    pen.polygon(colour, dome, EDGE)
    pen.line(blend(colour, INK, 0.35), [(-1.04, -0.48), (1.04, -0.48)], 0.17, EDGE / 2)
    if agent == PLAYER:
        pen.polygon(WHITE, [(shift - 0.3, -0.68), (shift, -1.02), (shift + 0.3, -0.68), (shift, -0.8)])
    else:
        for side in (-0.27, 0.27):  # goggles, pushed up
            pen.circle((205, 240, 255), (shift + side, -0.82), 0.19, 0.07)


def _paint_neutral(pen: Pen, x: float, skin: Colour) -> None:
    for side in (-0.38, 0.38):
        pen.ellipse(INK, (x + side, 0.03), 0.13, 0.19)
        pen.circle(WHITE, (x + side + 0.03, -0.04), 0.05)
    pen.line(INK, [(x - 0.2, 0.54), (x + 0.2, 0.54)], 0.1)


def _paint_contento(pen: Pen, x: float, skin: Colour) -> None:
    for side in (-1, 1):
        pen.ellipse((255, 140, 130), (x / 2 + 0.68 * side, 0.3), 0.18, 0.12)
        pen.arc(INK, (x + 0.38 * side, 0.06), 0.2, 190, 350, 0.12)
    pen.polygon(INK, [on_circle((x, 0.3), 0.46, angle) for angle in range(0, 181, 15)])
    pen.rect(WHITE, x - 0.33, 0.35, 0.66, 0.13)
    pen.ellipse((255, 110, 110), (x, 0.64), 0.2, 0.09)


def _paint_desprecio(pen: Pen, x: float, skin: Colour) -> None:
    """A sidelong look from under the lids, and one corner of the lip raised."""
    for side in (-1, 1):
        eye = x + 0.4 * side
        pen.ellipse(WHITE, (eye, 0.06), 0.25, 0.2, 0.04)
        pen.circle(INK, (eye + 0.1, 0.11), 0.11)
        lid = [(eye + 0.33 * side, -0.14), (eye - 0.3 * side, 0.06)]
        pen.polygon(skin, [*lid, (eye - 0.3 * side, -0.3), (eye + 0.33 * side, -0.3)])
        pen.line(INK, lid, 0.13)
    pen.line(INK, [(x - 0.3, 0.68), (x - 0.1, 0.58), (x + 0.2, 0.48), (x + 0.36, 0.58)], 0.11)


def _paint_down(pen: Pen, x: float, skin: Colour) -> None:
    for side in (-0.38, 0.38):
        for slant in (-0.15, 0.15):
            pen.line(INK, [(side - 0.15, 0.03 - slant), (side + 0.15, 0.03 + slant)], 0.1)
    pen.ellipse(INK, (0, 0.57), 0.2, 0.16)


_FACES = {"contento": _paint_contento, "desprecio": _paint_desprecio, DOWN: _paint_down}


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


_ROBOTS = {"brute": _paint_brute, "gunner": _paint_gunner, "sniper": _paint_sniper, "scout": _paint_scout}


@functools.cache
def body(agent: int, stride: int = 0) -> Sprite:
    """`stride` is -1, 0 or 1: the left foot is up, neither, or the right."""
    cloth = blend(COLOURS[agent], INK if agent in FRIENDS else STEEL, 0.25 if agent in FRIENDS else 0.55)

    def paint(pen: Pen) -> None:
        for side in (-1, 1):
            pen.ellipse(
                blend(STEEL, INK, 0.3), (0.36 * side, 0.72 - 0.22 * (stride == side)), 0.28, 0.22, EDGE
            )
        pen.rect(cloth, -0.66, -0.5, 1.32, 1.05, 0.35, EDGE)
        pen.rect(blend(cloth, INK, 0.5), -0.66, 0.18, 1.32, 0.16)

    return Sprite(paint, 1.1)


@functools.cache
def gun(agent: int, flipped: bool) -> Sprite:
    """It points right, from the hands at (0, 0). One that will point left is `flipped`, to keep its grip down."""
    down, muzzle = -1 if flipped else 1, MUZZLES[agent]
    bore = 0.34 if SEATS[agent] == "brute" else 0.17

    def paint(pen: Pen) -> None:
        pen.line((150, 158, 176), [(0.9, 0), (muzzle - bore / 2, 0)], bore, 0.07)
        pen.line(STEEL, [(0.85, 0), (0.8, 0.38 * down)], 0.2, 0.07)
        pen.rect(STEEL, 0.15, -0.17, 1.0, 0.34, 0.1, 0.07)
        pen.rect(COLOURS[agent], 0.55, -0.07, 0.45, 0.14, 0.05)
        if SEATS[agent] == "sniper":
            pen.line(EYE_GLOW, [(0.7, -0.3 * down), (1.15, -0.3 * down)], 0.15, 0.07)
        pen.circle(SKINS.get(agent, STEEL), (0.4, 0.2 * down), 0.2, 0.07)

    return Sprite(paint, muzzle + 0.15)


@functools.cache
def scrap(agent: int) -> Sprite:
    """What is left of a robot."""
    rust = blend(COLOURS[agent], INK, 0.55)

    def paint(pen: Pen) -> None:
        pen.line(STEEL, [(-1.1, 0.55), (0.2, 0.75)], 0.22, 0.07)
        pen.polygon(rust, [(-0.8, 0.3), (-0.6, -0.45), (0.45, -0.3), (0.55, 0.45)], EDGE)
        pen.polygon(STEEL, [(0.6, 0.6), (0.85, 0.05), (1.2, 0.5)], EDGE)
        pen.line(INK, [(-0.4, -0.05), (0.15, 0.05)], 0.16)

    return Sprite(paint, 1.4)
