"""The looks that an arena's map can ask for: its floor, its walls, and what `=` and `%` are."""

import random
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from games.squad.view import flora
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

STONE, MOSS, MASONRY, LEAVES = (58, 70, 82), (52, 84, 72), (126, 136, 152), (46, 112, 84)
PLATE, BRICK, HAZARD, MELT = (62, 54, 60), (150, 92, 76), (214, 170, 48), (255, 140, 40)
DRIFT, ICE, PACK_ICE = (132, 158, 188), (96, 146, 186), (176, 214, 236)


class Look(NamedTuple):
    floor: Colour
    wall: Colour
    paint_floor: Callable[[Canvas, random.Random], None]  # on a canvas in metres
    crates: Sprite
    tree: Sprite


def _crates(wood: Colour, snowy: bool = False) -> Sprite:
    def paint(pen: Pen) -> None:
        pen.rect(blend(wood, INK, 0.45), -1.42, -1.42, 2.84, 2.84, 0.12, 0.07)
        pen.rect(wood, -1.42, -1.42, 2.84, 2.1, 0.12)
        pen.rect(blend(wood, INK, 0.25), -1.12, -1.14, 2.24, 1.54)
        for slant in (-1, 1):
            pen.line(blend(wood, WHITE, 0.08), [(-1.05 * slant, -1.08), (1.05 * slant, 0.34)], 0.26)
        for x in (-0.7, 0, 0.7):
            pen.line(blend(wood, INK, 0.65), [(x, 0.78), (x, 1.36)], 0.06)
        if snowy:
            pen.rect(flora.SNOW, -1.42, -1.42, 2.84, 1.1, 0.3)

    return Sprite(paint, 1.55)


def _paint_planter(pen: Pen) -> None:
    pen.rect(blend(MASONRY, INK, 0.5), -1.44, -1.44, 2.88, 2.88, 0.3, 0.06)
    pen.rect(blend(MASONRY, INK, 0.15), -1.44, -1.44, 2.88, 2.5, 0.3)
    flora.paint_crown(pen, LEAVES, (0, -0.4), 1.5, 20)


def _paint_vat(pen: Pen) -> None:
    iron = (104, 108, 122)
    pen.rect(blend(iron, INK, 0.35), -1.42, -0.6, 2.84, 2.0, 0.7, 0.07)
    pen.rect(HAZARD, -1.42, 0.55, 2.84, 0.22)
    pen.ellipse(iron, (0, -0.5), 1.42, 1.0, 0.07)
    pen.ellipse((200, 64, 30), (0, -0.5), 1.14, 0.74, 0.05)
    pen.ellipse(MELT, (0, -0.44), 0.98, 0.6)
    for x, y, radius in ((-0.35, -0.55, 0.24), (0.4, -0.3, 0.15), (0.25, -0.75, 0.1)):
        pen.circle((255, 228, 130), (x, y), radius)


def _paint_fir(pen: Pen) -> None:
    pen.ellipse(blend(DRIFT, WHITE, 0.45), (0, 0.2), 1.55, 1.35)
    flora.paint_pine(pen, flora.NEEDLES, 1.2, 3.9, snowy=True)


def _spots(metres: Canvas, rng: random.Random, area: float) -> list[Vector2]:
    """Returns one random point for each `area` square metres of floor."""
    count = int(metres.width * metres.height / area) + 1
    return [Vector2(rng.uniform(0, metres.width), rng.uniform(0, metres.height)) for _ in range(count)]


def _vary(colour: Colour, rng: random.Random) -> Colour:
    return blend(colour, rng.choice((INK, WHITE)), rng.uniform(0, 0.03))


def _paint_flagstones(metres: Canvas, rng: random.Random) -> None:
    """Paints staggered slabs, which are greener round a few damp spots."""
    metres.fill(blend(STONE, INK, 0.22))
    slab, damp, tufts = Vector2(2, 1.5), _spots(metres, rng, 170), []
    for row in range(int(metres.height / slab.y)):
        for column in range(int(metres.width / slab.x)):
            corner = Vector2((column + row % 2 / 2) * slab.x, row * slab.y)
            mossy = max(0.0, 1 - min(map(corner.distance_to, damp)) / 6) * rng.uniform(0.7, 1.6)
            colour = _vary(blend(STONE, MOSS, min(mossy, 1)), rng)
            metres.fill(colour, FRect(corner, slab).inflate(-0.07, -0.07))
            if rng.random() < 0.02 + 0.5 * mossy:
                tufts.append(corner)
    for tuft in tufts:
        metres.sprite(flora.tuft(blend(MOSS, (150, 200, 120), 0.3)), tuft, 1)


def _paint_plates(metres: Canvas, rng: random.Random) -> None:
    """Paints riveted steel plates. A few have a glowing grating or warning stripes."""
    metres.fill(blend(PLATE, INK, 0.4))
    for y in range(0, int(metres.height), 3):
        for x in range(0, int(metres.width), 3):
            plate, kind = FRect(x, y, 3, 3).inflate(-0.1, -0.1), rng.random()
            metres.fill(_vary(PLATE, rng), plate)
            rivets = plate.inflate(-0.5, -0.5)
            for rivet in (rivets.topleft, rivets.topright, rivets.bottomleft, rivets.bottomright):
                metres.circle(blend(PLATE, WHITE, 0.12), rivet, 0.07)
            for bar in range(5) if kind < 0.13 else ():
                if kind < 0.08:
                    metres.fill(blend(PLATE, MELT, 0.22), (x + 0.6, y + 0.6 + 0.4 * bar, 1.8, 0.18))
                else:
                    stripe = [(0, 0.4), (0.25, 0), (0.5, 0), (0.25, 0.4)]
                    corners = [(x + 0.3 + 0.48 * bar + across, y + 2.2 + down) for across, down in stripe]
                    metres.polygon(blend(PLATE, HAZARD, 0.35), corners)
    for spot in _spots(metres, rng, 120):
        for _ in range(3):  # oil
            centre = spot + Vector2(0.6, 0).rotate(rng.uniform(0, 360))
            metres.circle((*INK, 36), centre, rng.uniform(0.4, 0.9))


def _paint_snowfield(metres: Canvas, rng: random.Random) -> None:
    """Paints snow, with patches of bare ice."""
    metres.fill(DRIFT)
    for spot in _spots(metres, rng, 9):
        metres.circle((*rng.choice((WHITE, ICE)), 16), spot, rng.choice((1.5, 2.2, 3)))
    for spot in _spots(metres, rng, 260):
        shore = [Vector2(on_circle((0, 0), rng.uniform(2.6, 4), angle)) for angle in range(0, 360, 36)]
        for colour, size in ((blend(DRIFT, WHITE, 0.25), 1.08), (ICE, 1)):
            metres.polygon(colour, [spot + Vector2(1.3 * x, 0.8 * y) * size for x, y in shore])
        for crack in shore[::3]:
            points = [spot, spot + crack.rotate(20) * 0.35, spot + crack * 0.7]
            metres.line(blend(ICE, WHITE, 0.3), points, 0.05)
    for spot in _spots(metres, rng, 30):
        metres.sprite(flora.ripple(blend(DRIFT, WHITE, 0.3)), spot, 1)


_PLANTER, _VAT, _FIR = Sprite(_paint_planter, 2.1), Sprite(_paint_vat, 1.65), Sprite(_paint_fir, 2.9)
LOOKS = {
    "courtyard": Look(STONE, MASONRY, _paint_flagstones, _crates((164, 118, 72)), _PLANTER),
    "foundry": Look(PLATE, BRICK, _paint_plates, _crates((70, 124, 150)), _VAT),
    "glacier": Look(DRIFT, PACK_ICE, _paint_snowfield, _crates((140, 104, 76), snowy=True), _FIR),
}
