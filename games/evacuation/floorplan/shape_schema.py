"""The points, lines and polygons of a floor plan, as people write them."""

import re
from typing import Annotated, Any, TypeAlias

import shapely
from pydantic import AfterValidator, BeforeValidator, Field

from ai.messages import N_
from ai.schema import Schema
from games.evacuation.rules import Seconds

MAX_CORNERS = 500
FURTHEST = 10_000  # metres from the origin
LEAST_AREA, LEAST_LENGTH, HAIRLINE = 1e-4, 0.01, 0.001  # a square centimetre, a centimetre and a millimetre

Shape: TypeAlias = Any  # shapely's


def _two_numbers(point: Any) -> Any:
    if isinstance(point, list | tuple) and len(point) != 2:
        advice = N_("; write decimals with a point, not a comma") if len(point) > 2 else ""
        raise ValueError(
            N_("a point is two numbers, [x, y], not {count}{advice}", count=len(point), advice=advice)
        )
    return point


Coordinate = Annotated[float, Field(ge=-FURTHEST, le=FURTHEST)]
Point = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_two_numbers)]


def has_area(corners: tuple[Point, ...]) -> bool:
    if len(set(corners)) < 3:
        return False
    polygon = shapely.Polygon(corners)
    if polygon.convex_hull.area < LEAST_AREA:
        return False
    # An outline that runs out and back along one path crosses itself, and encloses next to nothing.
    return bool(polygon.is_valid or not shapely.make_valid(polygon).buffer(-HAIRLINE / 2).is_empty)


def has_length(points: tuple[Point, ...]) -> bool:
    return len(points) >= 2 and shapely.LineString(points).length >= LEAST_LENGTH


def _simple(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    if has_area(corners) and not (polygon := shapely.Polygon(corners)).is_valid:
        found = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(polygon))
        where = N_(" at [{x:.4g}, {y:.4g}]", x=float(found[1]), y=float(found[2])) if found else ""
        raise ValueError(
            N_("this polygon crosses itself{where}; list its corners in order round its edge", where=where)
        )
    return corners


Polygon = Annotated[tuple[Point, ...], Field(max_length=MAX_CORNERS), AfterValidator(_simple)]
Line = Annotated[tuple[Point, ...], Field(max_length=MAX_CORNERS)]
Name = Annotated[str, Field(max_length=40, coerce_numbers_to_str=True)]


class Exit(Schema):
    area: Polygon
    name: Name = ""
    closes: Seconds | None = None
