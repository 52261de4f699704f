"""Wall segments, sorted into a grid of squares called *buckets*, so that a search looks only at those nearby."""

import math
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.crowd.body import Record
from ai.kernel import lean_kernel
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
    starts = np.zeros(columns * rows + 2, np.int64)
    _list_walls(segments, origin, columns, rows, starts[2:], starts[:0])  # which only counts them
    starts = starts.cumsum()
    members = np.zeros(starts[-1], np.int64)
    _list_walls(segments, origin, columns, rows, starts[1:], members)
    return Walls(segments[members], starts[:-1], origin, columns, rows)


@lean_kernel
def _list_walls(segments: Array, origin: complex, columns: int, rows: int, ends: Ints, members: Ints) -> None:
    """Appends each wall's number to its buckets in `members`, unless that is empty, and moves their `ends` on."""
    reach = REACH + BUCKET * 0.7072
    for number in range(len(segments)):
        wall = segments[number]
        one, other = wall.start - origin, wall.start + wall.along - origin
        left, right = min(one.real, other.real) - reach, max(one.real, other.real) + reach
        top, bottom = min(one.imag, other.imag) - reach, max(one.imag, other.imag) + reach
        for row in range(max(int(top / BUCKET), 0), min(int(bottom / BUCKET) + 1, rows)):
            for column in range(max(int(left / BUCKET), 0), min(int(right / BUCKET) + 1, columns)):
                if length(away_from(wall, origin + complex(column + 0.5, row + 0.5) * BUCKET)) <= reach:
                    if len(members):
                        members[ends[row * columns + column]] = number
                    ends[row * columns + column] += 1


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
    return math.sqrt(least)


def clearances(walls: Walls, points: Array) -> Floats:
    found = np.zeros(len(points))
    _fill_clearances(walls, np.ascontiguousarray(points), found)
    return found


@lean_kernel
def _fill_clearances(walls: Walls, points: Array, found: Floats) -> None:
    for number in range(len(points)):
        found[number] = clearance(walls, points[number])


@lean_kernel
def in_sight(walls: Walls, start: complex, end: complex) -> bool:
    steps = int(length(end - start) / (2 * REACH)) + 1
    for step in range(steps):
        bucket = bucket_at(walls, start + (end - start) * ((step + 0.5) / steps))
        for index in range(walls.starts[bucket], walls.starts[bucket + 1]):
            if crosses(walls.segments[index], start, end):
                return False
    return True
