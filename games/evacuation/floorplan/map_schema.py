"""A floor plan as people write it. Each shape is checked here, and `plan.py` checks the whole."""

import re
from typing import Annotated, Any, Literal, TypeAlias

import numpy as np
import shapely
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ai.messages import N_
from ai.schema import Schema, keyword
from games.engine.files.shown_names import part_of_map
from games.engine.kernels import maths
from games.engine.setup import MapFile
from games.evacuation.rules import MAX_SPEED, Seconds

MAX_PEOPLE, MAX_EXITS, MAX_SHAPES, MAX_CORNERS, MAX_SEATS = 20_000, 64, 2000, 500, 60
FURTHEST = 10_000  # metres from the origin
ROUND_CORNERS = 24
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


def _roomy(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    if not has_area(corners):
        raise ValueError(N_("this polygon has no area, so nobody can start in it"))
    return corners


def _both_ways(size: Any) -> Any:
    return size if isinstance(size, list | tuple) else (size, size)


Polygon = Annotated[tuple[Point, ...], Field(max_length=MAX_CORNERS), AfterValidator(_simple)]
Line = Annotated[tuple[Point, ...], Field(max_length=MAX_CORNERS)]
Extent = Annotated[float, Field(ge=0.3, le=50)]
Name = Annotated[str, Field(max_length=40, coerce_numbers_to_str=True)]


class Door(Schema):
    line: Annotated[Line, Field(max_length=2)]
    closes: Seconds | None = None


class Exit(Schema):
    area: Polygon
    name: Name = ""
    closes: Seconds | None = None


class Party(Schema):
    count: int = Field(ge=1, le=MAX_PEOPLE)
    area: Annotated[Polygon, AfterValidator(_roomy)]
    speed: float | None = Field(None, ge=0.1, le=MAX_SPEED)
    reaction: Seconds | None = None


class Place(Schema):
    area: Polygon
    name: Name = ""


class Table(Schema):
    shape: Annotated[Literal["circle", "square", "ellipse"], BeforeValidator(keyword)] | None = None
    at: Point | None = None
    size: Annotated[tuple[Extent, Extent], BeforeValidator(_both_ways)] | None = None
    angle: float = Field(0, ge=-360, le=360)
    outline: Polygon | None = None
    seats: int | None = Field(None, ge=0, le=MAX_SEATS)
    desk: bool = False

    @model_validator(mode="after")
    def _one_way(self) -> "Table":
        given = [part is not None for part in (self.shape, self.at, self.size)]
        if any(given) if self.outline is not None else not all(given):
            raise ValueError(N_("a table has either an `outline`, or a `shape` with `at` and `size`"))
        if self.shape == "circle" and self.size and self.size[0] != self.size[1]:
            raise ValueError(N_("a circle has one size; for two, write `shape: ellipse`"))
        return self

    @property
    def polygon(self) -> Shape:
        if not (self.at and self.size):
            return shapely.Polygon(self.outline)
        turns = [360 * corner / ROUND_CORNERS for corner in range(ROUND_CORNERS)]
        square = [-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]
        unit = np.array(square if self.shape == "square" else [_towards(turn) for turn in turns])
        across, down, turn = unit.real * self.size[0] / 2, unit.imag * self.size[1] / 2, _towards(self.angle)
        x = self.at[0] + across * turn.real - down * turn.imag
        y = self.at[1] + across * turn.imag + down * turn.real
        return shapely.Polygon(np.column_stack([x, y]).round(3))


def _towards(angle: float) -> complex:
    return complex(maths.cos(float(angle)), maths.sin(float(angle)))


class Outbreak(Schema):
    at: Point
    time: Seconds = 0


class Drawing(Schema):
    walkable: tuple[Polygon, ...] = Field(max_length=MAX_SHAPES)
    walls: tuple[Line, ...] = Field((), max_length=MAX_SHAPES)
    obstacles: tuple[Polygon, ...] = Field((), max_length=MAX_SHAPES)
    doors: tuple[Door, ...] = Field((), max_length=MAX_SHAPES)
    exits: tuple[Exit, ...] = Field((), max_length=MAX_EXITS)
    people: tuple[Party, ...] = Field((), max_length=MAX_SHAPES)
    places: tuple[Place, ...] = Field((), max_length=MAX_SHAPES)
    tables: tuple[Table, ...] = Field((), max_length=MAX_SHAPES)
    safe_zone: Polygon | None = None
    fires: tuple[Outbreak, ...] = Field((), max_length=100)
    alarm: Seconds = 0
    deadline: Seconds | None = None

    def ground(self) -> Shape:
        return shapely.union_all([*map(shapely.Polygon, self.walkable)], grid_size=1e-3)

    def exit_name(self, number: int) -> str:
        return self.exits[number].name or N_("exit {number:d}", number=int(number) + 1)

    def exit_names(self, map_file: MapFile) -> list[str]:
        """Names the exits for the window. `map_file` is the file that this plan came from."""
        return [part_of_map(map_file, self.exit_name(number)) for number in range(len(self.exits))]

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, data: Any) -> Any:
        """An area may be written as a bare polygon or as `{area: polygon}`, whichever the key expects."""
        if not isinstance(data, dict):
            return data
        data = dict(data)
        for key, value in data.items():
            if keyword(key) in ("exits", "places") and isinstance(value, list):
                data[key] = [{"area": each} if isinstance(each, list) else each for each in value]
            elif keyword(key) in ("walkable", "obstacles") and isinstance(value, list):
                data[key] = [_bare(each) for each in value]
            elif keyword(key) == "safe_zone":
                data[key] = _bare(value)
        return data


def _bare(area: Any) -> Any:
    return area["area"] if isinstance(area, dict) and list(area) == ["area"] else area
