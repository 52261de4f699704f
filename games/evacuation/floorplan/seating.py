"""Seats round a table of any outline, and places to stand."""

import numpy as np
import shapely

from ai.arrays import Array, Floats
from ai.schema import DefinitionError
from ai.steering.vectors import unit
from games.evacuation.floorplan import placing
from games.evacuation.floorplan.layout import BuildingGeometry
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.shape_schema import Shape
from games.evacuation.records import NONE, SPOT
from games.evacuation.rules import MAX_RADIUS

SETBACK = 0.35  # from the table's edge to the middle of a chair
ELBOW_ROOM = 0.85  # for each chair, unless their number is given
CORNER = 0.7  # the cosine of the least turn of an outline that counts as a corner, where nobody sits
CHAIRS_APART, STANDING_APART, SPOTS_IN_PLACE = 0.5, 1.1, 8
OFF_CENTRE = 0.6  # the first spot in a place, so that people stand round its middle


def spots_in(drawing: Drawing, floor: Shape, layout: BuildingGeometry, way_out: Floats) -> Array:
    """Lists the *spots*: seats and places to stand. It leaves out those with no room or no way out."""
    spots: list[tuple[complex, complex, int, bool]] = []
    for number, table in enumerate(drawing.tables):
        seats = zip(*seats_round(table.polygon, table.seats), strict=True)
        spots += [(seat, facing, number, table.desk) for seat, facing in seats]
    for number, place in enumerate(drawing.places):
        area = shapely.Polygon(place.area)
        middle = complex(*area.centroid.coords[0])
        points = placing.points_in(area & floor, layout, 2 * MAX_RADIUS)
        if not len(points):
            raise DefinitionError("this place has no free floor to stand on", ("places", number))
        points = points[np.argsort(abs(points - middle - OFF_CENTRE).round(3), kind="stable")]
        standing = points[placing.spaced(points, STANDING_APART)][:SPOTS_IN_PLACE].tolist()
        spots += [(point, unit(middle - point), NONE, False) for point in standing]
    found: Array = np.array(spots, SPOT)
    places = found["position"]
    usable = shapely.contains_xy(floor, places.real, places.imag) & (layout.room_at(places) >= MAX_RADIUS)
    found = found[usable & np.isfinite(way_out.take(layout.cells_at(places)))]
    apart: Array = found[placing.spaced(found["position"], CHAIRS_APART)] if len(found) else found
    return apart


def seats_round(table: Shape, count: int | None = None) -> tuple[Array, Array]:
    """Each chair's place, and the way that it faces.

    The outline is cut at its corners into sides (a round table has one). Each chair in turn goes to the
    side that can give it the most room, and a side's chairs are spaced evenly along it.
    """
    sides = _sides(table)
    lengths = np.array([side.length for side in sides])
    if count is None:
        edge = table.exterior.length + (2 * np.pi * SETBACK if sides[0].is_closed else 0)
        count = max(int(edge / ELBOW_ROOM), 1)
    shares = np.zeros(len(sides), int)
    for _ in range(count):
        shares[np.argmax((lengths / (shares + 1)).round(3))] += 1
    places, facings = [], []
    for side, share in zip(sides, shares, strict=True):
        for chair in range(share):
            along = side.length * (chair + 0.5) / share
            before, here, after = (
                complex(*side.interpolate(along + by).coords[0]) for by in (-0.05, 0, 0.05)
            )
            facings.append(unit(after - before) * 1j)
            places.append(here - facings[-1] * SETBACK)
    return np.array(places, complex).round(3), np.array(facings, complex).round(3)


def _sides(table: Shape) -> list[Shape]:
    """Cuts the outline at its corners. Each side runs so that the table lies a quarter turn (`* 1j`) from it."""
    ring = shapely.orient_polygons(shapely.remove_repeated_points(table)).exterior
    points = np.array([complex(*point) for point in ring.coords[:-1]])
    onward = np.array([unit(step) for step in np.roll(points, -1) - points])
    corners = np.flatnonzero((onward * np.roll(onward, 1).conj()).real < CORNER).tolist() or [0]
    ends = zip(corners, [*corners[1:], corners[0] + len(points)], strict=True)
    runs = [points.take(range(first, last + 1), mode="wrap") for first, last in ends]
    return [shapely.LineString(np.column_stack([run.real, run.imag])) for run in runs]
