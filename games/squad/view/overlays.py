"""What the inspector adds to the field for one agent. The arena's scenery shows the graph."""

from collections.abc import Collection

from pygame import FRect, Vector2

from games.squad import records
from games.squad.view import cast
from games.squad.view.field import point
from games.squad.view.figures import Figure
from games.ui import theme
from games.ui.canvas import Canvas

RAYS = 56
FULL_SPEED = 4.5  # metres of arrow


def draw_mind(canvas: Canvas, figure: Figure, overlays: Collection[str]) -> None:
    drawings = {"Sight": _draw_sight, "Hearing": _draw_hearing, "Path": _draw_path, "Steer": _draw_steering}
    for name, draw in drawings.items():
        if name in overlays:
            draw(canvas, figure)
    canvas.circle(theme.WHITE, figure.at - (0, 0.4 * figure.size), 2.1 * figure.size, 2)


def _draw_sight(canvas: Canvas, figure: Figure) -> None:
    field = figure.field
    view, reach = field.rules.field_of_view, float(figure.frame["sight"][figure.agent])
    ways = [figure.facing.rotate(view * (ray / RAYS - 0.5)) for ray in range(RAYS + 1)]
    ends = [field.camera.to_screen(field.line_of_sight(figure.place, way, reach)) for way in ways]
    colour = theme.blend(cast.colour_of(figure.actor.kind), theme.WHITE, 0.45)
    canvas.polygon(theme.fade(colour, 0.2), [figure.at, *ends])
    canvas.line(colour, [figure.at, *ends, figure.at])


def _draw_hearing(canvas: Canvas, figure: Figure) -> None:
    """It hears what is inside a ring, whatever stands between."""
    rules, zoom = figure.field.rules, figure.field.camera.zoom
    for sound, carries in (("steps", rules.steps_carry), ("shots", rules.expedition.shots_carry)):
        rim = [figure.at + Vector2(carries * zoom, 0).rotate(degrees) for degrees in range(0, 360, 5)]
        for dash in zip(rim[::2], rim[1::2], strict=True):
            canvas.line(theme.WARN, dash, 2)
        label = f"hears {sound} to {carries:g} m"
        box = FRect(0, 0, canvas.text_width(label, theme.SMALL) + 12, 22)
        box.midright = (figure.at.x - carries * zoom - 4, figure.at.y)
        canvas.panel(box := box.clamp(canvas.rect), theme.fade(theme.INK, 0.75), 6)
        canvas.text(label, (box.centerx, box.centery - 1), theme.SMALL, theme.WARN, "center")


def _draw_path(canvas: Canvas, figure: Figure) -> None:
    colour, field = cast.colour_of(figure.actor.kind), figure.field
    nodes = figure.frame.thoughts[figure.agent].get("path", [])
    path = [field.camera.to_screen(point(field.terrain.centre(node))) for node in nodes]
    canvas.line(colour, [figure.at, *path], 2)
    for stop in path:
        canvas.circle(colour, stop, 4)


def _draw_steering(canvas: Canvas, figure: Figure) -> None:
    """The velocity that it has (white), the one that it wants (green), and the force between (amber)."""
    command, full = figure.frame.commands[figure.agent].tolist(), FULL_SPEED * figure.field.camera.zoom
    wish = Vector2(command[records.MOVE_X], command[records.MOVE_Y]) / records.FULL
    velocity = Vector2(figure.frame["velocity"][figure.agent].tolist()) / (figure.actor.body.speed or 1)
    wanted = figure.at + wish.clamp_magnitude(1) * full if wish else figure.at
    actual = figure.at + velocity * full
    arrows = ((theme.GOOD, figure.at, wanted), (theme.WHITE, figure.at, actual), (theme.WARN, actual, wanted))
    for colour, start, end in arrows:
        if start.distance_to(end) > 0.2 * full:
            canvas.arrow(colour, [start, end], 3)
