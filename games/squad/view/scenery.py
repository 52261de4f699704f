"""The part of the arena that never changes, painted once for each size."""

import functools
import random

import numpy as np
import pygame
from pygame import FRect, Vector2

from games.engine.tiles import TILE
from games.squad import maps
from games.squad.arena import Arena
from games.squad.view.props import HOSTILE
from games.ui import theme
from games.ui.camera import Camera
from games.ui.canvas import Canvas
from games.ui.sprites import Pen, Sprite, on_circle
from games.ui.theme import INK, WHITE, Colour, blend

STONE: Colour = (58, 70, 82)
MOSS: Colour = (52, 84, 72)
MASONRY: Colour = (126, 136, 152)
WOOD: Colour = (164, 118, 72)
LEAVES: Colour = (46, 112, 84)
GRAPH: Colour = (92, 110, 128)
RIM = 1.1  # metres of the outer wall that show
FRONT = 0.8  # metres of a wall's tile that show its face
MAX_PIXELS = 12_000_000  # past this the picture is stretched instead of painted larger


def _paint_crates(pen: Pen) -> None:
    pen.rect(blend(WOOD, INK, 0.45), -1.42, -1.42, 2.84, 2.84, 0.12, 0.07)
    pen.rect(WOOD, -1.42, -1.42, 2.84, 2.1, 0.12)
    pen.rect(blend(WOOD, INK, 0.25), -1.12, -1.14, 2.24, 1.54)
    for slant in (-1, 1):
        pen.line(blend(WOOD, WHITE, 0.08), [(-1.05 * slant, -1.08), (1.05 * slant, 0.34)], 0.26)
    for x in (-0.7, 0, 0.7):
        pen.line(blend(WOOD, INK, 0.65), [(x, 0.78), (x, 1.36)], 0.06)


def _paint_tree(pen: Pen) -> None:
    pen.rect(blend(MASONRY, INK, 0.5), -1.44, -1.44, 2.88, 2.88, 0.3, 0.06)
    pen.rect(blend(MASONRY, INK, 0.15), -1.44, -1.44, 2.88, 2.5, 0.3)
    tufts = [on_circle((0, -0.4), 0.85, 20 + 360 * i / 7) for i in range(7)]
    for edge in (0.08, 0):
        for tuft in tufts:
            pen.circle(blend(LEAVES, INK, 0.25), tuft, 0.66, edge)
    for x, y in [*tufts, (0, -0.4)]:
        pen.circle(LEAVES, (0.75 * x - 0.08, 0.75 * y - 0.25), 0.56)
    for x, y in tufts[3:6]:
        pen.circle(blend(LEAVES, (190, 230, 130), 0.3), (0.6 * x - 0.1, 0.6 * y - 0.3), 0.3)


def _paint_gate(pen: Pen) -> None:
    pen.rect(blend(STONE, INK, 0.5), -1.2, -1.2, 2.4, 2.4, 0.35, 0.06)
    pen.circle(blend(HOSTILE, INK, 0.4), (0, 0), 0.98)
    pen.circle(blend(HOSTILE, INK, 0.82), (0, 0), 0.84)
    for x, half in ((-0.45, 0.62), (0, 0.78), (0.45, 0.62)):
        pen.line(blend(STONE, INK, 0.2), [(x, -half), (x, half)], 0.16)


def _paint_grass(pen: Pen) -> None:
    for lean in (-0.3, 0, 0.3):
        pen.line(blend(MOSS, (150, 200, 120), 0.3), [(lean / 3, 0.2), (lean, -0.25 + abs(lean) / 2)], 0.08)


_STANDING = {maps.CRATES: Sprite(_paint_crates, 1.55), maps.TREE: Sprite(_paint_tree, 2.1)}
_GATE, _GRASS = Sprite(_paint_gate, 1.35), Sprite(_paint_grass, 0.45)
_SHADE = Sprite(lambda pen: pen.rect(INK, -1.5, -1.5, 3, 3), 1.5).shadow


class Scenery:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        rows, columns = arena.tiles.shape
        self._size = Vector2(columns, rows) * TILE
        self.bounds = FRect((0, 0), self._size).inflate(2 * (RIM - TILE), 2 * (RIM - TILE))
        self._paint = functools.lru_cache(2)(self._paint_afresh)

    def draw(self, canvas: Canvas, camera: Camera, with_graph: bool) -> None:
        wanted = camera.zoom * canvas.scale
        scale = min(wanted, (MAX_PIXELS / (self._size.x * self._size.y)) ** 0.5)
        picture, corner = (
            self._paint(scale, with_graph),
            Vector2(canvas.pixel(camera.to_screen(self.bounds.topleft))),
        )
        if scale != wanted:
            stretch = wanted / scale
            seen = picture.get_rect().clip(-corner / stretch, Vector2(canvas.surface.size) / stretch + (2, 2))
            picture = pygame.transform.scale_by(picture.subsurface(seen), stretch)
            corner += Vector2(seen.topleft) * stretch
        canvas.surface.blit(picture, corner)

    def _paint_afresh(self, scale: float, with_graph: bool) -> pygame.Surface:
        metres = Canvas(pygame.Surface(self._size * scale + (1, 1)), scale)
        self._paint_floor(metres, random.Random(0))
        tiles = [
            (str(mark), FRect(x * TILE, y * TILE, TILE, TILE))
            for (y, x), mark in np.ndenumerate(self._arena.tiles)
        ]
        for mark, tile in tiles:
            if mark in maps.OBSTACLES:
                metres.sprite(_SHADE, tile.move(0.35, 0.45).center, 1)
            elif mark == maps.GATE:
                metres.sprite(_GATE, tile.center, 1)
            elif mark in (maps.COVER, maps.ENERGY, maps.AMMO):
                radius = 1.45 if mark == maps.COVER else 1.05
                metres.circle(blend(STONE, INK, 0.35), tile.center, radius)
                metres.circle(blend(STONE, WHITE, 0.12), tile.center, radius, 0.07)
        for mark, tile in tiles:
            if mark == maps.WALL:
                self._paint_wall(metres, tile)
        for mark, tile in tiles:
            if mark in _STANDING:
                metres.sprite(_STANDING[mark], tile.center, 1)
        if with_graph:
            self._paint_graph(metres)
        return metres.surface.subsurface(metres.pixels(self.bounds)).copy()

    def _paint_graph(self, metres: Canvas) -> None:
        graph = self._arena.graph
        places = {node: (place.real, place.imag) for node, place in graph.positions.items()}
        for node, neighbours in graph.edges.items():
            for neighbour in (other for other in neighbours if other > node):
                metres.line(GRAPH, [places[node], places[neighbour]], 0.04)
            metres.circle(GRAPH, places[node], 0.16)

    def _paint_floor(self, metres: Canvas, luck: random.Random) -> None:
        """Flagstones in a running bond, greener round a few damp spots."""
        metres.fill(blend(STONE, INK, 0.22))
        size, slab = self._size, Vector2(2, 1.5)
        damp = [
            Vector2(luck.uniform(0, size.x), luck.uniform(0, size.y))
            for _ in range(int(size.x * size.y / 170) + 1)
        ]
        tufts = []
        for row in range(int(size.y / slab.y)):
            for column in range(int(size.x / slab.x)):
                corner = Vector2((column + row % 2 / 2) * slab.x, row * slab.y)
                mossy = max(0.0, 1 - min(map(corner.distance_to, damp)) / 6) * luck.uniform(0.7, 1.6)
                colour = blend(
                    blend(STONE, MOSS, min(mossy, 1)), luck.choice((INK, WHITE)), luck.uniform(0, 0.03)
                )
                metres.fill(colour, FRect(corner, slab).inflate(-0.07, -0.07))
                if luck.random() < 0.02 + 0.5 * mossy:
                    tufts.append(corner)
        for tuft in tufts:
            metres.sprite(_GRASS, tuft, 1)

    def _paint_wall(self, metres: Canvas, tile: FRect) -> None:
        def open_at(across: int, down: int) -> bool:
            row, column = round(tile.y / TILE) + down, round(tile.x / TILE) + across
            rows, columns = self._arena.tiles.shape
            return 0 <= row < rows and 0 <= column < columns and self._arena.tiles[row, column] != maps.WALL

        outer = not self.bounds.contains(tile)
        colour, edge = blend(MASONRY, INK, 0.45 * outer), 0.1
        top = FRect(tile.topleft, (TILE, TILE - FRONT * open_at(0, 1)))
        metres.fill(blend(colour, INK, 0.45), tile)
        metres.fill(colour, top)
        for course in range(3):
            y = tile.y + course
            metres.fill(blend(colour, INK, 0.14), FRect(tile.x, y, TILE, 0.06).clip(top))
            for x in (0.4, 1.9) if course % 2 else (1.1, 2.6):
                metres.fill(blend(colour, INK, 0.14), FRect(tile.x + x, y, 0.06, 1).clip(top))
        if open_at(0, 1):
            metres.fill(blend(colour, WHITE, 0.2), (tile.x, top.bottom - edge, TILE, edge))
            for x in (0.5, 1.5, 2.5):
                metres.fill(blend(colour, INK, 0.65), (tile.x + x, top.bottom, 0.06, FRONT))
        outlines = {
            (0, -1): (tile.x, tile.y, TILE, edge),
            (0, 1): (tile.x, tile.bottom - edge, TILE, edge),
            (-1, 0): (tile.x, tile.y, edge, TILE),
            (1, 0): (tile.right - edge, tile.y, edge, TILE),
        }
        for side, strip in outlines.items():
            if open_at(*side):
                metres.fill(theme.INK, strip)
