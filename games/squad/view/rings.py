"""A dashed ring on the ground, which may be far larger than the picture."""

import functools

from pygame import Vector2

from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite

SMALL = 100  # points of radius, below which one picture is quicker than the dashes


def draw_dashed(canvas: Canvas, centre: Vector2, radius: float, dashes: int, width: float) -> None:
    if 0 < radius < SMALL:
        canvas.sprite(_ring(dashes, round(width / radius, 3)), centre, radius)
        return
    screen = canvas.rect
    if abs(centre.distance_to(screen.center) - radius) > Vector2(screen.size).length() / 2:
        return
    for start, end in _dashes(dashes):
        if screen.collidepoint(first := centre + start * radius):
            canvas.line(theme.WARN, (first, centre + end * radius), width)


@functools.lru_cache(maxsize=16)
def _ring(dashes: int, width: float) -> Sprite:
    def paint(pen: Pen) -> None:
        for dash in _dashes(dashes):
            pen.line(theme.WARN, dash, width)

    return Sprite(paint, 1.05)


@functools.lru_cache(maxsize=16)
def _dashes(count: int) -> list[tuple[Vector2, Vector2]]:
    ends = [Vector2(1, 0).rotate(180 * half / count) for half in range(2 * count)]
    return list(zip(ends[::2], ends[1::2], strict=True))
