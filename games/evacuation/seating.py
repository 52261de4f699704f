"""Seats round a table of any outline."""

import numpy as np
import shapely

from ai.arrays import Array
from ai.steering.vectors import unit
from games.evacuation.drawing import Shape

SETBACK = 0.35  # from the table's edge to the middle of a chair
ELBOW_ROOM = 0.85  # for each chair, unless their number is given
CORNER = 0.7  # the cosine of the least turn of an outline that counts as a corner, where nobody sits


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
    """They run the way that has the table a quarter turn (`* 1j`) from them."""
    ring = shapely.orient_polygons(shapely.remove_repeated_points(table)).exterior
    points = np.array([complex(*point) for point in ring.coords[:-1]])
    onward = np.array([unit(step) for step in np.roll(points, -1) - points])
    corners = np.flatnonzero((onward * np.roll(onward, 1).conj()).real < CORNER).tolist() or [0]
    ends = zip(corners, [*corners[1:], corners[0] + len(points)], strict=True)
    runs = [points.take(range(first, last + 1), mode="wrap") for first, last in ends]
    return [shapely.LineString(np.column_stack([run.real, run.imag])) for run in runs]
