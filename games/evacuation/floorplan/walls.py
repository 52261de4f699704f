"""Wall segments, filed in square buckets so that a kernel looks only at those nearby."""

from typing import NamedTuple

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import cross, dot, length
from games.engine.kernels.records import Record
from games.evacuation.floorplan.map_schema import Shape
from games.evacuation.records import WALL

BUCKET = 1.0
REACH = 1.0  # a bucket lists each wall that comes this near to any point in it


class Walls(NamedTuple):
    segments: Array  # bucket by bucket, so most of them several times
    starts: Ints  # where each bucket's begin, and after them the end
    origin: complex
    columns: int
    lines: int


def segments_of(*shapes: Shape) -> Floats:
    """[segment, end, axis] of polygons' edges and of lines."""
    parts = shapely.get_parts([shape.boundary if shape.area else shape for shape in shapes])
    points, owners = shapely.get_coordinates(parts, return_index=True)
    ends: Floats = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]].round(6)
    return ends[(ends[:, 0] != ends[:, 1]).any(axis=1)]  # type: ignore[no-any-return]


def file_walls(ends: Floats, origin: complex, extent: complex) -> Walls:
    columns = int(extent.real / BUCKET) + 3  # spare ones keep the lines apart
    lines = int(extent.imag / BUCKET) + 1
    segments = np.zeros(len(ends), WALL)
    step = ends[:, 1] - ends[:, 0]
    segments["start"], segments["along"] = ends[:, 0] @ [1, 1j], step @ [1, 1j]
    segments["inverse_square"] = 1 / (step * step).sum(axis=1)
    buckets, members = np.array(_near_pairs(segments, origin, columns, lines)).T
    order = np.argsort(buckets, kind="stable")
    starts = np.searchsorted(buckets[order], np.arange(columns * lines + 1))
    return Walls(segments[members[order]], starts, origin, columns, lines)


@kernel
def _near_pairs(segments: Array, origin: complex, columns: int, lines: int) -> list[tuple[int, int]]:
    pairs, reach = [], REACH + BUCKET * 0.7072
    for number, wall in enumerate(segments):
        one, other = wall.start - origin, wall.start + wall.along - origin
        left, right = min(one.real, other.real) - reach, max(one.real, other.real) + reach
        top, bottom = min(one.imag, other.imag) - reach, max(one.imag, other.imag) + reach
        for line in range(max(int(top / BUCKET), 0), min(int(bottom / BUCKET) + 1, lines)):
            for column in range(max(int(left / BUCKET), 0), min(int(right / BUCKET) + 1, columns)):
                if length(away_from(wall, origin + complex(column + 0.5, line + 0.5) * BUCKET)) <= reach:
                    pairs.append((line * columns + column, number))
    return pairs


@lean_kernel
def bucket_at(walls: Walls, point: complex) -> int:
    column = min(max(int((point.real - walls.origin.real) / BUCKET), 0), walls.columns - 1)
    return (
        min(max(int((point.imag - walls.origin.imag) / BUCKET), 0), walls.lines - 1) * walls.columns + column
    )


@lean_kernel
def away_from(wall: Record, point: complex) -> complex:
    """From the wall's nearest point to `point`."""
    offset: complex = point - wall.start
    share = min(max(dot(offset, wall.along) * wall.inverse_square, 0.0), 1.0)
    return offset - complex(wall.along.real * share, wall.along.imag * share)


@lean_kernel
def cuts(wall: Record, start: complex, end: complex) -> bool:
    """Whether the straight way from `start` to `end` touches the wall."""
    if cross(wall.along, start - wall.start) * cross(wall.along, end - wall.start) > 0:
        return False
    one, other = cross(end - start, wall.start - start), cross(end - start, wall.start + wall.along - start)
    return one * other <= 0 and one != other


@lean_kernel
def clearance(walls: Walls, point: complex) -> float:
    """The distance to the nearest wall, up to REACH."""
    bucket, least = bucket_at(walls, point), REACH * REACH
    for index in range(walls.starts[bucket], walls.starts[bucket + 1]):
        away = away_from(walls.segments[index], point)
        least = min(least, dot(away, away))
    return float(np.sqrt(least))


@kernel
def clearances(walls: Walls, points: Array) -> Floats:
    return np.array([clearance(walls, point) for point in points])


@lean_kernel
def in_sight(walls: Walls, start: complex, end: complex) -> bool:
    steps = int(length(end - start) / (2 * REACH)) + 1
    for step in range(steps):
        bucket = bucket_at(walls, start + (end - start) * ((step + 0.5) / steps))
        for index in range(walls.starts[bucket], walls.starts[bucket + 1]):
            if cuts(walls.segments[index], start, end):
                return False
    return True
