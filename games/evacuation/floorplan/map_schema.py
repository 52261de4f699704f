"""A floor plan as people write it. Each shape is checked here, and `plan.py` checks the whole."""

from typing import Annotated, Any, Literal

import numpy as np
import shapely
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, Schema, inside, keyword, unknown
from games.engine.files.shown_names import part_of_map
from games.engine.kernels import maths
from games.engine.setup import MapFile
from games.evacuation.floorplan.puzzle_schema import Fitting, Puzzle
from games.evacuation.floorplan.shape_schema import MAX_CORNERS as MAX_CORNERS
from games.evacuation.floorplan.shape_schema import Exit, Line, Name, Point, Polygon, Shape, has_area
from games.evacuation.records import TICK
from games.evacuation.rules import MAX_SPEED, Seconds, Share

MAX_PEOPLE, MAX_EXITS, MAX_SHAPES, MAX_SEATS = 20_000, 64, 2000, 60
ROUND_CORNERS = 24


def _roomy(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    if not has_area(corners):
        raise ValueError(N_("this polygon has no area, so nobody can start in it"))
    return corners


def _both_ways(size: Any) -> Any:
    return size if isinstance(size, list | tuple) else (size, size)


Extent = Annotated[float, Field(ge=0.3, le=50)]


class Door(Schema):
    line: Annotated[Line, Field(max_length=2)]
    closes: Seconds | None = None


class Party(Schema):
    count: int = Field(ge=1, le=MAX_PEOPLE)
    area: Annotated[Polygon, AfterValidator(_roomy)]
    speed: float | None = Field(None, ge=0.1, le=MAX_SPEED)
    reaction: Seconds | None = None
    patience: Share | None = None
    boldness: Share | None = None
    conformity: Share | None = None
    knows: tuple[Name, ...] | None = Field(None, max_length=MAX_EXITS)  # exits; by default, all of them


class Place(Schema):
    area: Polygon
    name: Name = ""


class Table(Schema):
    shape: Annotated[Literal["circle", "square", "ellipse"], BeforeValidator(keyword)] | None = None
    at: Point | None = None
    size: Annotated[tuple[Extent, Extent], BeforeValidator(_both_ways)] | None = None
    angle: float = Field(default=0, ge=-360, le=360)
    outline: Polygon | None = None
    seats: int | None = Field(default=None, ge=0, le=MAX_SEATS)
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


def _solid(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    if not has_area(corners):
        raise ValueError(N_("this polygon has no area"))
    return corners


class Quake(Schema):
    time: Seconds = 0
    rubble: tuple[Annotated[Polygon, AfterValidator(_solid)], ...] = Field((), max_length=100)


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
    quakes: tuple[Quake, ...] = Field((), max_length=20)
    alarm: Seconds = 0
    deadline: Seconds | None = None
    puzzle: Puzzle | None = None

    def fittings(self, *tools: str) -> list[Fitting]:
        return [fitting for fitting in self.puzzle.plan if fitting.tool in tools] if self.puzzle else []

    def rubble_at(self, tick: int) -> list[tuple[Point, ...]]:
        return [heap for quake in self.quakes if round(quake.time / TICK) <= tick for heap in quake.rubble]

    def check_names(self) -> None:
        """Refuses the name of an exit or a site that does not exist, and a plan that is over its budget."""
        offered = [site.exit for site in self.puzzle.sites if site.exit] if self.puzzle else []
        names = [way.name for way in (*self.exits, *offered) if way.name]
        for number, party in enumerate(self.people):
            for name in party.knows or ():
                if name not in names:
                    raise DefinitionError(unknown(N_("exit"), name, names), ("people", number, "knows"))
        if self.puzzle:
            with inside("puzzle"):
                self.puzzle.check(self.exits)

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
