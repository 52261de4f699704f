"""The floor and the obstacles, painted once, and the marks that a fight leaves on them."""

import collections
import math
import random

import numpy as np
import pygame
from pygame import Vector2
from pygame.math import clamp

from ai.arrays import Array
from games.engine.kernels.tiles import TILE
from games.tanks import maps
from games.tanks.view import art
from games.ui.graphics import shapes, theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour, blend

SAND: Colour = (92, 86, 68)
TRACK: Colour = blend(SAND, theme.INK, 0.17)
GRAPH: Colour = blend(SAND, theme.WHITE, 0.22)
MAX_MARKS = 3000
SHADOW = Vector2(0.6, 0.6)  # how far a shadow reaches past its obstacle, in metres
VARIANTS = 6
DETAIL = 12  # pixels to a tile, at which the floor and its shadows are painted
_SIDES_THEN_CORNERS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


class GroundPainter:
    def __init__(self, tiles: Array) -> None:
        self.tiles = tiles
        self._symbols = {(x, y): chr(code) for (y, x), code in np.ndenumerate(tiles)}
        self._obstacles = {
            place: symbol for place, symbol in self._symbols.items() if symbol in maps.OBSTACLES
        }
        self._marks: collections.deque[tuple[Vector2, float | None]] = collections.deque(maxlen=MAX_MARKS)
        self._unpainted: collections.deque[tuple[Vector2, float | None]] = collections.deque(maxlen=MAX_MARKS)
        self._clean = self._picture = pygame.Surface((0, 0))
        self._scale, self._with_graph = 0.0, False

    def is_obstacle(self, at: Vector2) -> bool:
        return (int(at.x // TILE), int(at.y // TILE)) in self._obstacles

    def clear_of_walls(self, at: Vector2, reach: float) -> Vector2:
        """Returns the point beside `at` that is `reach` from every obstacle, or as far as a lane allows."""
        column, row, reach = int(at.x // TILE), int(at.y // TILE), min(reach, TILE / 2)
        for x, y in ((column + dx, row + dy) for dx, dy in _SIDES_THEN_CORNERS):
            if (x, y) in self._obstacles:
                nearest = Vector2(
                    clamp(at.x, x * TILE, (x + 1) * TILE), clamp(at.y, y * TILE, (y + 1) * TILE)
                )
                if 0 < at.distance_to(nearest) < reach:
                    at = nearest + (at - nearest).normalize() * reach
        return at

    def room(self, at: Vector2, angle: float, most: float) -> float:
        """Measures the way to the first obstacle in a direction, up to `most`, in steps of 5 cm."""
        step = Vector2(0.05, 0).rotate(angle)
        blocked = (i for i in range(1, int(most * 20) + 2) if self.is_obstacle(at + step * i))
        return min((next(blocked, math.inf) - 1) / 20, most)

    def add_track(self, at: Vector2, heading: float) -> None:
        self._marks.append((at, heading))
        self._unpainted.append((at, heading))

    def add_scorch(self, at: Point) -> None:
        self._marks.append((Vector2(at[0], at[1]), None))
        self._unpainted.append(self._marks[-1])

    def wipe(self) -> None:
        if self._marks:
            self._marks.clear()
            self._unpainted.clear()
            self._picture = self._clean.copy()

    def draw(self, canvas: Canvas, camera: Camera, with_graph: bool) -> None:
        scale = camera.zoom * canvas.scale  # pixels to a metre
        if abs(scale - self._scale) > 1e-6 or with_graph != self._with_graph:
            self._scale, self._with_graph = scale, with_graph
            self._clean = self._paint(scale)
            if with_graph:
                self._paint_graph(Canvas(self._clean, scale))
            self._picture = self._clean.copy()
            self._unpainted = self._marks.copy()
        metres = Canvas(self._picture, scale)
        while self._unpainted:
            _paint_mark(metres, *self._unpainted.popleft())
        corner = canvas.pixel(camera.to_screen((0, 0)))
        covered = shapes.cover(canvas.surface, self._picture, corner)
        shapes.fill_around(canvas.surface, theme.BACKGROUND, covered)

    def _paint(self, scale: float) -> pygame.Surface:
        rows, columns = self.tiles.shape
        size = (round(columns * TILE * scale), round(rows * TILE * scale))
        rng = random.Random(self.tiles.tobytes())
        patches = pygame.Surface((columns, rows))
        for place in self._symbols:
            tint = rng.choice(((74, 88, 60), (108, 96, 72)))
            patches.set_at(place, blend(SAND, tint, rng.uniform(0, 0.55)))
        floor = pygame.transform.smoothscale(patches, (columns * DETAIL, rows * DETAIL))
        shadows = pygame.Surface(floor.get_size(), pygame.SRCALPHA)
        for x, y in self._obstacles:
            shadows.fill((0, 0, 0, 120), (x * DETAIL + 2, y * DETAIL + 2, DETAIL, DETAIL))
        floor.blit(pygame.transform.box_blur(shadows, 1))
        canvas = Canvas(pygame.transform.smoothscale(floor, size), scale)

        for _ in range(rows * columns * 2):
            at = Vector2(rng.uniform(0, canvas.width), rng.uniform(0, canvas.height))
            if self.is_obstacle(at - SHADOW):
                continue
            if rng.random() < 0.12:
                for lean in (-0.18, 0, 0.18):
                    canvas.line((104, 124, 74), [at, at + Vector2(lean, -0.36 + abs(lean) / 2)], 0.06)
            else:
                pebble = blend(SAND, rng.choice((theme.INK, theme.WHITE)), 0.1)
                canvas.circle(pebble, at, rng.uniform(0.04, 0.11))
        for (x, y), symbol in self._symbols.items():
            if symbol == maps.KIT:
                canvas.circle(blend(SAND, theme.INK, 0.3), ((x + 0.5) * TILE, (y + 0.5) * TILE), 1.25)

        for (x, y), symbol in self._obstacles.items():
            sprite = art.obstacle(symbol, rng.randrange(VARIANTS))
            canvas.sprite(sprite, ((x + 0.5) * TILE, (y + 0.5) * TILE), 1)
        return canvas.surface

    def _paint_graph(self, metres: Canvas) -> None:
        """Paths run between neighbouring floor tiles, diagonally too unless that would cut a corner."""
        floor = self._symbols.keys() - self._obstacles.keys()
        for x, y in floor:
            centre = Vector2(x + 0.5, y + 0.5) * TILE
            for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
                if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= floor:
                    metres.line(GRAPH, [centre, centre + Vector2(dx, dy) * TILE], 0.04)
            metres.circle(GRAPH, centre, 0.18)


def _paint_mark(metres: Canvas, at: Vector2, heading: float | None) -> None:
    if heading is None:
        metres.sprite(art.SCORCH, at, 1)
        return
    across = Vector2(0, 1).rotate(heading)
    for side in (-1, 1):
        metres.line(TRACK, [at + across * side * 0.52, at + across * side * 0.9], 0.14)
