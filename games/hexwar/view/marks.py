"""What is drawn over the land: outlines, lit hexes, shields, coordinates and the pointer."""

import functools
import math
from collections.abc import Collection, Iterable

import numpy as np
from pygame import SRCALPHA, Surface

from ai.arrays import Floats
from games.hexwar.view import art, island
from games.hexwar.view.board_state import BoardShape, BoardState
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour
from games.ui.view import View

SHIELD_PLACE, SHIELD_SIZE = (-0.42, 0.27), 0.36  # in sides of a hex
DIM, LIT = (theme.INK, 0.42), (theme.WHITE, 0.2)
SHADES, DEEPEST = 6, 3.0  # of influence: the steps of colour to each side, and the balance of the last


def draw_outline(
    canvas: Canvas, camera: Camera, shape: BoardShape, hexes: Collection[int], colour: Colour
) -> None:
    """Draws a line round a set of hexes."""
    rims, size = enumerate(_rims(shape, frozenset(hexes))), camera.zoom * canvas.scale
    sides = [(island.side(colour, direction, 0.13).image(size), rim) for direction, rim in rims]
    _stamp(canvas, camera, shape.points, sides)


@functools.lru_cache(maxsize=8)
def _rims(shape: BoardShape, hexes: frozenset[int]) -> list[list[int]]:
    """Lists, for each direction, the hexes whose side in that direction is on the outline."""
    return [[at for at in hexes if beside[at] not in hexes] for beside in shape.neighbours.T.tolist()]


def draw_targets(canvas: Canvas, view: View, state: BoardState, targets: list[int], held: int) -> None:
    """Lights the legal targets and dims the other hexes, except `held`, where the selected unit stands."""
    camera, points = view.camera, state.shape.points
    dim, lit = (island.hexagon(theme.fade(*tint)).image(camera.zoom * canvas.scale) for tint in (DIM, LIT))
    _stamp(canvas, camera, points, [(dim, set(range(len(points))) - {*targets, held}), (lit, targets)])
    pulse = 0.85 + 0.15 * math.sin(6 * view.time)
    for at in targets:
        ring = island.ring(theme.WHITE if state.holders[at] == state.agent else art.GOLD, 0.76, 0.09)
        canvas.sprite(ring, camera.to_screen(points[at]), camera.zoom, 0, pulse)


def draw_balance(canvas: Canvas, camera: Camera, shape: BoardShape, balance: Floats) -> None:
    """A hex is white where the player has more influence and black where the enemy has, the more the deeper."""
    shades, size = np.rint(balance * SHADES / DEEPEST).clip(-SHADES, SHADES), camera.zoom * canvas.scale
    marks = []
    for shade in set(shades.tolist()) - {0}:
        colour = theme.fade(theme.WHITE if shade > 0 else theme.INK, 0.85 * abs(shade) / SHADES)
        marks.append((island.hexagon(colour).image(size), np.flatnonzero(shades == shade).tolist()))
    _stamp(canvas, camera, shape.points, marks)


def draw_pointer(canvas: Canvas, camera: Camera, shape: BoardShape, at: int) -> None:
    spot = camera.to_screen(shape.centres[at])
    canvas.sprite(island.ring(theme.INK, 0.98, 0.24), spot, camera.zoom)
    canvas.sprite(island.ring(theme.WHITE, 0.98, 0.13), spot, camera.zoom)


def draw_ghost(canvas: Canvas, camera: Camera, state: BoardState, at: int, piece: int) -> None:
    """Draws a faint piece of the player to move, where it would land."""
    spot = camera.to_screen(state.shape.centres[at] - (0, 0.2))
    canvas.sprite(art.piece(piece, state.agent), spot, camera.zoom * art.PIECE_SIZE, 0, 0.8)


def draw_shield(canvas: Canvas, at: Point, size: float, defence: int, colour: Colour) -> None:
    canvas.sprite(art.shield(colour), at, size)
    canvas.text(str(defence), at, max(size * 1.15, 9), theme.INK, "center", "bold")


def draw_shields(
    canvas: Canvas, camera: Camera, state: BoardState, hexes: Collection[int], colour: Colour
) -> None:
    """Shows the defence of each hex that has any."""
    defence, size = state.frame["defence"].tolist(), camera.zoom * SHIELD_SIZE
    shields = [(_shield(size, canvas.scale, defence[at], colour), [at]) for at in hexes if defence[at]]
    if shields:
        _stamp(canvas, camera, state.shape.points + SHIELD_PLACE, shields)


@functools.lru_cache(maxsize=64)
def _shield(size: float, scale: float, defence: int, colour: Colour) -> Surface:
    side = 2 * math.ceil(max(size, 9) * scale)
    canvas = Canvas(Surface((side, side), SRCALPHA), scale)
    draw_shield(canvas, canvas.rect.center, size, defence, colour)
    return canvas.surface


def draw_coordinates(canvas: Canvas, camera: Camera, shape: BoardShape) -> None:
    size = min(theme.SMALL - 2, camera.zoom * 0.42)
    for (q, r), centre in zip(shape.cells.tolist(), shape.centres, strict=True):
        at, width = camera.to_screen(centre - (0, 0.55)), canvas.text_width(f"{q},{r}", size) + 4
        canvas.panel((at.x - width / 2, at.y - 0.55 * size, width, 1.2 * size), theme.fade(theme.INK, 0.7), 3)
        canvas.text(f"{q},{r}", at, size, anchor="center")


def _stamp(
    canvas: Canvas, camera: Camera, points: Floats, marks: Iterable[tuple[Surface, Iterable[int]]]
) -> None:
    """Draws each square image on its hexes in one call, which is far quicker. `points` has a row for each hex."""
    pixels = np.rint((points * camera.zoom + tuple(camera.to_screen((0, 0)))) * canvas.scale).tolist()
    for image, hexes in marks:
        half = image.get_width() // 2
        canvas.surface.fblits([(image, (pixels[at][0] - half, pixels[at][1] - half)) for at in hexes])
