"""What the inspector adds to the arena for one soldier. The scenery shows the graph."""

from collections.abc import Collection

from pygame import Vector2

from games.squad import records
from games.squad.arena import Arena
from games.squad.view import cast
from games.squad.view.figures import Figure, line_of_sight
from games.ui import theme
from games.ui.canvas import Canvas

RAYS = 56
FULL_SPEED = 4.5  # metres of arrow


def draw_mind(canvas: Canvas, figure: Figure, arena: Arena, overlays: Collection[str]) -> None:
    if "Sight" in overlays:
        _draw_sight(canvas, figure, arena)
    if "Path" in overlays:
        _draw_path(canvas, figure, arena)
    if "Forces" in overlays:
        _draw_forces(canvas, figure)
    canvas.circle(theme.WHITE, figure.at - (0, 0.4 * figure.size), 2.1 * figure.size, 2)


def _draw_sight(canvas: Canvas, figure: Figure, arena: Arena) -> None:
    view, reach = figure.rules.field_of_view, figure.frame["sight"][figure.agent]
    ways = [figure.facing.rotate(view * (ray / RAYS - 0.5)) for ray in range(RAYS + 1)]
    ends = [figure.camera.to_screen(line_of_sight(arena, figure.place, way, reach)) for way in ways]
    canvas.polygon(theme.fade(cast.COLOURS[figure.agent], 0.16), [figure.at, *ends])


def _draw_path(canvas: Canvas, figure: Figure, arena: Arena) -> None:
    colour = cast.COLOURS[figure.agent]
    places = [arena.graph.positions[node] for node in figure.frame.thoughts[figure.agent].get("path", [])]
    path = [figure.camera.to_screen(Vector2(place.real, place.imag)) for place in places]
    canvas.line(colour, [figure.at, *path], 2)
    for point in path:
        canvas.circle(colour, point, 4)


def _draw_forces(canvas: Canvas, figure: Figure) -> None:
    """Steering: the velocity that it has (white), the one that it wants (green), and the force between (amber)."""
    command, full = figure.frame.commands[figure.agent].tolist(), FULL_SPEED * figure.camera.zoom
    wish = Vector2(command[records.MOVE_X], command[records.MOVE_Y]) / records.FULL
    velocity = Vector2(figure.frame["velocity"][figure.agent].tolist()) / figure.body.speed
    wanted, actual = (
        figure.at + wish.clamp_magnitude(1) * full if wish else figure.at,
        figure.at + velocity * full,
    )
    arrows = ((theme.GOOD, figure.at, wanted), (theme.WHITE, figure.at, actual), (theme.WARN, actual, wanted))
    for colour, start, end in arrows:
        if start.distance_to(end) > 0.2 * full:
            canvas.arrow(colour, [start, end], 3)
