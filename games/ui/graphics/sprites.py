"""Art made in code: flat shapes, drawn large and scaled down once, with rotations cached."""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import pygame

from games.ui.graphics.theme import INK, Colour

Point: TypeAlias = Sequence[float] | pygame.Vector2

OVERSAMPLING = 4
ANGLE_STEP = 3  # degrees
SMALL_SIDE = 64  # pixels; turning a smaller picture would blur it, so a larger copy is turned and shrunk


class Pen:
    """Draws in a sprite's own units, with (0, 0) in the middle. `edge` is the width of a dark outline.

    Shapes replace what is under them, so a see-through colour makes a see-through hole.
    """

    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self._surface = surface
        self._scale = scale

    def rect(
        self,
        colour: Colour,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        edge: float = 0,
    ) -> None:
        if edge:
            self.rect(INK, x - edge, y - edge, width + 2 * edge, height + 2 * edge, radius + edge)
        area = pygame.FRect(self._at((x, y)), (width * self._scale, height * self._scale))
        pygame.draw.rect(self._surface, colour, area, border_radius=round(radius * self._scale))

    def circle(self, colour: Colour, centre: Point, radius: float, edge: float = 0) -> None:
        self.ellipse(colour, centre, radius, radius, edge)

    def ellipse(self, colour: Colour, centre: Point, across: float, down: float, edge: float = 0) -> None:
        if edge:
            self.ellipse(INK, centre, across + edge, down + edge)
        corner = self._at((centre[0] - across, centre[1] - down))
        size = (2 * across * self._scale, 2 * down * self._scale)
        pygame.draw.ellipse(self._surface, colour, (corner, size))

    def polygon(self, colour: Colour, points: Sequence[Point], edge: float = 0) -> None:
        if edge:
            self.line(INK, [*points, points[0]], 2 * edge)
        pygame.draw.polygon(self._surface, colour, [self._at(point) for point in points])

    def line(self, colour: Colour, points: Sequence[Point], width: float, edge: float = 0) -> None:
        """Draws a line through the points, with round ends and joints."""
        if edge:
            self.line(INK, points, width + 2 * edge)
        path = [pygame.Vector2(point[0], point[1]) for point in points]
        for start, end in itertools.pairwise(path):
            if start != end:
                side = (end - start).normalize().rotate(90) * width / 2
                self.polygon(colour, [start + side, end + side, end - side, start - side])
        for point in path:
            self.circle(colour, point, width / 2)

    def arc(
        self, colour: Colour, centre: Point, radius: float, start: float, end: float, width: float
    ) -> None:
        """Angles are in degrees, clockwise from the right."""
        points = [on_circle(centre, radius, start + (end - start) * i / 24) for i in range(25)]
        self.line(colour, points, width)

    def _at(self, point: Point) -> tuple[float, float]:
        middle = self._surface.get_width() / 2
        return middle + point[0] * self._scale, middle + point[1] * self._scale


def on_circle(centre: Point, radius: float, angle: float) -> tuple[float, float]:
    radians = math.radians(angle)
    return centre[0] + radius * math.cos(radians), centre[1] + radius * math.sin(radians)


class Sprite(NamedTuple):
    """A picture that reaches `extent` units from its middle, and faces right.

    Images are cached by the `paint` function, so make each sprite once (`functools.cache` helps).
    """

    paint: Callable[[Pen], None]
    extent: float = 1.0
    flat: Colour | None = None  # draw only its silhouette, in this colour
    blur: float = 0.0  # in units
    mirrored: bool = False  # it faces left

    @property
    def shadow(self) -> "Sprite":
        return Sprite(self.paint, self.extent * 1.2, (0, 0, 0, 120), self.extent * 0.1, self.mirrored)

    @property
    def mirror(self) -> "Sprite":
        return Sprite(self.paint, self.extent, self.flat, self.blur, not self.mirrored)

    def silhouette(self, colour: Colour) -> "Sprite":
        return Sprite(self.paint, self.extent, colour, 0.0, self.mirrored)

    def image(self, pixels_per_unit: float, angle: float = 0) -> pygame.Surface:
        side = max(2, 2 * round(self.extent * pixels_per_unit))
        turn = round(angle / ANGLE_STEP) * ANGLE_STEP % 360 if angle else 0
        return _rotated(self, side, turn) if turn else _upright(self, side)


@functools.lru_cache(maxsize=1024)
def _upright(sprite: Sprite, side: int) -> pygame.Surface:
    if sprite.mirrored:
        return pygame.transform.flip(_upright(sprite.mirror, side), True, False)
    large_side = side * (OVERSAMPLING if side < 128 and not sprite.blur else 2)
    large = pygame.Surface((large_side, large_side), pygame.SRCALPHA)
    large.fill((*INK, 0))
    sprite.paint(Pen(large, large_side / (2 * sprite.extent)))
    image = pygame.transform.smoothscale(large, (side, side))
    if sprite.flat:
        image.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        image.fill(sprite.flat, special_flags=pygame.BLEND_RGBA_MULT)
    if radius := round(sprite.blur * side / (2 * sprite.extent)):
        image = pygame.transform.box_blur(image, radius)
    return image


@functools.lru_cache(maxsize=4096)
def _rotated(sprite: Sprite, side: int, turn: int) -> pygame.Surface:
    if turn >= 90:  # a quarter turn only moves pixels, which is many times cheaper
        quarters, rest = divmod(turn, 90)
        image = _rotated(sprite, side, rest) if rest else _upright(sprite, side)
        return pygame.transform.rotate(image, -90 * quarters)
    detail = 2 if side < SMALL_SIDE else 1
    return pygame.transform.rotozoom(_upright(sprite, detail * side), -turn, 1 / detail)
