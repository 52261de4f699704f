"""The pictures that are pinned to bones. Each is painted in metres, as it lies when the body is at rest."""

import functools
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from pygame import Vector2

from ai.animation import Skeleton
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, Colour, blend

LINE = 0.075  # metres of outline
FAR_SHADE = 0.3

# Paints a hand or a foot at a place, with an amount of shade.
Tip: TypeAlias = Callable[[Pen, Vector2, float], None]


class Part(NamedTuple):
    bone: str
    sprite: Sprite
    along: float = 0.5  # where its middle is, from the bone's start to its end
    size: float = 1.0  # metres to one of the sprite's units


Parts: TypeAlias = tuple[Part, ...]  # from back to front


def limb(skeleton: Skeleton, name: str, colour: Colour, width: float, tip: Tip | None = None) -> Part:
    """Its outline is open at the joint, so that it flows out of the limb above."""
    bone, shade = skeleton.bones[name], FAR_SHADE * name.startswith("far_")
    end = Vector2(bone.length / 2, 0).rotate(bone.angle)

    def paint(pen: Pen) -> None:
        pen.line(INK, [(-end).move_towards(end, 2 * LINE), end], width + 2 * LINE)
        pen.line(blend(colour, INK, shade), [-end, end], width)
        if tip:
            tip(pen, end, shade)

    return Part(name, Sprite(paint, bone.length / 2 + width * (1.4 if tip else 0.5) + 2 * LINE))


@functools.cache
def foot(colour: Colour, size: float) -> Tip:
    def paint(pen: Pen, end: Vector2, shade: float) -> None:
        x, y = end.x - 0.6 * size, end.y - 0.5 * size
        pen.rect(blend(colour, INK, shade), x, y, 1.7 * size, 0.9 * size, 0.4 * size, LINE)

    return paint


@functools.cache
def hand(colour: Colour, size: float) -> Tip:
    return lambda pen, end, shade: pen.circle(colour, end, size, LINE)
