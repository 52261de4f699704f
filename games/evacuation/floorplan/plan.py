"""Prepares a drawing for a crowd: its floor, seats and starting places. It refuses one that cannot work."""

import functools
import json
import math
from collections.abc import Sequence

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints, Json
from ai.crowd.walls import Walls
from ai.flow_fields import distance_field
from ai.schema import DefinitionError, parse
from games.evacuation.floorplan import placing
from games.evacuation.floorplan.fitting import fitted
from games.evacuation.floorplan.layout import BuildingGeometry, walls_round
from games.evacuation.floorplan.map_schema import MAX_PEOPLE, Drawing
from games.evacuation.floorplan.routes import Routes
from games.evacuation.floorplan.seating import spots_in
from games.evacuation.floorplan.shape_schema import Point, Shape
from games.evacuation.records import CELL, CRATE, NONE
from games.evacuation.rules import MAX_RADIUS

WALL_THICKNESS = 0.2
BORDER = 2 * CELL
MAX_CELLS = 1_600_000  # 250 × 250 m
MAX_FIELD_CELLS = 60_000_000  # in the fields to all the exits, seats and places together
ASSEMBLY_SPACING = 0.8
DOORWAY, GOING_BACK = 2.0, 6.0  # metres that one who is out may be pushed back in, and a metre's cost there
IN_A_DOOR = 0.145  # the most room that a cell is sure to have in the narrowest door


def plan_of(body: Json | None) -> "PreparedFloor":
    return _plan_of(json.dumps(body, sort_keys=True))


@functools.lru_cache(maxsize=3)
def _plan_of(text: str) -> "PreparedFloor":
    drawing = parse(Drawing, json.loads(text))
    drawing.check_names()
    return PreparedFloor(fitted(drawing))


class PreparedFloor:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        _check_outline(drawing)
        self.ground = drawing.ground()
        lines = shapely.MultiLineString(drawing.walls)
        self.walls: Shape = lines.buffer(WALL_THICKNESS / 2, cap_style="square", join_style="mitre")
        furniture = [*map(shapely.Polygon, drawing.obstacles), *(table.polygon for table in drawing.tables)]
        solid = shapely.union_all([self.walls, *furniture], grid_size=1e-3)
        self.floor: Shape = _areas(self.ground.difference(solid, grid_size=1e-3)).simplify(0)
        if self.floor.is_empty:
            raise DefinitionError("no floor is left: obstacles cover all of it", ("walkable",))
        self.bounds: tuple[float, float, float, float] = self.ground.bounds
        left, top, right, bottom = self.bounds
        self.origin = complex(left - BORDER, top - BORDER)
        lines, columns = (2 * math.ceil((side / 2 + BORDER) / CELL) for side in (bottom - top, right - left))
        self.shape = (lines, columns)
        if lines * columns > MAX_CELLS:
            size = f"{right - left:,.0f} × {bottom - top:,.0f} m"
            raise DefinitionError(
                "the floor is too large: {size}, where 250 × 250 m is the most", ("walkable",), size=size
            )

        self.layout = BuildingGeometry(self.floor, [], self.origin, self.shape)
        self.exits = [self._exit_cells(number) for number in range(len(drawing.exits))]
        self.exit_shapes = [shapely.Polygon(each.area) for each in drawing.exits]
        way_out = distance_field(self.layout.costs, np.concatenate(self.exits), CELL)
        self.spots = spots_in(drawing, self.floor, self.layout, way_out)
        self._check_size()
        desks = self.spots["position"][self.spots["desk"] == 1]
        self.sites = placing.assign_sites(drawing.people, self.floor, self.layout, way_out, desks)
        self.headcount = sum(party.count for party in drawing.people)
        self.exit_at = np.full(lines * columns, NONE, np.int8)
        for number, cells in enumerate(self.exits):
            self.exit_at[cells] = number
        self._zone, self.assembly_sites = self._safe_zone(way_out)
        self._penalty = self._reentry_penalty(way_out)
        self.routes = self.routes_over(self.layout)
        self.routes.prepare(range(self.routes.first_spot))
        for number, outbreak in enumerate(drawing.fires):
            if not self.layout.cells_at(np.array([complex(*outbreak.at)])).all():
                raise DefinitionError("a fire must start on free floor", ("fires", number, "at"))
        self._check_fittings()

    @functools.cached_property
    def open_to_view(self) -> Shape:
        """The floor with its tables, since people can see and hear over a table."""
        solid = shapely.union_all([self.walls, *map(shapely.Polygon, self.drawing.obstacles)], grid_size=1e-3)
        return _areas(self.ground.difference(solid, grid_size=1e-3))

    @functools.cached_property
    def sight_walls(self) -> Walls:
        return walls_round(self.open_to_view, self.origin, self.shape)

    def layout_with(
        self, closed_doors: Ints, crates: Array, rubble: Sequence[tuple[Point, ...]]
    ) -> BuildingGeometry:
        if not len(closed_doors) and not len(crates) and not rubble:
            return self.layout
        solid = shapely.union_all([*crate_shapes(crates), *map(shapely.Polygon, rubble)])
        floor = _areas(self.floor.difference(solid, grid_size=1e-3))
        barriers = [shapely.LineString(self.drawing.doors[door].line) for door in closed_doors]
        return BuildingGeometry(floor, barriers, self.origin, self.shape)

    def routes_over(self, layout: BuildingGeometry, costs: Floats | None = None) -> Routes:
        spots = layout.cells_at(self.spots["position"])
        return Routes(layout.costs if costs is None else costs, self.exits, self._zone, spots, self._penalty)

    def _safe_zone(self, way_out: Floats) -> tuple[Ints, Array]:
        """Returns the zone's cells and its places to stand, the furthest from an exit first. Off the floor it
        has none.
        """
        area = shapely.Polygon(self.drawing.safe_zone) & self.floor
        if not area.area:
            return np.zeros(0, int), np.zeros(0, complex)
        sites = placing.points_in(area.buffer(-MAX_RADIUS), self.layout, 2 * MAX_RADIUS, ASSEMBLY_SPACING)
        distances = way_out.take(self.layout.cells_at(sites))
        return self.layout.cells_in(area), sites[np.argsort(-distances, kind="stable")]

    def _reentry_penalty(self, way_out: Floats) -> Floats:
        """Nobody goes to the safe zone through the building, unless that is where the zone is."""
        costs = np.where(self.exit_at.reshape(self.shape) == NONE, self.layout.costs, np.inf)
        indoors = np.isfinite(distance_field(costs, self.layout.cells_at(np.concatenate(self.sites)), CELL))
        if indoors.take(self._zone).all():
            return np.ones(self.shape)
        return np.where(indoors, np.where(way_out < DOORWAY, GOING_BACK, np.inf), 1.0)

    def _exit_cells(self, number: int) -> Ints:
        """Returns an exit's cells. An exit that is thin, or just off the floor, takes in the cells beside it."""
        area = shapely.Polygon(self.drawing.exits[number].area)
        for margin in (0, CELL / 2, CELL, 2 * CELL):
            cells = self.layout.cells_in(area.buffer(margin, join_style="mitre"))
            if (self.layout.room_at(self.layout.centres(cells)) >= IN_A_DOOR).any():
                return cells
        raise DefinitionError(
            "this exit is not on the walkable floor, so nobody can reach it", ("exits", number)
        )

    def _check_fittings(self) -> None:
        for number, fitting in enumerate(self.drawing.puzzle.plan if self.drawing.puzzle else ()):
            surface = self.floor if fitting.exit else self.ground  # a pillar has covered its own place
            if fitting.at and not shapely.contains_xy(surface, *fitting.at):
                raise DefinitionError("there is no free floor here", ("puzzle", "plan", number, "at"))

    def _check_size(self) -> None:
        cells, goals = self.shape[0] * self.shape[1], len(self.exits) + len(self.spots)
        if cells * goals > MAX_FIELD_CELLS:
            raise DefinitionError(
                "a floor of this size may have {limit} exits, seats and places to stand in all, and "
                "this has {goals}",
                ("tables" if len(self.spots) else "exits",),
                limit=MAX_FIELD_CELLS // cells,
                goals=goals,
            )


def crate_shapes(places: Array) -> Array:
    half = CRATE / 2
    boxes: Array = shapely.box(places.real - half, places.imag - half, places.real + half, places.imag + half)
    return boxes


def _check_outline(drawing: Drawing) -> None:
    if not drawing.walkable:
        raise DefinitionError("this plan has no floor: `walkable` needs at least one polygon", ("walkable",))
    if not drawing.exits:
        raise DefinitionError("this plan has no exit: `exits` needs at least one area", ("exits",))
    if not drawing.people:
        raise DefinitionError("this plan has no people: `people` needs a count and an area", ("people",))
    if (people := sum(party.count for party in drawing.people)) > MAX_PEOPLE:
        raise DefinitionError(
            "too many people: {people:,}, where {limit:,} is the most",
            ("people",),
            people=people,
            limit=MAX_PEOPLE,
        )


def _areas(shape: Shape) -> Shape:
    """Drops the stray lines and points that cutting shapes can leave."""
    return shapely.MultiPolygon([part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area])
