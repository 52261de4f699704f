"""What the inspector adds to the arena: one soldier's sight and path. The scenery shows the graph."""

from pygame import Vector2

from games.squad.arena import Arena
from games.squad.view import cast
from games.squad.view.figures import Figure, line_of_sight
from games.ui import theme
from games.ui.canvas import Canvas

RAYS = 56


def draw_mind(canvas: Canvas, figure: Figure, arena: Arena) -> None:
    frame, agent, to_screen = figure.frame, figure.agent, figure.camera.to_screen
    colour, view = cast.COLOURS[agent], figure.rules.field_of_view
    ways = [figure.facing.rotate(view * (ray / RAYS - 0.5)) for ray in range(RAYS + 1)]
    ends = [to_screen(line_of_sight(arena, figure.place, way, frame["sight"][agent])) for way in ways]
    canvas.polygon(theme.fade(colour, 0.16), [figure.at, *ends])

    places = [arena.graph.positions[node] for node in frame.thoughts[agent].get("path", [])]
    path = [to_screen(Vector2(place.real, place.imag)) for place in places]
    canvas.line(colour, [figure.at, *path], 2)
    for point in path:
        canvas.circle(colour, point, 4)
    canvas.circle(theme.WHITE, figure.at - (0, 0.4 * figure.size), 2.1 * figure.size, 2)
