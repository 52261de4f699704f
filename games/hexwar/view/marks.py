"""What is drawn over the land: outlines, lit hexes, shields, coordinates and the pointer."""

import functools
import math
from collections.abc import Collection, Iterable

import numpy as np
from pygame import SRCALPHA, Surface

from ai.arrays import Floats
from games.hexwar.view import art, island
from games.hexwar.view.picture import Chart, Picture
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour
from games.ui.view import View

SHIELD_PLACE, SHIELD_SIZE = (-0.44, 0.42), 0.38  # in sides of a hex
DIM, LIT = (theme.INK, 0.42), (theme.WHITE, 0.2)


def draw_outline(
    canvas: Canvas, camera: Camera, chart: Chart, hexes: Collection[int], colour: Colour
) -> None:
    """A line round a set of hexes."""
    rims, size = enumerate(_rims(chart, frozenset(hexes))), camera.zoom * canvas.scale
    sides = [(island.side(colour, direction, 0.13).image(size), rim) for direction, rim in rims]
    _stamp(canvas, camera, chart.points, sides)


@functools.lru_cache(maxsize=8)
def _rims(chart: Chart, hexes: frozenset[int]) -> list[list[int]]:
    """By direction: those of the hexes that face outwards."""
    return [[at for at in hexes if beside[at] not in hexes] for beside in chart.neighbours.T.tolist()]


def draw_targets(canvas: Canvas, view: View, picture: Picture, targets: list[int], held: int) -> None:
    """Lights the legal hexes and dims the rest, but for the one that the unit in hand is `held` on."""
    camera, points = view.camera, picture.chart.points
    dim, lit = (island.hexagon(theme.fade(*tint)).image(camera.zoom * canvas.scale) for tint in (DIM, LIT))
    _stamp(canvas, camera, points, [(dim, set(range(len(points))) - {*targets, held}), (lit, targets)])
    pulse = 0.85 + 0.15 * math.sin(6 * view.time)
    for at in targets:
        ring = island.ring(theme.WHITE if picture.holders[at] == picture.agent else art.GOLD, 0.76, 0.09)
        canvas.sprite(ring, camera.to_screen(points[at]), camera.zoom, 0, pulse)


def draw_pointer(canvas: Canvas, camera: Camera, chart: Chart, at: int) -> None:
    spot = camera.to_screen(chart.centres[at])
    canvas.sprite(island.ring(theme.INK, 0.98, 0.24), spot, camera.zoom)
    canvas.sprite(island.ring(theme.WHITE, 0.98, 0.13), spot, camera.zoom)


def draw_ghost(canvas: Canvas, camera: Camera, picture: Picture, at: int, piece: int) -> None:
    """A piece of the player to move, where it would land."""
    spot = camera.to_screen(picture.chart.centres[at] - (0, 0.2))
    canvas.sprite(art.piece(piece, picture.agent), spot, camera.zoom * art.PIECE_SIZE, 0, 0.8)


def draw_shield(canvas: Canvas, at: Point, size: float, defence: int, colour: Colour) -> None:
    canvas.sprite(art.shield(colour), at, size)
    canvas.text(str(defence), at, max(size * 1.15, 9), theme.INK, "center", "bold")


def draw_shields(
    canvas: Canvas, camera: Camera, picture: Picture, hexes: Collection[int], colour: Colour
) -> None:
    """The defence of those of the hexes that have any."""
    defence, size = picture.frame["defence"].tolist(), camera.zoom * SHIELD_SIZE
    shields = [(_shield(size, canvas.scale, defence[at], colour), [at]) for at in hexes if defence[at]]
    if shields:
        _stamp(canvas, camera, picture.chart.points + SHIELD_PLACE, shields)


@functools.lru_cache(maxsize=64)
def _shield(size: float, scale: float, defence: int, colour: Colour) -> Surface:
    side = 2 * math.ceil(max(size, 9) * scale)
    canvas = Canvas(Surface((side, side), SRCALPHA), scale)
    draw_shield(canvas, canvas.rect.center, size, defence, colour)
    return canvas.surface


def draw_coordinates(canvas: Canvas, camera: Camera, chart: Chart) -> None:
    size = min(theme.SMALL - 2, camera.zoom * 0.42)
    for (q, r), centre in zip(chart.cells.tolist(), chart.centres, strict=True):
        at, width = camera.to_screen(centre - (0, 0.55)), canvas.text_width(f"{q},{r}", size) + 4
        canvas.panel((at.x - width / 2, at.y - 0.55 * size, width, 1.2 * size), theme.fade(theme.INK, 0.7), 3)
        canvas.text(f"{q},{r}", at, size, anchor="center")


def _stamp(
    canvas: Canvas, camera: Camera, points: Floats, marks: Iterable[tuple[Surface, Iterable[int]]]
) -> None:
    """Draws each square image on its hexes, far more quickly than one by one. `points` is by hex."""
    pixels = np.rint((points * camera.zoom + tuple(camera.to_screen((0, 0)))) * canvas.scale).tolist()
    for image, hexes in marks:
        half = image.get_width() // 2
        canvas.surface.fblits([(image, (pixels[at][0] - half, pixels[at][1] - half)) for at in hexes])
