"""Draws the inspector's overlays for one agent. The navigation graph is drawn by `ArenaField`."""

from collections.abc import Collection

import numpy as np
import pygame
from pygame import FRect, Vector2

from games.engine.language import tr
from games.squad import records
from games.squad.sight import look_round
from games.squad.view import colours, rings
from games.squad.view.characters.figures import Figure
from games.squad.view.field import point
from games.squad.view.overlay_flags import HEARING, PATH, SIGHT, STEER
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas

FULL_SPEED = 4.5  # metres of arrow

_SPREAD = np.linspace(-0.5, 0.5, 57)  # the rays of a cone, as shares of the field of view


def draw_overlays(canvas: Canvas, figure: Figure, overlays: Collection[str]) -> None:
    drawings = {SIGHT: _draw_sight, HEARING: _draw_hearing, PATH: _draw_path, STEER: _draw_steering}
    for name, draw in drawings.items():
        if name in overlays:
            draw(canvas, figure)
    canvas.circle(theme.WHITE, figure.at - (0, 0.4 * figure.size), 2.1 * figure.size, 2)


def _draw_sight(canvas: Canvas, figure: Figure) -> None:
    field, terrain = figure.field, figure.field.terrain
    turns = np.radians(figure.facing.as_polar()[1] + field.rules.field_of_view * _SPREAD)
    ways, reaches = np.exp(1j * turns), np.full(len(turns), float(figure.frame["sight"][figure.agent]))
    look_round(terrain.opaque, terrain.height, complex(*figure.place), ways, reaches)
    ends = complex(*figure.at) + ways * reaches * field.camera.zoom
    rim = np.append(ends, complex(*figure.at))[:, None].view(float)
    pixels = (rim * canvas.scale).tolist()
    colour = theme.blend(colours.colour_of(figure.actor.kind), theme.WHITE, 0.45)
    canvas.polygon(theme.fade(colour, 0.2), rim.tolist())
    pygame.draw.aalines(canvas.surface, colour, True, pixels)  # at one go: there are many short sides


def _draw_hearing(canvas: Canvas, figure: Figure) -> None:
    """It hears what is inside a ring, whatever stands between."""
    rules, zoom = figure.field.rules, figure.field.camera.zoom
    steps, shots = rules.steps_carry, rules.expedition.shots_carry
    sounds = {
        tr("hears steps to {metres:g} m", metres=steps): steps,
        tr("hears shots to {metres:g} m", metres=shots): shots,
    }
    for label, carries in sounds.items():
        rings.draw_dashed(canvas, figure.at, radius := carries * zoom, 18 + round(carries), 2)
        box = FRect(0, 0, canvas.text_width(label, theme.SMALL) + 12, 22)
        box.midright = (figure.at.x - radius - 4, figure.at.y)
        canvas.panel(box := box.clamp(canvas.rect), theme.fade(theme.INK, 0.75), 6)
        canvas.text(label, (box.centerx, box.centery - 1), theme.SMALL, theme.WARN, "center")


def _draw_path(canvas: Canvas, figure: Figure) -> None:
    colour, field = colours.colour_of(figure.actor.kind), figure.field
    nodes = figure.frame.thoughts[figure.agent].get("path", [])
    path = [field.camera.to_screen(point(field.terrain.centre(node))) for node in nodes]
    canvas.line(colour, [figure.at, *path], 2)
    for stop in path:
        canvas.circle(colour, stop, 4)


def _draw_steering(canvas: Canvas, figure: Figure) -> None:
    """Draws the actual velocity (white), the desired one (green), and the steering force between them (amber)."""
    command, full = figure.frame.commands[figure.agent].tolist(), FULL_SPEED * figure.field.camera.zoom
    desired = Vector2(command[records.MOVE_X], command[records.MOVE_Y]) / records.FULL
    velocity = Vector2(figure.frame["velocity"][figure.agent].tolist()) / (figure.actor.body.speed or 1)
    wanted = figure.at + desired.clamp_magnitude(1) * full if desired else figure.at
    actual = figure.at + velocity * full
    arrows = ((theme.GOOD, figure.at, wanted), (theme.WHITE, figure.at, actual), (theme.WARN, actual, wanted))
    for colour, start, end in arrows:
        if start.distance_to(end) > 0.2 * full:
            canvas.arrow(colour, [start, end], 3)
