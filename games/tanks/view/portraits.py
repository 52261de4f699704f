"""The faces of the campaign's rivals. A face is one unit in radius, and its hat reaches about twice as high."""

import functools
from collections.abc import Callable

from games.tanks.campaign.definition import Look
from games.tanks.view.art import FLAME, GLOW, STEEL
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WARN, WHITE, Colour, blend

EDGE = 0.08
RED: Colour = (214, 64, 58)
LEAF: Colour = (70, 168, 92)
PURPLE: Colour = (104, 72, 190)
PINK: Colour = (255, 190, 214)
DARK: Colour = (62, 64, 78)


def _nightcap(pen: Pen) -> None:
    pen.polygon(
        RED, [(-0.85, -0.6), (-0.2, -1.6), (0.6, -1.7), (1.35, -1.1), (0.6, -1.2), (0.85, -0.6)], EDGE
    )
    pen.rect(WHITE, -0.95, -0.82, 1.9, 0.34, 0.17, EDGE)
    pen.circle(WHITE, (1.38, -1.0), 0.24, EDGE)


def _target(pen: Pen) -> None:
    pen.circle(RED, (0, -1.2), 0.66, EDGE)
    pen.circle(WHITE, (0, -1.2), 0.44)
    pen.circle(RED, (0, -1.2), 0.21)


def _bonnet(pen: Pen) -> None:
    pen.line(WHITE, [(0.35, -1.1), (0.8, -1.6), (1.25, -1.65)], 0.26, EDGE)
    pen.ellipse(PURPLE, (0, -1.0), 0.7, 0.45, EDGE)
    pen.ellipse(PURPLE, (0, -0.7), 1.4, 0.22, EDGE)
    pen.circle(PINK, (-0.4, -0.95), 0.22, EDGE)


def _lamp(pen: Pen) -> None:
    pen.ellipse(WARN, (0, -0.9), 0.85, 0.5, EDGE)
    pen.rect(WARN, -1.1, -0.68, 2.2, 0.22, 0.1, EDGE)
    pen.circle(GLOW, (0, -1.05), 0.28, EDGE)


def _bulb(pen: Pen) -> None:
    for angle in (-170, -130, -50, -10):
        pen.line(WARN, [on_circle((0, -1.45), reach, angle) for reach in (0.66, 0.9)], 0.12)
    pen.circle(GLOW, (0, -1.45), 0.44, EDGE)
    pen.rect(blend(STEEL, WHITE, 0.4), -0.24, -1.08, 0.48, 0.32, 0.06, EDGE)


def _lily(pen: Pen) -> None:
    pen.ellipse(LEAF, (0, -0.78), 1.2, 0.26, EDGE)
    for lean in (-0.65, 0.65, 0):
        pen.polygon(PINK, [(-0.3, -0.85), (lean, -1.65 + abs(lean) / 2), (0.3, -0.85)], EDGE)


def _fuse(pen: Pen) -> None:
    pen.line(blend(WARN, INK, 0.3), [(0, -1.1), (0.15, -1.45), (0.55, -1.55)], 0.14, EDGE)
    pen.rect(STEEL, -0.3, -1.18, 0.6, 0.36, 0.06, EDGE)
    pen.polygon(FLAME, [on_circle((0.72, -1.55), 0.2 if i % 2 else 0.45, 30 * i) for i in range(12)])


def _fin(pen: Pen) -> None:
    pen.polygon(FLAME, [(-0.55, -0.75), (-0.1, -1.5), (0.75, -1.75), (0.5, -1.25), (0.6, -0.75)], EDGE)
    for x, y, size in ((-1.15, -0.85, 0.13), (-1.3, -1.35, 0.2)):
        pen.arc(WHITE, (x, y), size, 0, 360, 0.07)


def _wizard(pen: Pen) -> None:
    pen.polygon(PURPLE, [(-0.7, -0.7), (0.15, -1.9), (0.7, -0.7)], EDGE)
    pen.ellipse(PURPLE, (0, -0.68), 1.25, 0.18, EDGE)
    pen.polygon(WARN, [on_circle((0.05, -1.1), 0.12 if i % 2 else 0.28, 36 * i - 90) for i in range(10)])


def _top_hat(pen: Pen) -> None:
    pen.rect(DARK, -0.6, -1.8, 1.2, 1.1, 0.08, EDGE)
    pen.rect(WARN, -0.6, -1.08, 1.2, 0.24)
    pen.rect(DARK, -1.05, -0.8, 2.1, 0.22, 0.1, EDGE)


def _hood(pen: Pen) -> None:
    for side in (-1, 1):
        pen.polygon(DARK, [(side * 1.02, -0.45), (side * 0.95, -1.6), (side * 0.2, -0.95)], EDGE)
    pen.polygon(DARK, [(-1.02, -0.4), (-0.6, -0.98), (0.6, -0.98), (1.02, -0.4), (0, -0.55)], EDGE)


def _helmet(pen: Pen) -> None:
    pen.polygon(WARN, [(-0.18, -1.25), (0, -1.9), (0.18, -1.25)], EDGE)
    pen.ellipse(blend(STEEL, WHITE, 0.3), (0, -0.9), 0.88, 0.45, EDGE)
    pen.rect(STEEL, -1.08, -0.7, 2.16, 0.24, 0.1, EDGE)


def _propeller(pen: Pen) -> None:
    pen.line(WHITE, [(0, -1.1), (0, -1.55)], 0.1, EDGE)
    for side, colour in ((-1, WARN), (1, LEAF)):
        pen.ellipse(colour, (side * 0.45, -1.58), 0.42, 0.13, EDGE)
    pen.ellipse(RED, (0, -0.85), 0.72, 0.34, EDGE)


def _feathers(pen: Pen) -> None:
    for angle, colour in ((-130, WARN), (-50, LEAF), (-90, RED)):
        pen.line(colour, [(0, -0.9), on_circle((0, -0.8), 0.9, angle)], 0.36, EDGE)
    pen.polygon(WARN, [(-0.26, 0.32), (0.26, 0.32), (0, 0.85)], EDGE)


def _crown(pen: Pen) -> None:
    points = [
        (-0.75, -0.65),
        (-0.95, -1.6),
        (-0.42, -1.2),
        (0, -1.8),
        (0.42, -1.2),
        (0.95, -1.6),
        (0.75, -0.65),
    ]
    pen.polygon(WARN, points, EDGE)
    pen.circle(RED, (0, -0.98), 0.17)


_HATS: dict[str, Callable[[Pen], None]] = {
    paint.__name__.removeprefix("_"): paint
    for paint in (
        *(_nightcap, _target, _bonnet, _lamp, _bulb, _lily, _fuse, _fin),
        *(_wizard, _top_hat, _hood, _helmet, _propeller, _feathers, _crown),
    )
}


def _paint_face(pen: Pen, look: Look) -> None:
    skin = blend(look.paint, WHITE, 0.25)
    pen.circle(skin, (0, 0), 1, EDGE)
    for side in (-1, 1):
        eye = (side * 0.42, 0.0)
        if look.eyes == "shut":
            pen.arc(INK, (eye[0], -0.08), 0.26, 20, 160, 0.11)
            continue
        pen.circle(WHITE, eye, 0.3, EDGE / 2)
        pen.circle(INK, (eye[0] - 0.1 * (look.eyes == "sly"), 0.06), 0.14)
        if look.eyes != "wide":
            inner, outer = (-0.04, -0.34) if look.eyes == "angry" else (-0.06, -0.06)
            lid = [(side * 0.08, inner), (side * 0.78, outer)]
            pen.polygon(skin, [*lid, (side * 0.78, -0.4), (side * 0.08, -0.4)])
            pen.line(INK, lid, 0.1)
    if look.eyes in ("angry", "sly"):
        pen.line(INK, [(-0.22, 0.6), (0.26, 0.6 - 0.1 * (look.eyes == "sly"))], 0.1)
    else:
        pen.ellipse(INK, (0, 0.58), 0.15, 0.12)
    _HATS[look.hat](pen)


@functools.cache
def face(look: Look) -> Sprite:
    return Sprite(lambda pen: _paint_face(pen, look), 2.05)


@functools.cache
def portrait(look: Look) -> Sprite:
    """The rival looks out of its tank, which is seen from the front."""

    def paint(pen: Pen) -> None:
        for x in (-1.85, 1.15):
            pen.rect(STEEL, x, 0.7, 0.7, 1.2, 0.2, EDGE)
            for link in range(3):
                pen.rect(blend(STEEL, INK, 0.6), x, 0.95 + 0.3 * link, 0.7, 0.1)
        pen.polygon(blend(look.paint, INK, 0.2), [(-1.1, 0.55), (1.1, 0.55), (1.35, 1.6), (-1.35, 1.6)], EDGE)
        _paint_face(pen, look)
        pen.circle(blend(STEEL, WHITE, 0.4), (0, 1.3), 0.36, EDGE)
        pen.circle(INK, (0, 1.3), 0.2)

    return Sprite(paint, 2.05)
