"""Draws many things at once, in the building's metres. Points are complex numbers."""

import cmath
import math
from collections.abc import Iterable
from typing import Self

import numpy as np
import pygame
from pygame import Surface

from ai.arrays import Array, Mask
from games.engine.language import current_language
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import Colour


def as_points(pairs: Iterable[Iterable[float]] | Array) -> Array:
    """Turns rows of x and y into complex numbers."""
    return np.array(pairs, float).reshape(-1, 2).view(complex)[:, 0]


def degrees(direction: complex) -> float:
    return math.degrees(cmath.phase(direction))


class BatchDrawer:
    """A camera's present view of a canvas. `zoom` is in pixels to the metre."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self.camera, self.surface = canvas, camera, canvas.surface
        self.zoom = camera.zoom * canvas.scale
        self._corner = complex(*canvas.pixel(camera.to_screen((0, 0))))

    @property
    def view_key(self) -> tuple[object, ...]:
        """While this stays the same, a picture of things that stand still can be used again."""
        return self._corner, self.zoom, self.surface.get_size(), current_language()

    def onto(self, surface: Surface) -> Self:
        return type(self)(Canvas(surface, self.canvas.scale), self.camera)

    def point(self, place: complex) -> tuple[float, float]:
        """Converts a place in metres to the canvas's points."""
        at = (self._corner + place * self.zoom) / self.canvas.scale
        return at.real, at.imag

    def pixels(self, places: Array) -> list[list[int]]:
        pixels = (self._corner + places * self.zoom).round()
        rows: list[list[int]] = pixels.view(float).reshape(-1, 2).astype(int).tolist()
        return rows

    def sees(self, places: Array, margin: float) -> Mask:
        at, room = self._corner + places * self.zoom, margin * self.zoom
        width, height = self.surface.get_size()
        seen: Mask = (
            (at.real > -room) & (at.real < width + room) & (at.imag > -room) & (at.imag < height + room)
        )
        return seen

    def polygon(self, colour: Colour, places: Array, edge: Colour | None = None) -> None:
        corners = self.pixels(places)
        pygame.draw.polygon(self.surface, colour, corners)
        if len(colour) == 3:
            pygame.draw.aalines(self.surface, edge or colour, True, corners)

    def line(self, colour: Colour, places: Array, metres: float = 0) -> None:
        width = max(round(metres * self.zoom), int(self.canvas.scale), 1)
        if width == 1:
            pygame.draw.aalines(self.surface, colour, False, self.pixels(places))
        else:
            pygame.draw.lines(self.surface, colour, False, self.pixels(places), width)

    def sprite(self, sprite: Sprite, place: complex, facing: complex = 1, size: float = 1) -> None:
        self.canvas.sprite(sprite, self.point(place), size * self.camera.zoom, degrees(facing))

    def scatter(self, images: Iterable[Surface], side: int, places: Array) -> None:
        """Draws a square image, `side` pixels wide, on each place."""
        corners = (self._corner - (1 + 1j) * side / 2 + places * self.zoom).round()
        xs, ys = corners.real.astype(int).tolist(), corners.imag.astype(int).tolist()
        self.surface.fblits(zip(images, zip(xs, ys, strict=True), strict=False))

    def wash(self, colours: Array, origin: complex, cell: float) -> None:
        """Spreads a grid [line, column, RGBA] smoothly over the floor. Only the part in sight is scaled up."""
        width, height = self.surface.get_size()
        first, last = ((pixel - self._corner) / self.zoom - origin for pixel in (0, complex(width, height)))
        left, top = max(int(first.real / cell) - 1, 0), max(int(first.imag / cell) - 1, 0)
        part = colours[top : max(int(last.imag / cell) + 3, 0), left : max(int(last.real / cell) + 3, 0)]
        lines, columns = np.flatnonzero(part[..., 3].any(axis=1)), np.flatnonzero(part[..., 3].any(axis=0))
        if not len(lines):
            return
        skip_down, skip_across = max(lines[0] - 1, 0), max(columns[0] - 1, 0)
        part = part[skip_down : lines[-1] + 2, skip_across : columns[-1] + 2]
        swapped = part[..., (2, 1, 0, 3)]  # into the screen's order, which blits faster
        image = pygame.image.frombuffer(swapped.tobytes(), part.shape[1::-1], "BGRA")
        # Smooth scaling runs from the first cell's middle to the last one's.
        size = [max(round((count - 1) * cell * self.zoom), 1) for count in image.get_size()]
        corner = origin + cell * complex(left + skip_across + 0.5, top + skip_down + 0.5)
        self.surface.blit(pygame.transform.smoothscale(image, size), self.pixels(np.array([corner]))[0])
