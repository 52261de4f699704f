"""Works out what a drawing looks like: which part is outdoors, where its rooms are, and what stands in them.

None of this is known to the crowd. It needs only a `Drawing`, so it serves for a draft that cannot be played.
"""

import itertools
import random
from typing import TypeAlias

import numpy as np
import shapely

from ai.arrays import Array
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.plan import WALL_THICKNESS
from games.evacuation.floorplan.puzzle_schema import DOOR, WIDEN
from games.evacuation.floorplan.seating import seats_round
from games.evacuation.floorplan.shape_schema import Shape
from games.evacuation.view.batch_draw import as_points

Bounds: TypeAlias = tuple[float, float, float, float]  # left, top, right and bottom

DOORWAY = 1.5  # metres; a narrower gap parts two rooms
OUTER_WALL = 0.28
THRESHOLD_INSET = 0.3  # metres; the site of a puzzle's door sticks out this far on each side of its wall
MOST_JOINTS = 120  # each way
TILED = ("kitchen", "toilet", "bathroom", "canteen", "cafe")


def outline(shape: Shape) -> Array:
    return as_points(shape.exterior.coords)


def middle(shape: Shape) -> complex:
    return complex(*shape.centroid.coords[0])


def pieces(shape: Shape) -> list[Shape]:
    """Returns a shape's polygons, the largest first, so that one in another's hole is painted after it."""
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area > 1e-3]
    return sorted(parts, key=lambda part: -shapely.Polygon(part.exterior).area)


def _bounds(*shapes: Shape) -> Bounds:
    together = shapely.GeometryCollection(shapes)
    return (0, 0, 1, 1) if together.is_empty else together.bounds


def _grown(shape: Shape, metres: float) -> Shape:
    return shape.buffer(metres, cap_style="square", join_style="mitre")


class Scenery:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.ground = drawing.ground()
        sites = drawing.puzzle.sites if drawing.puzzle else ()
        # A puzzle must look the same with and without these, apart from the openings themselves.
        self._openings = [shapely.Polygon(site.area) for site in sites if site.tool in (DOOR, WIDEN)]
        self.exits = [shapely.Polygon(each.area) for each in drawing.exits]
        self.tables = [table.polygon for table in drawing.tables]
        self.obstacles = [shapely.Polygon(corners) for corners in drawing.obstacles]
        self.places = [(place.name.lower(), shapely.Polygon(place.area)) for place in drawing.places]
        self.safe_zone = shapely.Polygon(drawing.safe_zone)
        walls = _grown(shapely.MultiLineString(drawing.walls), WALL_THICKNESS / 2)
        self.yard = self._yard(walls)
        self.indoors: Shape = self.ground.difference(self.yard)
        self.building_bounds = _bounds(self.indoors, *self.exits)
        self.bounds = _bounds(self.indoors, self.safe_zone, *self.exits)
        self.floors = self._floors(walls)
        shell = _grown(self.indoors, OUTER_WALL) - _grown(self.ground, 1e-3) - self._ways_out()
        self.walls = [outline(each) for each in _without_holes(shapely.union_all([walls, shell]))]
        self.wall_edges = [as_points(ring.coords) for ring in shapely.get_rings(pieces(walls | shell))]
        self.seats = [
            seats_round(shape, table.seats) for shape, table in zip(self.tables, drawing.tables, strict=True)
        ]
        self.trees = self._trees()

    def _yard(self, walls: Shape) -> Shape:
        """Finds the outdoors: the area round the safe zone, and beyond the exits from where people start."""
        gates = [_grown(each, 0.15) for each in self.exits]
        solid = shapely.union_all([walls, *self.obstacles, *gates])
        areas = [shapely.Polygon(party.area) for party in self.drawing.people]
        starts = shapely.MultiPoint([area.point_on_surface() for area in areas])
        parts = [part for part in pieces(self.ground.difference(solid)) if not part.intersects(starts)]
        outdoors = [part for part in parts if part.intersects(self.safe_zone)]
        yard = shapely.union_all([shapely.Polygon(), *outdoors])
        beside = [each for each in (*self.obstacles, *gates) if each.dwithin(yard, 0.01)]
        return shapely.union_all([yard, *beside]).intersection(self.ground)

    def _ways_out(self) -> Shape:
        """An exit at the end of a passage is an opening, and has no wall behind it."""
        edge = _grown(self.ground.boundary or shapely.Polygon(), 0.01)  # a draft may have no ground yet
        stubs = [each for each in self.exits if (each.exterior & edge).length > each.length / 2]
        openings = [
            _grown(each, OUTER_WALL + 0.01) - _grown(self.ground - _grown(each, 0.01), OUTER_WALL + 0.02)
            for each in stubs
        ]
        return shapely.union_all([shapely.Polygon(), *openings])

    def _floors(self, walls: Shape) -> list[tuple[str, Shape]]:
        """Returns the floor covering of each part, in the order of painting."""
        door_lines = shapely.MultiLineString([door.line for door in self.drawing.doors])
        thresholds = [_grown(each, -THRESHOLD_INSET) for each in self._openings]
        doors = shapely.union_all([_grown(door_lines, WALL_THICKNESS / 2), *thresholds])
        rooms = pieces(_grown(_grown(self.indoors.difference(walls | doors), -DOORWAY / 2), DOORWAY / 2))
        floors = [("paving", part) for part in pieces(self.yard)]
        floors += [("lino", part) for part in pieces(self.indoors)]
        floors.sort(key=lambda floor: -shapely.Polygon(floor[1].exterior).area)
        for room in rooms:
            tables = [*itertools.compress(self.drawing.tables, shapely.intersects(room, self.tables))]
            tiled = [area for name, area in self.places if name.startswith(TILED) and room.intersects(area)]
            if any(table.desk for table in tables):
                floors.append(("carpet", room))
            elif tiled and sum(area.area for area in tiled) > room.area / 12:
                floors.append(("tiles", room))
            else:
                floors.append(("wood" if tables else "lino", room))
        return floors

    def joints(self, floor: Shape, across: float, down: float) -> Array:
        """Returns the lines between a floor's tiles or boards, as an array [line, end]."""
        left, top, right, bottom = floor.bounds
        lines = [[(x, top), (x, bottom)] for x in _marks(left, right, across)]
        lines += [[(left, y), (right, y)] for y in _marks(top, bottom, down)]
        parts = shapely.get_parts(shapely.intersection(shapely.linestrings(lines), floor)) if lines else []
        return np.array([as_points(part.coords)[[0, -1]] for part in parts if part.length])

    def _trees(self) -> list[tuple[complex, float]]:
        """Returns the place and radius of each tree on the lawn."""
        uniform, trees = random.Random(1).uniform, []
        built_on = self.ground
        if self._openings:
            built_on = shapely.union_all([built_on, *self._openings]).simplify(0).normalize()
        for ring in shapely.get_exterior_ring(pieces(built_on.buffer(3.2))):
            for far in np.arange(0, ring.length, max(3.4, ring.length / 150)):
                if uniform(0, 1) < 0.7:
                    jitter = complex(uniform(-1, 1), uniform(-1, 1)) * 0.7
                    place = complex(*ring.interpolate(far).coords[0]) + jitter
                    trees.append((place, round(uniform(2, 4)) / 2))
        return trees


def _marks(start: float, end: float, step: float) -> list[float]:
    if not step or (end - start) / step > MOST_JOINTS:
        return []
    return [step * mark for mark in range(int(np.floor(start / step)) + 1, int(np.ceil(end / step)))]


def _without_holes(shape: Shape) -> list[Shape]:
    """Pygame cannot fill a polygon with a hole, so each is cut through its holes."""
    whole = []
    for part in pieces(shape):
        left, top, right, bottom = part.bounds
        cuts = sorted({left, right, *(ring.centroid.x for ring in part.interiors)})
        for start, end in itertools.pairwise(cuts):
            whole += pieces(part & shapely.box(start, top, end, bottom))
    return whole
