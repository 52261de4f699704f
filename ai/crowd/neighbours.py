"""The neighbour grid. People are sorted by the bucket that they stand in, and each looks only at the buckets
round its own. So ten times the people take ten times as long, and not a hundred times.
"""

import numpy as np

from ai.arrays import Array, Ints
from ai.crowd.body import NONE, Record
from ai.crowd.walls import BUCKET, Walls, in_sight
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot

NEAR = BUCKET  # two people can push each other if their centres are nearer than this


@kernel
def sort_by_bucket(buckets: Ints, walls: Walls) -> tuple[Ints, Ints]:
    """Does a counting sort of people by their buckets, and leaves out those whose bucket is NONE.

    Bucket `b` then holds the people `order[starts[b] : starts[b + 1]]`. There is a spare row at the end.
    """
    starts = np.zeros(walls.columns * (walls.rows + 1) + 3, np.int64)
    for bucket in buckets:
        starts[bucket + 2] += bucket != NONE
    for bucket in range(2, len(starts)):
        starts[bucket] += starts[bucket - 1]
    order = np.empty(starts[-1], np.int64)
    for person, bucket in enumerate(buckets):
        if bucket != NONE:
            order[starts[bucket + 1]] = person
            starts[bucket + 1] += 1
    return order, starts


@kernel
def near_pairs(bodies: Array, starts: Ints, walls: Walls) -> Ints:
    """Lists every two bodies that are NEAR with no wall between them. The bodies must be sorted by bucket."""
    most = 0
    for one, body in enumerate(bodies):
        below = body.bucket + walls.columns
        most += starts[body.bucket + 2] - one + starts[below + 2] - starts[below - 1]
    pairs, count = np.empty((most, 2), np.int32), 0
    for one, body in enumerate(bodies):
        below, first = body.bucket + walls.columns, count
        # Search the rest of its bucket, the next one and the three below. The other four will find it.
        for begin, end in ((one + 1, starts[body.bucket + 2]), (starts[below - 1], starts[below + 2])):
            for other in range(begin, end):
                apart = bodies[other].position - body.position
                pairs[count, 0], pairs[count, 1] = one, other
                count += dot(apart, apart) < NEAR * NEAR
        if body.clearance < NEAR:
            found, count = count, first
            for other in pairs[first:found, 1]:
                pairs[count, 1] = other
                in_the_open = body.clearance + bodies[other].clearance > NEAR
                count += in_the_open or in_sight(walls, body.position, bodies[other].position)
    return pairs[:count]


@lean_kernel
def can_see(walls: Walls, body: Record, other: Record) -> bool:
    """Says whether no wall parts two bodies. They must be within 2 m of each other."""
    return min(body.clearance, other.clearance) >= NEAR or in_sight(walls, body.position, other.position)
