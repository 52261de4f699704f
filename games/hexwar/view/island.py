"""Draws the sea and the land. Their image is cached until the camera moves, and patched where a hex changes."""

import functools
import random

from pygame import FRect, Surface, Vector2

from games.hexwar.records import EMPTY, NOBODY
from games.hexwar.view.board_state import BoardShape, BoardState
from games.ui.graphics import shapes, theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import paint_emblem, team_colour
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import Colour

SEA: Colour = (17, 34, 54)
WAVE: Colour = (31, 56, 82)
WILD: Colour = (132, 128, 112)  # land that nobody holds
BORDER: Colour = (20, 24, 32)
CLIFF_HEIGHT = 0.34
TILE_REACH = 1.25  # no part of a tile or its border lies farther from its middle
MAX_PATCHES = 8  # with more changed hexes than this, it is quicker to paint them all
SURF: Colour = (84, 134, 156)
SHALLOWS = (((21, 44, 68), 2.0), ((28, 62, 88), 1.5))  # a colour, and how far it reaches from a hex's middle


def corners(radius: float, drop: float = 0) -> list[tuple[float, float]]:
    """Side n, which faces direction n, runs from corner n to corner n + 1."""
    return [on_circle((0, drop), radius, 60 * corner - 30) for corner in range(7)]


@functools.cache
def hexagon(colour: Colour, radius: float = 1.0) -> Sprite:
    return Sprite(lambda pen: pen.polygon(colour, corners(radius)), radius)


@functools.cache
def ring(colour: Colour, radius: float, width: float) -> Sprite:
    return Sprite(lambda pen: pen.line(colour, corners(radius), width), 1.15)


@functools.cache
def side(colour: Colour, direction: int, width: float) -> Sprite:
    return Sprite(lambda pen: pen.line(colour, corners(1)[direction : direction + 2], width), 1.15)


def _paint_cliff(pen: Pen) -> None:
    top, foot = corners(1.02), corners(1.02, CLIFF_HEIGHT)
    pen.polygon((74, 58, 50), [(0, 0), top[0], foot[1], foot[2]])
    pen.polygon((104, 82, 64), [(0, 0), foot[2], foot[3], top[4]])


_CLIFF = Sprite(_paint_cliff, 1.4)


@functools.cache
def _tile(team: int, lone: bool, marked: bool) -> Sprite:
    colour = WILD if team == NOBODY else theme.blend(team_colour(team), (150, 160, 140), 0.16)
    colour = theme.blend(colour, SEA, 0.36 if lone else 0.04)

    def paint(pen: Pen) -> None:
        pen.polygon(theme.blend(colour, theme.INK, 0.17), corners(1.04))
        pen.polygon(theme.blend(colour, theme.WHITE, 0.16), corners(0.95))
        pen.polygon(colour, corners(0.92, 0.04))
        if marked and team != NOBODY:
            paint_emblem(pen, team, theme.blend(colour, theme.INK, 0.2), (0, 0), 0.2)

    return Sprite(paint, 1.1)


@functools.cache
def _disc(colour: Colour) -> Sprite:
    return Sprite(lambda pen: pen.circle(colour, (0, 0), 1))


class Island:
    def __init__(self) -> None:
        self._sea = self._land = Surface((0, 0))
        self._framing: object = None
        self._state: BoardState | None = None
        self._tiles: list[Sprite] = []  # as painted, by hex
        self._spots: dict[int, Vector2] = {}  # on the canvas, by hex from back to front

    def draw(self, canvas: Canvas, camera: Camera, state: BoardState) -> None:
        shape, corner, zoom = state.shape, camera.to_world((0, 0)), camera.zoom
        framing = (canvas.surface.get_size(), canvas.scale, zoom, tuple(corner), shape)
        if framing != self._framing:
            self._framing, self._state, self._tiles = framing, None, []
            self._spots = {at: (shape.centres[at] - corner) * zoom for at in shape.back_to_front}
            self._sea, self._land = canvas.surface.copy(), canvas.surface.copy()
            _paint_sea(Canvas(self._sea, canvas.scale), shape, self._near(canvas.rect, 2.5 * zoom), zoom)
        if state is not self._state:
            self._patch(Canvas(self._land, canvas.scale), state, zoom)
        jolt = canvas.pixel(camera.to_screen(corner))
        if jolt != (0, 0):
            canvas.fill(SEA)
        shapes.cover(canvas.surface, self._land, jolt)

    def _patch(self, land: Canvas, state: BoardState, zoom: float) -> None:
        lone, bare = (state.frame["region"] == NOBODY).tolist(), (state.frame["piece"] == EMPTY).tolist()
        tiles, reach = list(map(_tile, state.holders, lone, bare)), TILE_REACH * zoom
        changed = [at for at, painted in enumerate(self._tiles) if painted is not tiles[at]]
        stale = [FRect(self._spots[at], (0, 0)).inflate(2 * reach, 2 * reach) for at in changed]
        for area in stale if self._tiles and len(stale) <= MAX_PATCHES else [land.rect]:
            land.surface.set_clip(land.pixels(area))
            land.surface.blit(self._sea)
            _paint_land(land, state, tiles, self._near(area, reach), zoom)
        self._state, self._tiles = state, tiles

    def _near(self, area: FRect, reach: float) -> dict[int, Vector2]:
        wider = area.inflate(2 * reach, 2 * reach)
        return {at: spot for at, spot in self._spots.items() if wider.collidepoint(spot)}


def _paint_sea(canvas: Canvas, shape: BoardShape, spots: dict[int, Vector2], zoom: float) -> None:
    canvas.fill(SEA)
    scatter, size = random.Random(0), min(zoom, 24) * 0.3
    for row, y in enumerate(range(20, round(canvas.height), round(6 * size) + 20)):
        for x in range(row % 2 * 60, round(canvas.width), 120):
            left, level = x + scatter.uniform(0, 70), y + scatter.uniform(0, 30)
            canvas.line(WAVE, [(left + size * step, level - size * 0.45 * (step % 2)) for step in range(5)])
    coast = [spot for at, spot in spots.items() if NOBODY in shape.neighbours[at]]
    waterline = [spot + Vector2(0, CLIFF_HEIGHT * zoom) for spot in coast]
    for colour, reach in SHALLOWS:
        for spot in waterline:
            canvas.sprite(_disc(colour), spot, reach * zoom)
    for spot in waterline:
        canvas.sprite(hexagon(SURF, 1.14), spot, zoom)
    for spot in coast:
        canvas.sprite(_CLIFF, spot, zoom)


def _paint_land(
    canvas: Canvas, state: BoardState, tiles: list[Sprite], spots: dict[int, Vector2], zoom: float
) -> None:
    holders, neighbours = state.holders, state.shape.neighbours.tolist()
    for at, spot in spots.items():
        canvas.sprite(tiles[at], spot, zoom)
    for at, spot in spots.items():
        for direction, other in enumerate(neighbours[at]):
            if other == NOBODY or (other > at and holders[other] != holders[at]):
                canvas.sprite(side(BORDER, direction, 0.1), spot, zoom)
