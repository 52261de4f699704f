"""What the floor-plan editor's tools do to a draft. Each function returns a new one."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import shapely

from ai.arrays import Json
from ai.schema import parse
from games.evacuation.floorplan.map_schema import Shape, Table
from games.evacuation.floorplan.plan import WALL_THICKNESS

Spot: TypeAlias = tuple[float, float]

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


class Thing(NamedTuple):
    layer: str
    number: int
    shape: Shape


def entries(draft: Json, layer: str) -> list[Any]:
    """The safe zone is the one layer that the file does not keep as a list."""
    held = draft.get(layer) or []
    return [held] if held and layer == "safe_zone" else list(held)


def things(draft: Json) -> Iterator[Thing]:
    for layer in LAYERS:
        for number, entry in reversed(list(enumerate(entries(draft, layer)))):
            yield Thing(layer, number, _shape_of(layer, entry))


def thing_at(draft: Json, spot: Spot) -> Thing | None:
    point = shapely.Point(spot)
    return next(
        (it for it in things(draft) if it.shape.distance(point) <= (0 if it.shape.area else REACH)), None
    )


def rectangle(start: Spot, end: Spot) -> list[list[float]]:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return _rounded([(left, top), (right, top), (right, bottom), (left, bottom)])


def added(draft: Json, layer: str, entry: Any) -> Json:
    return _with(draft, layer, [*entries(draft, layer), entry])


def removed(draft: Json, thing: Thing) -> Json:
    """The last of the floor stays, so that there is something to draw on."""
    left = [entry for number, entry in enumerate(entries(draft, thing.layer)) if number != thing.number]
    return _with(draft, thing.layer, left) if left or thing.layer != "walkable" else draft


def moved(draft: Json, thing: Thing, by: Spot) -> Json:
    layer = entries(draft, thing.layer)
    layer[thing.number] = _shifted(layer[thing.number], by)
    return _with(draft, thing.layer, layer)


def with_door(draft: Json, spot: Spot, width: float) -> Json:
    """Cuts a doorway with `width` metres clear in the nearest wall, and hangs a door in it."""
    walls = entries(draft, "walls")
    near = [it for it in things(draft) if it.layer == "walls" and it.shape.distance(shapely.Point(spot)) < 1]
    if not near:
        return draft
    wall = min(near, key=lambda it: it.shape.distance(shapely.Point(spot)))
    points = walls[wall.number]
    side, jambs = _span(points, spot, width + WALL_THICKNESS)
    parts = ([*points[: side + 1], jambs[0]], [jambs[1], *points[side + 1 :]])
    walls[wall.number : wall.number + 1] = [part for part in parts if shapely.LineString(part).length > 0.01]
    return added(_with(draft, "walls", walls), "doors", {"line": jambs})


def with_way_out(draft: Json, spot: Spot, width: float) -> Json:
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
        corners = (
            first + near * outward,
            second + near * outward,
            second + far * outward,
            first + far * outward,
        )
        return _rounded([(corner.real, corner.imag) for corner in corners])

    return added(added(draft, "walkable", strip(-0.1, PORCH)), "exits", {"area": strip(PORCH - 0.8, PORCH)})


def _span(points: Sequence[Spot], spot: Spot, length: float) -> tuple[int, list[list[float]]]:
    """The side of a line that is nearest `spot`, and the ends of a stretch of it about there."""
    sides = [shapely.LineString(points[at : at + 2]) for at in range(len(points) - 1)]
    number = min(
        range(len(sides)), key=lambda at: (not sides[at].length, sides[at].distance(shapely.Point(spot)))
    )
    side, length = sides[number], min(length, sides[number].length)
    start = min(max(side.project(shapely.Point(spot)) - length / 2, 0), side.length - length)
    return number, _rounded([side.interpolate(along).coords[0] for along in (start, start + length)])


def _shape_of(layer: str, entry: Any) -> Shape:
    if layer == "tables":
        return parse(Table, entry).polygon
    if layer == "fires":
        return shapely.Point(entry["at"])
    points = entry.get("area") or entry["line"] if isinstance(entry, dict) else entry
    return shapely.LineString(points) if layer in ("walls", "doors") else shapely.Polygon(points)


def _shifted(entry: Any, by: Spot) -> Any:
    if isinstance(entry, dict):
        return entry | {key: _shifted(entry[key], by) for key in GEOMETRY if entry.get(key)}
    if isinstance(entry[0], list):
        return [_shifted(point, by) for point in entry]
    return _rounded([(entry[0] + by[0], entry[1] + by[1])])[0]


def _with(draft: Json, layer: str, held: list[Any]) -> Json:
    return draft | {layer: (held[-1] if held else None) if layer == "safe_zone" else held}


def _rounded(points: Sequence[Spot]) -> list[list[float]]:
    return [[round(x, 3) + 0.0, round(y, 3) + 0.0] for x, y in points]
