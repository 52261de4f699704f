"""Shows what Python brains have drawn. `games.engine.python.draw` writes the text that is read here."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from ai.arrays import Json
from games.engine.crowd_thoughts import thinking_of
from games.engine.python.draw import KEY, MAX_LETTERS, ME, UNSET
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import SMALL_DISC, Canvas
from games.ui.graphics.theme import Colour

VIRIDIS = ((68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37))
CELL_ALPHA, DISC_ALPHA = 150, 90
LABEL_ROOM = 26  # points across a cell, below which its value is not written in it
MAX_WIDTH = 12  # points, of a line
FAR = 1e6  # points; nothing beyond this is drawn

# A replay may come from anywhere, so a shape that makes no sense is left out.
_NONSENSE = (ValueError, IndexError, TypeError, OverflowError)


class Geometry:
    """Turns a brain's coordinates into the camera's. This one is for a field in metres, with square tiles."""

    unit = 1.0  # the length that a radius of 1 stands for

    def __init__(self, tile_size: float) -> None:
        self.tile_size = tile_size

    def point(self, *numbers: float) -> Vector2:
        x, y = numbers
        return Vector2(x, y)

    def cell_centre(self, corner: Vector2, size: float, cell: tuple[int, ...]) -> Vector2:
        row, column = cell if len(cell) == 2 else (0, *cell)
        return corner + Vector2(column + 0.5, row + 0.5) * size

    def fill_cell(self, layer: Canvas, colour: Colour, centre: Vector2, size: float) -> None:
        area = FRect(centre.x - size / 2, centre.y - size / 2, size, size).clip(layer.rect)
        layer.surface.fill(colour, layer.pixels(area))


class Drawing(NamedTuple):
    text: str
    me: Vector2  # where its agent is
    colour: Colour  # of the agent's team


class BrainDrawings:
    """Grids go under the agents, and the other shapes above them. Call `choose` first in each frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._geometry = camera, Geometry(1)
        self._texts: tuple[object, dict[int, str]] = (
            None,
            {},
        )  # a frame's thoughts, and the drawings in them
        self._chosen: list[Drawing] = []

    def choose(
        self,
        thoughts: Sequence[Json],
        only: int | None,
        geometry: Geometry,
        place_of: Callable[[int], Vector2 | None],
        colour_of: Callable[[int], Colour],
    ) -> None:
        """Takes every agent's drawing, or `only` one. An agent with no place is out of play, and shows none."""
        if self._texts[0] is not thoughts:
            drawers = thinking_of(KEY, thoughts)
            self._texts = thoughts, {agent: str(thoughts[agent][KEY])[:MAX_LETTERS] for agent in drawers}
        self._geometry = geometry
        self._chosen = [
            Drawing(text, place, colour_of(agent))
            for agent, text in self._texts[1].items()
            if only in (None, agent) and (place := place_of(agent)) is not None
        ]

    def draw_grids(self, canvas: Canvas) -> None:
        grids = [(drawing, words) for drawing, shape, words in self._shapes() if shape == "grid"]
        if not grids:
            return
        layer = Canvas(Surface(canvas.surface.get_size(), pygame.SRCALPHA), canvas.scale)
        for drawing, words in grids:
            with suppress(*_NONSENSE):
                self._grid(layer, drawing, words)
        canvas.surface.blit(layer.surface)

    def draw_shapes(self, canvas: Canvas) -> None:
        for drawing, shape, words in self._shapes():
            with suppress(*_NONSENSE):
                if shape == "grid":
                    continue
                colour, rest = _named_colour(words[0]) or drawing.colour, words[1:]
                if shape == "line":
                    points = [self._on_screen(word, drawing) for word in rest[1:]]
                    _clipped_line(canvas, colour, points, min(float(rest[0]), MAX_WIDTH))
                elif shape in ("circle", "disc"):
                    radius = float(rest[1]) * self._geometry.unit * self._camera.zoom
                    _circle(canvas, colour, self._on_screen(rest[0], drawing), radius, shape == "disc")
                elif shape == "text":
                    at = self._on_screen(rest[0], drawing)
                    if rest[0] == ME:  # under the agent, so as not to hide it
                        at.y += 0.6 * self._geometry.tile_size * self._camera.zoom + 10
                    _label(canvas, " ".join(rest[1:]), at, theme.SMALL, colour)

    def _shapes(self) -> Iterator[tuple[Drawing, str, tuple[str, ...]]]:
        return ((drawing, words[0], words[1:]) for drawing in self._chosen for words in _split(drawing.text))

    def _in_world(self, word: str, drawing: Drawing) -> Vector2:
        return drawing.me if word == ME else self._geometry.point(*map(float, word.split(":")))

    def _on_screen(self, word: str, drawing: Drawing) -> Vector2:
        at = self._camera.to_screen(self._in_world(word, drawing))
        if not at.length() < FAR:
            raise ValueError(word)
        return at

    def _grid(self, layer: Canvas, drawing: Drawing, words: tuple[str, ...]) -> None:
        corner = self._in_world(words[0], drawing)
        size = self._geometry.tile_size if words[1] == UNSET else float(words[1])
        across = size * self._camera.zoom
        if not 0 < across < FAR:
            return
        visible = layer.rect.inflate(2 * across, 2 * across)
        for cell, value, colour in _cells(words[2:]):
            with suppress(IndexError):  # there is no such hex
                at = self._camera.to_screen(self._geometry.cell_centre(corner, size, cell))
                if visible.collidepoint(at):
                    self._geometry.fill_cell(layer, colour, at, across)
                    if across >= LABEL_ROOM:
                        ink = theme.INK if colour[1] > 190 else theme.WHITE
                        layer.text(f"{value:.3g}", at, theme.SMALL - 3, ink, "center", "bold", across)


@functools.lru_cache(maxsize=64)
def _split(text: str) -> list[tuple[str, ...]]:
    return [tuple(line.split(" ")) for line in text.split("\n")]


@functools.lru_cache(maxsize=8)
def _cells(words: tuple[str, ...]) -> list[tuple[tuple[int, ...], float, Colour]]:
    """Lists the cells that have a value. A cell is a row and a column, or one number if there are no rows."""
    values: dict[tuple[int, ...], float] = {}
    row, column, has_rows = 0, 0, ";" in words
    for word in words:
        if word == ";":
            row, column = row + 1, 0
            continue
        key, _, value = word.rpartition("=")
        cell = tuple(map(int, key.split(":"))) if key else (row, column) if has_rows else (column,)
        column += 1
        if value != UNSET:
            values[cell] = float(value)
    low, high = min(values.values()), max(values.values())
    shares = [(value - low) / (high - low) if high > low else 1.0 for value in values.values()]
    stops = np.linspace(0, 1, len(VIRIDIS))
    parts = [np.interp(shares, stops, part).astype(int).tolist() for part in zip(*VIRIDIS, strict=True)]
    return [
        (cell, value, (*rgb, CELL_ALPHA)) for (cell, value), *rgb in zip(values.items(), *parts, strict=True)
    ]


@functools.lru_cache(maxsize=256)
def _named_colour(name: str) -> Colour | None:
    with suppress(ValueError):
        return tuple(pygame.Color(name))[:3]
    return None


def _clipped_line(canvas: Canvas, colour: Colour, points: Sequence[Vector2], width: float) -> None:
    """pygame would spend its time on the part that is out of sight."""
    visible = canvas.rect.inflate(2 * MAX_WIDTH, 2 * MAX_WIDTH)
    for start, end in itertools.pairwise(points):
        if part := visible.clipline(start, end):
            canvas.line(colour, part, width)


def _circle(canvas: Canvas, colour: Colour, centre: Vector2, radius: float, filled: bool) -> None:
    """A large one is drawn as a polygon, since the canvas keeps a picture of each disc."""
    if not 0 < radius < FAR:
        return
    if radius * canvas.scale <= SMALL_DISC:
        if filled:
            canvas.circle((*colour, DISC_ALPHA), centre, radius)
        canvas.circle(colour, centre, radius, 2)
        return
    sides = min(round(4 * math.sqrt(radius)) + 12, 180)
    corners = [centre + Vector2(radius, 0).rotate(360 * side / sides) for side in range(sides + 1)]
    if filled and radius < 4 * canvas.width:
        canvas.polygon((*colour, DISC_ALPHA), corners)
    _clipped_line(canvas, colour, corners, 2)


def _label(canvas: Canvas, text: str, at: Vector2, size: float, colour: Colour) -> None:
    width = canvas.text_width(text, size) + 8
    dark = sum(colour) < 200  # it would not show on the usual background
    canvas.panel((at.x - width / 2, at.y - 9, width, 19), (*(theme.TEXT if dark else theme.INK), 210), 4)
    canvas.text(text, at, size, colour, "center")
