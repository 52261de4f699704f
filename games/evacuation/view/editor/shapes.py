"""What the floor-plan editor's tools do to a draft. Each function returns a new one."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import shapely

from ai.arrays import Json
from ai.schema import parse
from games.evacuation.floorplan.map_schema import Table
from games.evacuation.floorplan.plan import WALL_THICKNESS
from games.evacuation.floorplan.shape_schema import Shape

Point: TypeAlias = tuple[float, float]

# From the top down, which is the order in which a click finds them.
LAYERS = (
    "fires",
    "doors",
    "walls",
    "tables",
    "obstacles",
    "exits",
    "places",
    "people",
    "safe_zone",
    "walkable",
)
GEOMETRY = ("area", "line", "outline", "at")  # the keys of an entry that hold points
REACH = 0.3  # metres; a click this near a line or a point is on it
PORCH = 1.5  # how far the floor is carried out to an exit


class Item(NamedTuple):
    layer: str
    number: int
    shape: Shape


def entries(draft: Json, layer: str) -> list[Any]:
    """The safe zone is the one layer that the file does not keep as a list."""
    held = draft.get(layer) or []
    return [held] if held and layer == "safe_zone" else list(held)


def items(draft: Json) -> Iterator[Item]:
    for layer in LAYERS:
        for number, entry in reversed(list(enumerate(entries(draft, layer)))):
            yield Item(layer, number, _shape_of(layer, entry))


def item_at(draft: Json, spot: Point) -> Item | None:
    point = shapely.Point(spot)
    under = (item for item in items(draft) if item.shape.distance(point) <= (0 if item.shape.area else REACH))
    return next(under, None)


def rectangle(start: Point, end: Point) -> list[list[float]]:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return _rounded([(left, top), (right, top), (right, bottom), (left, bottom)])


def added(draft: Json, layer: str, entry: Any) -> Json:
    return _with(draft, layer, [*entries(draft, layer), entry])


def removed(draft: Json, item: Item) -> Json:
    """The last piece of floor cannot be removed, so that there is always something to draw on."""
    left = [entry for number, entry in enumerate(entries(draft, item.layer)) if number != item.number]
    return _with(draft, item.layer, left) if left or item.layer != "walkable" else draft


def moved(draft: Json, item: Item, by: Point) -> Json:
    layer = entries(draft, item.layer)
    layer[item.number] = _shifted(layer[item.number], by)
    return _with(draft, item.layer, layer)


def with_door(draft: Json, spot: Point, width: float) -> Json:
    """Cuts a doorway with `width` metres clear in the nearest wall, and hangs a door in it."""
    walls = entries(draft, "walls")
    near = [it for it in items(draft) if it.layer == "walls" and it.shape.distance(shapely.Point(spot)) < 1]
    if not near:
        return draft
    wall = min(near, key=lambda it: it.shape.distance(shapely.Point(spot)))
    points = walls[wall.number]
    side, jambs = _span(points, spot, width + WALL_THICKNESS)
    parts = ([*points[: side + 1], jambs[0]], [jambs[1], *points[side + 1 :]])
    walls[wall.number : wall.number + 1] = [part for part in parts if shapely.LineString(part).length > 0.01]
    return added(_with(draft, "walls", walls), "doors", {"line": jambs})


def with_way_out(draft: Json, spot: Point, width: float) -> Json:
    """At the floor's edge it builds a porch with an exit at its end. Elsewhere the exit is a square."""
    ground = shapely.union_all([shapely.Polygon(each) for each in draft["walkable"]]).simplify(0)
    edge = min(shapely.get_parts(ground.boundary), key=shapely.Point(spot).distance)
    if edge.distance(shapely.Point(spot)) > 0.75:
        corners = [(spot[0] + side * width / 2, spot[1] + side * width / 2) for side in (-1, 1)]
        return added(draft, "exits", {"area": rectangle(*corners)})
    first, second = (complex(*jamb) for jamb in _span(list(edge.coords), spot, width)[1])
    outward = (second - first) / abs(second - first) * 1j
    probe = (first + second) / 2 + 0.05 * outward
    outward *= -1 if shapely.contains_xy(ground, probe.real, probe.imag) else 1

    def strip(near: float, far: float) -> list[list[float]]:
        inner, outer = near * outward, far * outward
        corners = (first + inner, second + inner, second + outer, first + outer)
        return _rounded([(corner.real, corner.imag) for corner in corners])

    return added(added(draft, "walkable", strip(-0.1, PORCH)), "exits", {"area": strip(PORCH - 0.8, PORCH)})


def _span(points: Sequence[Point], spot: Point, length: float) -> tuple[int, list[list[float]]]:
    """Finds the side of a line that is nearest to `spot`, and the ends of a stretch of `length` there."""
    sides = [shapely.LineString(points[at : at + 2]) for at in range(len(points) - 1)]
    point = shapely.Point(spot)
    number = min(range(len(sides)), key=lambda at: (not sides[at].length, sides[at].distance(point)))
    side, length = sides[number], min(length, sides[number].length)
    start = min(max(side.project(point) - length / 2, 0), side.length - length)
    return number, _rounded([side.interpolate(along).coords[0] for along in (start, start + length)])


def _shape_of(layer: str, entry: Any) -> Shape:
    if layer == "tables":
        return parse(Table, entry).polygon
    if layer == "fires":
        return shapely.Point(entry["at"])
    points = entry.get("area") or entry["line"] if isinstance(entry, dict) else entry
    return shapely.LineString(points) if layer in ("walls", "doors") else shapely.Polygon(points)


def _shifted(entry: Any, by: Point) -> Any:
    if isinstance(entry, dict):
        return entry | {key: _shifted(entry[key], by) for key in GEOMETRY if entry.get(key)}
    if isinstance(entry[0], list):
        return [_shifted(point, by) for point in entry]
    return _rounded([(entry[0] + by[0], entry[1] + by[1])])[0]


def _with(draft: Json, layer: str, held: list[Any]) -> Json:
    return draft | {layer: (held[-1] if held else None) if layer == "safe_zone" else held}


def _rounded(points: Sequence[Point]) -> list[list[float]]:
    return [[round(x, 3) + 0.0, round(y, 3) + 0.0] for x, y in points]
