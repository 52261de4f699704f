"""Evacuation's part of the map editor."""

import math
from collections.abc import Sequence
from typing import Any

import shapely
from pygame import FRect, Vector2

from ai.arrays import Json
from ai.messages import N_
from ai.schema import DefinitionError, Location, parse
from games.engine.errors import InputError
from games.engine.language import tr, translate, trn
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.view import props
from games.evacuation.view.editor import shapes, tools
from games.evacuation.view.editor.shapes import Point
from games.evacuation.view.editor.tools import OPTIONS, OPTIONS_OF, PEOPLE_COLOUR, TOOLS
from games.evacuation.view.floor import Floor
from games.evacuation.view.scenery import pieces
from games.ui.editor import Figures, MapEditor, Stroke, Tool
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW, SMALL
from games.ui.gui import Gui

SURROUND = 3  # metres of lawn about the plan
LEAST_SIDE, INSET = 0.3, 0.4
NEARLY_LEVEL = 0.15  # as a slope
ALARM_TIMES = (0, 10, 20, 30, 60, 120)
PLAIN_AREAS = {tools.FLOOR: "walkable", tools.OBSTACLE: "obstacles", tools.SAFE_ZONE: "safe_zone"}


class FloorEditor(MapEditor):
    title = N_("Floor plan")
    eraser = tools.ERASE
    legend = N_("Play shows how long they take to get out.")

    def __init__(self, rules: Json) -> None:
        super().__init__(rules)
        self._chosen = {name: option.first for name, option in OPTIONS.items()}
        self._drawn: tuple[Json, Floor] | None = None

    def tools(self) -> Sequence[Tool]:
        return TOOLS

    def blank(self) -> Json:
        room = {"walkable": [shapes.rectangle((0, 0), (16, 10))], "alarm": 0}
        room = shapes.added(room, "people", {"count": 20, "area": shapes.rectangle((1, 1), (7, 9))})
        return shapes.with_way_out(room, (16, 5), 1)

    def extent(self, draft: Json) -> FRect:
        corners = [corner for area in (*draft["walkable"], draft.get("safe_zone") or ()) for corner in area]
        left, top, right, bottom = shapely.MultiPoint(corners).bounds
        return FRect(left, top, right - left, bottom - top).inflate(2 * SURROUND, 2 * SURROUND)

    def edit(self, draft: Json, tool: str, stroke: Stroke) -> Json:
        edited = self._edit(draft, tool, stroke)
        try:
            parse(Drawing, edited)
        except DefinitionError as error:  # past a limit of the format
            raise InputError(error.message) from None
        return edited

    def _edit(self, draft: Json, tool: str, stroke: Stroke) -> Json:
        start, end = self._ends(tool, stroke)
        across, down = end[0] - start[0], end[1] - start[1]
        if tool in (tools.MOVE, tools.ERASE):
            if not (item := shapes.item_at(draft, (stroke[0].x, stroke[0].y))):
                return draft
            if tool == tools.ERASE:
                return shapes.removed(draft, item)
            return shapes.moved(draft, item, (across, down))
        if tool == tools.WALL:
            return shapes.added(draft, "walls", [[*start], [*end]]) if start != end else draft
        if tool == tools.DOOR:
            return shapes.with_door(draft, end, self._value("width"))
        if tool == tools.FIRE:
            return shapes.added(draft, "fires", {"at": [*end], "time": self._value("delay")})
        if min(abs(across), abs(down)) < LEAST_SIDE:
            return shapes.with_way_out(draft, end, self._value("width")) if tool == tools.EXIT else draft
        return shapes.added(draft, *self._area(tool, start, end))

    def _area(self, tool: str, start: Point, end: Point) -> tuple[str, Any]:
        """Returns the layer and the entry for something that is drawn as a rectangle."""
        area = shapes.rectangle(start, end)
        if tool == tools.EXIT:
            return "exits", {"area": area}
        if tool == tools.PEOPLE:
            return "people", {"count": self._value("count"), "area": area}
        if tool == tools.PLACE:
            return "places", {"name": self._value("name"), "area": area}
        if tool == tools.TABLE:
            shape = self._value("shape")
            size = [round(abs(b - a), 3) for a, b in zip(start, end, strict=True)]
            middle = [round((a + b) / 2, 3) for a, b in zip(start, end, strict=True)]
            size = [min(size)] * 2 if shape == "circle" else size
            return "tables", {"shape": shape, "at": middle, "size": size, "desk": self._value("use")}
        return PLAIN_AREAS[tool], area

    def draw(self, canvas: Canvas, camera: Camera, draft: Json) -> None:
        if self._drawn is None or self._drawn[0] != draft:
            self._drawn = draft, Floor(parse(Drawing, draft))
        floor = self._drawn[1]
        floor.draw(canvas, camera)
        for party in floor.drawing.people:
            area = shapely.Polygon(party.area)
            clear_of_walls = pieces(area.buffer(-INSET, join_style="mitre")) or [area]
            corners = [camera.to_screen(corner) for corner in clear_of_walls[0].exterior.coords]
            canvas.line(PEOPLE_COLOUR, corners)
            label = trn("{count:,} person", "{count:,} people", party.count)
            corner = min(corners, key=lambda corner: corner.x + corner.y)
            box = FRect(corner, (canvas.text_width(label, SMALL - 2, "bold") + GAP, 18))
            canvas.panel(box, PEOPLE_COLOUR, 3)
            canvas.text(label, box.center, SMALL - 2, theme.INK, "center", "bold")
        for outbreak in floor.drawing.fires:
            canvas.sprite(props.flame(0), camera.to_screen(outbreak.at), 14)

    def draw_cursor(self, canvas: Canvas, camera: Camera, tool: str, at: Vector2, stroke: Stroke) -> None:
        start, end = self._ends(tool, stroke or [at])
        words = f"{end[0]:g}, {end[1]:g}"
        if tool in (tools.MOVE, tools.ERASE):
            item = None if stroke or not self._drawn else shapes.item_at(self._drawn[0], (at.x, at.y))
            if item:
                edge = (item.shape if item.shape.area else item.shape.buffer(shapes.REACH)).exterior.coords
                colour = theme.BAD if tool == tools.ERASE else theme.WHITE
                canvas.line(colour, [*map(camera.to_screen, edge)], 2)
        else:
            canvas.circle(theme.WHITE, camera.to_screen(end), 6, 2)
        if start != end:
            size = f"{abs(end[0] - start[0]):.3g} × {abs(end[1] - start[1]):.3g} m"
            words = f"{math.dist(start, end):.3g} m" if tool in (tools.WALL, tools.MOVE) else size
        canvas.text(words, (PAD, canvas.height - 20), SMALL)

    def draw_options(self, canvas: Canvas, gui: Gui, tool: str, draft: Json) -> Json:
        for row, name in enumerate([*OPTIONS_OF.get(tool, ()), "grid"]):
            area = (0, row * (ROW + GAP), canvas.width, ROW)
            labels = [*map(translate, OPTIONS[name].choices)]
            self._chosen[name] = gui.chooser(canvas, area, name, labels, self._chosen[name])
        times = sorted({*ALARM_TIMES, draft["alarm"]})
        labels = [tr("Alarm at {seconds:g} s", seconds=time) for time in times]
        foot = (0, canvas.height - ROW, canvas.width, ROW)
        chosen = gui.chooser(canvas, foot, tr("Alarm"), labels, times.index(draft["alarm"]))
        return draft | {"alarm": times[chosen]}

    def locate(self, draft: Json, location: Location) -> Vector2 | None:
        for item in shapes.items(draft):
            if (item.layer, item.number) == location[:2]:
                return Vector2(item.shape.representative_point().coords[0])
        return None

    def figures(self, body: Json) -> Figures:
        plan = plan_of(body)
        return {
            N_("Free floor"): [f"{plan.floor.area:.0f} m²"],
            tools.PEOPLE: [str(plan.headcount)],
            N_("Floor for each"): [f"{plan.floor.area / plan.headcount:.1f} m²"],
            N_("Exits"): [str(len(plan.drawing.exits))],
            N_("People for each exit"): [f"{plan.headcount / len(plan.drawing.exits):.0f}"],
            N_("Seats"): [str((plan.spots["table"] >= 0).sum())],
        }

    def _value(self, option: str) -> Any:
        return list(OPTIONS[option].choices.values())[self._chosen[option]]

    def _ends(self, tool: str, stroke: Stroke) -> tuple[Point, Point]:
        """Returns the two ends of a stroke, snapped to the grid."""
        step = self._value("grid")
        x0, y0, x1, y1 = (round(round(value / step) * step, 3) + 0.0 for value in (*stroke[0], *stroke[-1]))
        if tool == tools.WALL and abs(y1 - y0) < NEARLY_LEVEL * abs(x1 - x0):
            y1 = y0
        if tool == tools.WALL and abs(x1 - x0) < NEARLY_LEVEL * abs(y1 - y0):
            x1 = x0
        return (x0, y0), (x1, y1)
