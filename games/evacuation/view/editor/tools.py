"""The floor-plan editor's tools, and what each can be set to."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ai.messages import N_
from games.evacuation.view import floor, props
from games.evacuation.view.furnishing import PLACE_NAMES
from games.ui.editor import ERASER_ICON, Tool
from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite, on_circle

PEOPLE_COLOUR = theme.TEAMS[0]

FLOOR, WALL, DOOR, EXIT = N_("Floor"), N_("Wall"), N_("Door"), N_("Exit")
PEOPLE, SAFE_ZONE, TABLE, PLACE = N_("People"), N_("Safe zone"), N_("Seating"), N_("Place")
OBSTACLE, FIRE, MOVE, ERASE = N_("Obstacle"), N_("Flames"), N_("Drag"), N_("Erase")


class Option(NamedTuple):
    choices: Mapping[str, Any]  # by what the chooser says, in English
    first: int = 0


def _numbers(words: str, *values: float) -> dict[str, float]:
    return {words.format(value=value): value for value in values}


_SHAPES = {N_("Rectangle"): "square", N_("Circle"): "circle", N_("Ellipse"): "ellipse"}
OPTIONS = {
    "grid": Option(_numbers(N_("{value:g} m grid"), 0.1, 0.25, 0.5, 1), 2),
    "width": Option(_numbers(N_("{value:g} m wide"), 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 3), 3),
    "count": Option(_numbers(N_("{value:d} in it"), 1, 5, 10, 20, 50, 100, 200, 500, 1000), 3),
    "name": Option(PLACE_NAMES),
    "shape": Option(_SHAPES),
    "use": Option({N_("For meetings"): False, N_("For work"): True}),
    "delay": Option(_numbers(N_("After {value:d} s"), 0, 10, 20, 30, 60), 1),
}
OPTIONS_OF = {DOOR: ["width"], EXIT: ["width"], PEOPLE: ["count"], PLACE: ["name"]}
OPTIONS_OF |= {TABLE: ["shape", "use"], FIRE: ["delay"]}


def _floor(pen: Pen) -> None:
    for x, y in ((-0.56, -0.56), (0.03, -0.56), (-0.56, 0.03), (0.03, 0.03)):
        pen.rect(theme.blend(floor.COVERINGS["lino"][0], theme.WHITE, 0.2), x, y, 0.53, 0.53, 0.05)


def _people(pen: Pen) -> None:
    for centre in ((-0.32, -0.22), (0.34, -0.16), (0, 0.34)):
        pen.ellipse(PEOPLE_COLOUR, centre, 0.3, 0.18, 0.04)
        pen.circle((240, 200, 160), centre, 0.14, 0.03)


def _place(pen: Pen) -> None:
    pen.polygon(theme.WARN, [(-0.33, -0.02), (0.33, -0.02), (0, 0.6)])
    pen.circle(theme.WARN, (0, -0.22), 0.38)
    pen.circle(theme.INK, (0, -0.22), 0.15)


def _table(pen: Pen) -> None:
    for angle in range(0, 360, 60):
        pen.circle(theme.MUTED, on_circle((0, 0), 0.5, angle), 0.14)
    pen.circle(floor.TABLE, (0, 0), 0.38, 0.04)


def _arrows(pen: Pen) -> None:
    for angle in range(0, 360, 90):
        pen.line(theme.TEXT, [(0, 0), on_circle((0, 0), 0.4, angle)], 0.1)
        pen.polygon(
            theme.TEXT,
            [on_circle((0, 0), far, angle + by) for far, by in ((0.44, -27), (0.64, 0), (0.44, 27))],
        )


TOOLS = (
    Tool(
        FLOOR,
        N_("Drag a rectangle of floor. Those that touch are one floor, with walls all round."),
        Sprite(_floor),
    ),
    Tool(
        WALL,
        N_("Drag a wall. One that is nearly level or upright is made exactly so."),
        Sprite(lambda pen: pen.line(floor.WALL, [(-0.5, 0.5), (-0.5, -0.45), (0.5, -0.45)], 0.2, 0.04)),
    ),
    Tool(DOOR, N_("Click a wall that you have drawn, to cut a doorway in it."), props.DOOR, 14),
    Tool(
        EXIT,
        N_("Click the floor's edge for a way out, or drag an area that counts as one."),
        props.EXIT_SIGN,
        13,
    ),
    Tool(PEOPLE, N_("Drag the area in which a party of people starts."), Sprite(_people)),
    Tool(
        SAFE_ZONE,
        N_("Drag the area where people gather. It may lie off the floor."),
        props.ASSEMBLY_POINT,
        13,
    ),
    Tool(TABLE, N_("Drag a table. Its seats follow from its outline."), Sprite(_table)),
    Tool(PLACE, N_("Drag an area that people visit before the alarm."), Sprite(_place)),
    Tool(OBSTACLE, N_("Drag a cabinet or a pillar."), props.CRATE, 24),
    Tool(FIRE, N_("Click where a fire will break out."), props.flame(0), 14),
    Tool(MOVE, N_("Drag anything to another place."), Sprite(_arrows)),
    Tool(ERASE, N_("Click anything to take it away."), ERASER_ICON),
)
