"""The expedition's creatures, part by part."""

import functools
from collections.abc import Callable, Sequence

from pygame import Vector2

from games.squad.view.characters.faces import paint_cross
from games.squad.view.characters.limbs import LINE, Part, Parts, foot, limb
from games.squad.view.characters.rigs import rigs
from games.squad.view.props import MAGIC
from games.ui.graphics.sprites import Pen, Point, Sprite, on_circle
from games.ui.graphics.theme import INK, WHITE, Colour, blend

FUR, PALE_FUR = (128, 138, 160), (214, 220, 230)
HIDE, BRISTLE, SNOUT = (150, 96, 62), (74, 48, 40), (226, 150, 138)
SCALES, BELLY, FRILL = (176, 204, 58), (244, 236, 160), (244, 110, 52)
BARK, LICHEN = (112, 84, 72), (96, 150, 78)
IVORY, AMBER = (250, 242, 216), (255, 206, 60)
HUES = {"wolf": FUR, "boar": HIDE, "spitter": SCALES, "warden": BARK}


@functools.cache
def parts_of(kind: str, down: bool) -> Parts:
    paint, extent = _HEADS[kind]
    under, over = _BODIES[kind]()
    return (*under, Part("head", Sprite(lambda pen: paint(pen, down), extent)), *over)


def _part(bone: str, extent: float, paint: Callable[[Pen], None], along: float = 0.5) -> Part:
    return Part(bone, Sprite(paint, extent), along)


def _shape(bone: str, extent: float, colour: Colour, points: Sequence[Point]) -> Part:
    return _part(bone, extent, lambda pen: pen.polygon(colour, points, LINE))


def _legs(kind: str, side: str, width: float, toes: Colour) -> Parts:
    skeleton, colour = rigs()[kind].skeleton, HUES[kind]
    return tuple(
        part
        for upper, lower in (("thigh", "shin"), ("foreleg", "paw"))
        for part in (
            limb(skeleton, side + upper, colour, 1.5 * width),
            limb(skeleton, side + lower, colour, width, foot(toes, width)),
        )
    )


def _spikes(pen: Pen, colour: Colour, roots: Sequence[Point], size: float, lean: float = -0.4) -> None:
    for x, y in roots:
        pen.polygon(colour, [(x - size / 2, y), (x + lean * size, y - size), (x + size / 2, y)], LINE)


def _eye(pen: Pen, x: float, y: float, size: float, colour: Colour, down: bool) -> None:
    if down:
        paint_cross(pen, x, y, size)
        return
    pen.circle(colour, (x, y), size, LINE / 2)
    pen.ellipse(INK, (x + 0.25 * size, y), 0.35 * size, 0.7 * size)
    pen.line(INK, [(x - 1.3 * size, y - 1.3 * size), (x + 1.3 * size, y - 0.5 * size)], 0.08)


@functools.cache
def _wolf() -> tuple[Parts, Parts]:
    def body(pen: Pen) -> None:
        mane = [(0.1, -0.62), (0.3, -0.52), (0.4, -0.76), (0.95, -0.6)]
        back = [(-1.0, -0.1), (-0.8, -0.38), (0, -0.42), *mane]
        pen.polygon(FUR, [*back, (1.1, 0), (0.8, 0.46), (0.2, 0.42), (-0.3, 0.22), (-0.9, 0.26)], LINE)
        pen.polygon(blend(FUR, INK, 0.3), [*back[1:], (0.5, -0.3), (0.2, -0.1), (0, -0.22), (-0.4, -0.1)])
        pen.polygon(PALE_FUR, [(1.08, 0), (0.8, 0.44), (0.5, 0.42), (0.75, -0.1)])

    def tail(pen: Pen) -> None:
        pen.polygon(
            FUR, [(0.55, -0.14), (0, -0.26), (-0.45, -0.1), (-0.7, 0.22), (-0.1, 0.24), (0.55, 0.06)], LINE
        )
        pen.polygon(PALE_FUR, [(-0.36, -0.13), (-0.45, -0.1), (-0.68, 0.21), (-0.22, 0.23)])

    jaw = _shape("jaw", 0.55, PALE_FUR, [(-0.35, -0.08), (0.38, -0.04), (0.3, 0.08), (-0.3, 0.16)])
    under = (*_legs("wolf", "far_", 0.22, PALE_FUR), _part("tail", 0.85, tail), _part("hips", 1.25, body))
    return (*under, *_legs("wolf", "", 0.22, PALE_FUR), jaw), ()


def _wolf_head(pen: Pen, down: bool) -> None:
    _spikes(pen, blend(FUR, INK, 0.3), [(-0.12, -0.3)], 0.48, 0)
    _spikes(pen, FUR, [(-0.46, -0.26)], 0.52, -0.2)
    pen.polygon(WHITE, [(0.26, 0.14), (0.34, 0.36), (0.42, 0.14)], LINE / 2)
    cheek = [(-0.5, 0.38), (-0.86, 0.3), (-0.7, 0.1), (-0.9, -0.04), (-0.66, -0.3)]
    pen.polygon(FUR, [*cheek, (-0.1, -0.42), (0.16, -0.18), (0.62, -0.08), (0.56, 0.16), (-0.15, 0.18)], LINE)
    pen.polygon(PALE_FUR, [(-0.5, 0.36), (-0.4, 0.06), (0.58, 0.04), (0.55, 0.15), (-0.15, 0.17)])
    pen.circle(INK, (0.6, -0.04), 0.11)
    _eye(pen, -0.12, -0.14, 0.12, AMBER, down)


@functools.cache
def _boar() -> tuple[Parts, Parts]:
    def body(pen: Pen) -> None:
        _spikes(pen, BRISTLE, [(x / 10, -0.92 + 0.2 * (x / 10 - 0.3) ** 2) for x in range(-8, 9, 3)], 0.46)
        pen.ellipse(HIDE, (0, -0.24), 1.3, 0.8, LINE)
        pen.ellipse(blend(HIDE, BRISTLE, 0.45), (0.25, -0.62), 0.85, 0.36)
        for x in (-0.75, -0.45):
            pen.line(blend(HIDE, IVORY, 0.3), [(x, -0.55), (x - 0.12, -0.2)], 0.09)

    tail = _part(
        "tail", 0.6, lambda pen: pen.line(BRISTLE, [(0.2, 0), (-0.3, -0.1), (-0.4, 0.25)], 0.12, 0.04)
    )
    under = (*_legs("boar", "far_", 0.3, BRISTLE), tail, _part("hips", 1.5, body))
    return (*under, *_legs("boar", "", 0.3, BRISTLE)), ()


def _boar_head(pen: Pen, down: bool) -> None:
    _spikes(pen, BRISTLE, [(-0.42, -0.46)], 0.55, -0.5)
    brow = [(-0.75, -0.3), (-0.3, -0.58), (0.2, -0.24), (0.66, 0.04)]
    jaw = [(0.62, 0.5), (-0.3, 0.66), (-0.78, 0.3)]
    pen.polygon(HIDE, brow + jaw, LINE)
    pen.ellipse(SNOUT, (0.68, 0.26), 0.17, 0.28, LINE)
    pen.ellipse(INK, (0.72, 0.24), 0.05, 0.09)
    pen.polygon(IVORY, [(0, 0.52), (0.36, 0.46), (0.52, 0.1), (0.44, -0.34), (0.3, 0.14), (0.04, 0.28)], LINE)
    _eye(pen, -0.12, -0.1, 0.12, (255, 90, 70), down)


@functools.cache
def _spitter() -> tuple[Parts, Parts]:
    def body(pen: Pen) -> None:
        _spikes(pen, FRILL, [(-0.6, -0.28), (-0.2, -0.38), (0.2, -0.38)], 0.36)
        pen.ellipse(SCALES, (0, -0.04), 0.98, 0.44, LINE)
        pen.ellipse(BELLY, (0.1, 0.22), 0.66, 0.16)
        for x, y in ((-0.5, -0.14), (-0.1, -0.24), (0.25, -0.14)):
            pen.circle(blend(SCALES, INK, 0.4), (x, y), 0.09)

    def tail(pen: Pen) -> None:
        _spikes(pen, FRILL, [(0.5, -0.14), (0.1, 0)], 0.28)
        upper = [(0.95, -0.22), (0.1, -0.02), (-0.45, 0.02), (-0.85, -0.3)]
        pen.polygon(SCALES, [*upper, (-0.6, 0.22), (0.1, 0.36), (0.95, 0.32)], LINE)

    skeleton = rigs()["spitter"].skeleton
    jaw = _shape("jaw", 0.6, BELLY, [(-0.4, -0.1), (0.42, -0.1), (0.3, 0.08), (-0.3, 0.24)])
    under = (*_legs("spitter", "far_", 0.2, FRILL), _part("tail", 1.1, tail), _part("hips", 1.15, body))
    return (*under, limb(skeleton, "neck", SCALES, 0.55), *_legs("spitter", "", 0.2, FRILL), jaw), ()


def _spitter_head(pen: Pen, down: bool) -> None:
    frill = [on_circle((-0.35, 0), 0.6 if i % 2 else 0.82, 95 + 19 * i) for i in range(11)]
    pen.polygon(FRILL, frill, LINE)
    pen.circle(AMBER, (-0.4, -0.03), 0.42)
    pen.polygon(
        SCALES, [(-0.6, -0.1), (-0.3, -0.36), (0.4, -0.18), (0.58, 0), (0.54, 0.14), (-0.5, 0.22)], LINE
    )
    pen.circle(SCALES, (-0.08, -0.3), 0.24, LINE)
    _eye(pen, -0.05, -0.28, 0.15, WHITE, down)


@functools.cache
def _warden() -> tuple[Parts, Parts]:
    def trunk(pen: Pen) -> None:
        _spikes(pen, IVORY, [(-1.6, -0.9), (-1.15, -1.3), (1.35, -1.15)], 0.8, -0.5)
        shoulders = [(-1.8, -0.7), (-1.2, -1.45), (1.1, -1.45), (1.6, -0.7)]
        waist = [(1.2, 0.6), (0.95, 1.55), (-0.95, 1.55), (-1.3, 0.6)]
        pen.polygon(BARK, shoulders + waist, 1.4 * LINE)
        for x in (-0.8, -0.3, 0.8):
            pen.line(blend(BARK, INK, 0.35), [(1.2 * x, -0.5), (x + 0.1, 0.5), (0.8 * x, 1.4)], 0.1)
        pen.polygon(MAGIC, [(0.25, -0.1), (0.55, 0.4), (0.25, 0.95), (-0.02, 0.4)], LINE)
        for x, y in ((-1.35, -0.85), (-0.85, -1.15), (-0.3, -1.2), (1.1, -0.95)):
            pen.ellipse(LICHEN, (x, y), 0.5, 0.38)

    def claws(pen: Pen, end: Vector2, shade: float, ahead: float = 90) -> None:
        for spread in (-38, 0, 38):
            way = Vector2(1, 0).rotate(ahead + spread)
            across = way.rotate(90) * 0.24
            pen.polygon(IVORY, [end + across, end + way * 1.05, end - across], LINE)
        pen.circle(blend(BARK, INK, 0.2), end, 0.5, LINE)

    skeleton, root = rigs()["warden"].skeleton, foot(blend(BARK, INK, 0.25), 0.75)
    legs = [
        limb(skeleton, side + bone, BARK, 0.85, tip)
        for side in ("far_", "")
        for bone, tip in (("thigh", None), ("shin", root))
    ]
    reach = [limb(skeleton, bone, blend(BARK, INK, 0.15), 0.75) for bone in ("weapon_arm", "weapon_forearm")]
    talons = _part("weapon", 1.2, lambda pen: claws(pen, Vector2(), 0, 0), 0)
    arm = (limb(skeleton, "arm", BARK, 0.85), limb(skeleton, "forearm", BARK, 0.75, claws))
    return (*legs, *reach, talons, _part("spine", 2.3, trunk)), arm


def _warden_head(pen: Pen, down: bool) -> None:
    for side in (-1, 1):
        antler = [(0.3 + side * x, y) for x, y in ((0.4, -0.6), (1.0, -1.1), (1.45, -1.25), (1.7, -1.85))]
        for edge in (LINE, 0):
            pen.line(IVORY, antler, 0.2, edge)
            pen.line(IVORY, [antler[1], (0.3 + 0.9 * side, -1.8)], 0.16, edge)
    skull = [(-0.45, -0.55), (0.3, -0.8), (1.05, -0.55), (1.0, 0.25), (0.7, 1.0), (0.15, 1.0), (-0.35, 0.25)]
    pen.polygon(IVORY, skull, 1.4 * LINE)
    for side in (-1, 1):
        pen.polygon(INK, [(0.4 + 0.1 * side, 0.05), (0.4 + 0.58 * side, -0.36), (0.4 + 0.46 * side, 0.22)])
        pen.circle(INK if down else MAGIC, (0.4 + 0.38 * side, -0.02), 0.12)
    for x in (0.26, 0.44, 0.62):
        pen.line(INK, [(x, 0.68), (x, 0.98)], 0.06)


_BODIES = {"wolf": _wolf, "boar": _boar, "spitter": _spitter, "warden": _warden}
_HEADS = {
    "wolf": (_wolf_head, 1.0),
    "boar": (_boar_head, 1.15),
    "spitter": (_spitter_head, 1.3),
    "warden": (_warden_head, 2.25),
}
