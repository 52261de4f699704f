"""Wall segments, sorted into a grid of squares called *buckets*, so that a search looks only at those nearby."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.crowd.body import Record
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import cross, dot, length

BUCKET = 1.0
REACH = 1.0  # a bucket lists each wall that comes this near to any point in it
WALL = np.dtype([("start", "c16"), ("along", "c16"), ("inverse_square", "f8")])  # the last is 1 / length²


class Walls(NamedTuple):
    segments: Array  # bucket by bucket, so most walls appear several times
    starts: Ints  # bucket `b` has the segments from `starts[b]` up to `starts[b + 1]`
    origin: complex
    columns: int
    rows: int


def index_walls(ends: Floats, origin: complex, extent: complex) -> Walls:
    """`ends` is [segment, end, axis]. The grid's top left corner is `origin`, and its size is `extent`."""
    columns = int(extent.real / BUCKET) + 3  # spare columns keep one row's end from the next row's start
    rows = int(extent.imag / BUCKET) + 1
    segments = np.zeros(len(ends), WALL)
    step = ends[:, 1] - ends[:, 0]
    segments["start"], segments["along"] = ends[:, 0] @ [1, 1j], step @ [1, 1j]
    segments["inverse_square"] = 1 / (step * step).sum(axis=1)
    buckets, members = np.array(_bucket_entries(segments, origin, columns, rows)).T
    order = np.argsort(buckets, kind="stable")
    starts = np.searchsorted(buckets[order], np.arange(columns * rows + 1))
    return Walls(segments[members[order]], starts, origin, columns, rows)


@kernel
def _bucket_entries(segments: Array, origin: complex, columns: int, rows: int) -> list[tuple[int, int]]:
    pairs, reach = [], REACH + BUCKET * 0.7072
    for number, wall in enumerate(segments):
        one, other = wall.start - origin, wall.start + wall.along - origin
        left, right = min(one.real, other.real) - reach, max(one.real, other.real) + reach
        top, bottom = min(one.imag, other.imag) - reach, max(one.imag, other.imag) + reach
        for row in range(max(int(top / BUCKET), 0), min(int(bottom / BUCKET) + 1, rows)):
            for column in range(max(int(left / BUCKET), 0), min(int(right / BUCKET) + 1, columns)):
                if length(away_from(wall, origin + complex(column + 0.5, row + 0.5) * BUCKET)) <= reach:
                    pairs.append((row * columns + column, number))
    return pairs


@lean_kernel
def bucket_at(walls: Walls, point: complex) -> int:
    column = min(max(int((point.real - walls.origin.real) / BUCKET), 0), walls.columns - 1)
    row = min(max(int((point.imag - walls.origin.imag) / BUCKET), 0), walls.rows - 1)
    return row * walls.columns + column


@lean_kernel
def away_from(wall: Record, point: complex) -> complex:
    """Returns the vector from the wall's nearest point to `point`."""
    offset: complex = point - wall.start
    share = min(max(dot(offset, wall.along) * wall.inverse_square, 0.0), 1.0)
    return offset - complex(wall.along.real * share, wall.along.imag * share)


@lean_kernel
def crosses(wall: Record, start: complex, end: complex) -> bool:
    """Says whether the straight line from `start` to `end` touches the wall."""
    if cross(wall.along, start - wall.start) * cross(wall.along, end - wall.start) > 0:
        return False
    one, other = cross(end - start, wall.start - start), cross(end - start, wall.start + wall.along - start)
    return one * other <= 0 and one != other


@lean_kernel
def clearance(walls: Walls, point: complex) -> float:
    """Returns the distance to the nearest wall, or REACH if that is less."""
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
            if crosses(walls.segments[index], start, end):
                return False
    return True
