"""The sea and the land. Both are drawn once and kept, until the camera moves or a hex changes hands."""

import functools
import random
from collections.abc import Collection

from pygame import Surface, Vector2

from games.hexwar.records import NOBODY
from games.hexwar.view.picture import Chart, Picture
from games.ui import theme
from games.ui.camera import Camera
from games.ui.canvas import Canvas
from games.ui.emblems import paint_emblem, team_colour
from games.ui.sprites import Pen, Sprite, on_circle
from games.ui.theme import Colour

SEA: Colour = (17, 34, 54)
WAVE: Colour = (31, 56, 82)
WILD: Colour = (132, 128, 112)  # land that nobody holds
BORDER: Colour = (20, 24, 32)
CLIFF_HEIGHT = 0.34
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
def _side(colour: Colour, direction: int, width: float) -> Sprite:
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


def outline(canvas: Canvas, camera: Camera, chart: Chart, hexes: Collection[int], colour: Colour) -> None:
    """A line round a set of hexes."""
    for at in hexes:
        centre = camera.to_screen(chart.centres[at])
        for direction, other in enumerate(chart.neighbours[at].tolist()):
            if other not in hexes:
                canvas.sprite(_side(colour, direction, 0.13), centre, camera.zoom)


class Island:
    def __init__(self) -> None:
        self._sea = self._land = Surface((0, 0))
        self._sea_key: object = None
        self._land_key: object = None

    def draw(self, canvas: Canvas, camera: Camera, picture: Picture) -> None:
        corner = camera.to_world((0, 0))
        sea_key = (canvas.surface.get_size(), canvas.scale, camera.zoom, tuple(corner), picture.chart)
        land_key = (sea_key, picture.holders, (picture.frame["piece"] > 0).tobytes())
        if land_key != self._land_key:
            spots = [(centre - corner) * camera.zoom for centre in picture.chart.centres]
            area = canvas.rect.inflate(5 * camera.zoom, 5 * camera.zoom)
            seen = {at: spots[at] for at in picture.chart.back_to_front if area.collidepoint(spots[at])}
            if sea_key != self._sea_key:
                self._sea = Surface(canvas.surface.get_size(), 0, canvas.surface)
                _paint_sea(Canvas(self._sea, canvas.scale), picture.chart, seen, camera.zoom)
            self._land = self._sea.copy()
            _paint_land(Canvas(self._land, canvas.scale), picture, seen, camera.zoom)
            self._sea_key, self._land_key = sea_key, land_key
        jolt = canvas.pixel(camera.to_screen(corner))
        if jolt != (0, 0):
            canvas.fill(SEA)
        canvas.surface.blit(self._land, jolt)


def _paint_sea(canvas: Canvas, chart: Chart, spots: dict[int, Vector2], zoom: float) -> None:
    canvas.fill(SEA)
    scatter, size = random.Random(0), min(zoom, 24) * 0.3
    for row, y in enumerate(range(20, round(canvas.height), round(6 * size) + 20)):
        for x in range(row % 2 * 60, round(canvas.width), 120):
            left, level = x + scatter.uniform(0, 70), y + scatter.uniform(0, 30)
            canvas.line(WAVE, [(left + size * step, level - size * 0.45 * (step % 2)) for step in range(5)])
    coast = [spot for at, spot in spots.items() if NOBODY in chart.neighbours[at]]
    waterline = [spot + Vector2(0, CLIFF_HEIGHT * zoom) for spot in coast]
    for colour, reach in SHALLOWS:
        for spot in waterline:
            canvas.circle(colour, spot, reach * zoom)
    for spot in waterline:
        canvas.sprite(hexagon(SURF, 1.14), spot, zoom)
    for spot in coast:
        canvas.sprite(_CLIFF, spot, zoom)


def _paint_land(canvas: Canvas, picture: Picture, spots: dict[int, Vector2], zoom: float) -> None:
    holders, neighbours = picture.holders, picture.chart.neighbours.tolist()
    for at, spot in spots.items():
        canvas.sprite(
            _tile(holders[at], picture.region_of(at) == NOBODY, not picture.piece_on(at)), spot, zoom
        )
    for at, spot in spots.items():
        for direction, other in enumerate(neighbours[at]):
            if other == NOBODY or (other > at and holders[other] != holders[at]):
                canvas.sprite(_side(BORDER, direction, 0.1), spot, zoom)
