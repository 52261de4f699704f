"""Draws an arena. The part that never changes is painted once for each size."""

import random
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
import pygame
from pygame import FRect, Vector2

from ai.schema import parse
from games.engine.frame import Frame
from games.engine.kernels.tiles import TILE
from games.squad import maps
from games.squad.arena import arena_for
from games.squad.rules import ALLY, Rules
from games.squad.view.arena.styles import LOOKS, STONE
from games.squad.view.field import Field
from games.squad.view.overlay_flags import GRAPH
from games.squad.view.props import HOSTILE
from games.ui.graphics import shapes, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, WHITE, blend
from games.ui.view import View

RIM = 1.1  # metres of the outer wall that show
FRONT = 0.8  # metres of a wall's tile that show its face
MAX_PIXELS = 12_000_000  # past this the picture is stretched instead of painted larger
SKETCH_SCALE = 10.0  # pixels to a metre

_Key: TypeAlias = tuple[float, bool]  # a picture's scale, and whether it shows the graph


def _paint_gate(pen: Pen) -> None:
    pen.rect(blend(STONE, INK, 0.5), -1.2, -1.2, 2.4, 2.4, 0.35, 0.06)
    pen.circle(blend(HOSTILE, INK, 0.4), (0, 0), 0.98)
    pen.circle(blend(HOSTILE, INK, 0.82), (0, 0), 0.84)
    for x, half in ((-0.45, 0.62), (0, 0.78), (0.45, 0.62)):
        pen.line(blend(STONE, INK, 0.2), [(x, -half), (x, half)], 0.16)


_GATE = Sprite(_paint_gate, 1.35)
_SHADE = Sprite(lambda pen: pen.rect(INK, -1.5, -1.5, 3, 3), 1.5).shadow


class ArenaField(Field):
    def __init__(self, view: View, rules: Rules) -> None:
        written = parse(maps.SquadMap, view.setup.map.body)
        self._arena = arena = arena_for(written.tiles)
        self._look = LOOKS[written.look]
        supplies = arena.places(maps.ENERGY, maps.AMMO)
        is_energy = np.isin(supplies, arena.places(maps.ENERGY)).tolist()
        super().__init__(view, rules, arena, arena.places(maps.COVER), supplies, is_energy)
        rows, columns = arena.tiles.shape
        self._size = Vector2(columns, rows) * TILE
        self.bounds = FRect((0, 0), self._size).inflate(2 * (RIM - TILE), 2 * (RIM - TILE))
        self._pictures: dict[_Key, pygame.Surface] = {}  # the latest two, and last the one that is on show
        self._painting: tuple[_Key, Iterator[None]] | None = None

    def subject(self, frame: Frame) -> Vector2:
        return Vector2(self.bounds.center)

    def aim_camera(self, screen: FRect, frame: Frame, seconds: float) -> None:
        """Shows the whole arena. A miniature follows the ally instead, as far as the walls allow."""
        if self.view.viewing.miniature:
            self.follow(Vector2(frame["position"][ALLY].tolist()), self.bounds, screen, seconds / 2)
        else:
            above, bounds = self.headroom(frame), self.bounds
            self.camera.fit(FRect(bounds.x, bounds.y - above, bounds.width, bounds.height + above), screen)

    def headroom(self, frame: Frame) -> float:
        """The metres that are kept free above the arena."""
        return 0

    def draw_ground(self, canvas: Canvas, frame: Frame) -> None:
        wanted = self.camera.zoom * canvas.scale
        scale, picture = self._picture(min(wanted, (MAX_PIXELS / (self._size.x * self._size.y)) ** 0.5))
        corner = Vector2(canvas.pixel(self.camera.to_screen(self.bounds.topleft)))
        if scale != wanted:
            stretch = wanted / scale
            seen = picture.get_rect().clip(-corner / stretch, Vector2(canvas.surface.size) / stretch + (2, 2))
            picture = pygame.transform.scale_by(picture.subsurface(seen), stretch)
            corner += Vector2(seen.topleft) * stretch
        shown = shapes.cover(canvas.surface, picture, (int(corner.x), int(corner.y)))
        shapes.fill_around(canvas.surface, theme.BACKGROUND, shown)

    def _picture(self, scale: float) -> tuple[float, pygame.Surface]:
        """Returns a picture and its scale. On a screen it is painted over a few frames, and another stands in."""
        key = scale, self.view.shows(GRAPH)
        if key not in self._pictures:
            if self._painting is None or self._painting[0] != key:
                self._painting = key, self._paint(key)
            for _ in self._painting[1]:
                if self.view.viewing.redrawn:
                    last = next(reversed(self._pictures), None)
                    return (last[0], self._pictures[last]) if last else (SKETCH_SCALE, self._sketch())
            self._painting = None
        picture = self._pictures.pop(key)
        self._pictures = dict([*list(self._pictures.items())[-1:], (key, picture)])
        return scale, picture

    def _sketch(self) -> pygame.Surface:
        colours = np.where(self._arena.solid.T[..., None], self._look.wall, self._look.floor)
        metres = Canvas(pygame.Surface(self._size * SKETCH_SCALE), SKETCH_SCALE)
        metres.surface.blit(
            pygame.transform.scale(pygame.surfarray.make_surface(colours), metres.surface.size)
        )
        return metres.surface.subsurface(metres.pixels(self.bounds))

    def _paint(self, key: _Key) -> Iterator[None]:
        """Adds a picture to `_pictures`, and yields between the steps."""
        scale, with_graph = key
        yield
        metres = Canvas(pygame.Surface(self._size * scale + (1, 1)), scale)
        look = self._look
        look.paint_floor(metres, random.Random(0))
        yield
        tiles = [
            (str(mark), FRect(x * TILE, y * TILE, TILE, TILE))
            for (y, x), mark in np.ndenumerate(self._arena.tiles)
        ]
        for mark, tile in tiles:
            if mark in maps.OBSTACLES:
                shadow = look.tree.shadow if mark == maps.TREE else _SHADE
                metres.sprite(shadow, tile.move(0.35, 0.45).center, 1)
            elif mark == maps.GATE:
                metres.sprite(_GATE, tile.center, 1)
            elif mark in (maps.COVER, maps.ENERGY, maps.AMMO):
                radius = 1.45 if mark == maps.COVER else 1.05
                metres.circle(blend(look.floor, INK, 0.35), tile.center, radius)
                metres.circle(blend(look.floor, WHITE, 0.12), tile.center, radius, 0.07)
        for mark, tile in tiles:
            if mark == maps.WALL:
                self._paint_wall(metres, tile)
        for mark, tile in tiles:
            if mark in (maps.CRATES, maps.TREE):
                metres.sprite(look.crates if mark == maps.CRATES else look.tree, tile.center, 1)
        if with_graph:
            yield
            self._paint_graph(metres)
        self._pictures[key] = metres.surface.subsurface(metres.pixels(self.bounds)).copy()

    def _paint_graph(self, metres: Canvas) -> None:
        graph, ink = self._arena.graph, blend(self._look.floor, WHITE, 0.24)
        places = {node: (place.real, place.imag) for node, place in graph.positions.items()}
        for node, neighbours in graph.edges.items():
            for neighbour in (other for other in neighbours if other > node):
                metres.line(ink, [places[node], places[neighbour]], 0.04)
            metres.circle(ink, places[node], 0.16)

    def _paint_wall(self, metres: Canvas, tile: FRect) -> None:
        def open_at(across: int, down: int) -> bool:
            row, column = round(tile.y / TILE) + down, round(tile.x / TILE) + across
            rows, columns = self._arena.tiles.shape
            return 0 <= row < rows and 0 <= column < columns and self._arena.tiles[row, column] != maps.WALL

        outer = not self.bounds.contains(tile)
        colour, edge = blend(self._look.wall, INK, 0.45 * outer), 0.1
        top = FRect(tile.topleft, (TILE, TILE - FRONT * open_at(0, 1)))
        metres.fill(blend(colour, INK, 0.45), tile)
        metres.fill(colour, top)
        for brick_row in range(3):
            y = tile.y + brick_row
            metres.fill(blend(colour, INK, 0.14), FRect(tile.x, y, TILE, 0.06).clip(top))
            for x in (0.4, 1.9) if brick_row % 2 else (1.1, 2.6):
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
