"""The neighbour grid. People are sorted by the bucket that they stand in, and each looks only at the buckets
round its own. So ten times the people take ten times as long, and not a hundred times.
"""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints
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
    starts = np.full(walls.columns * (walls.rows + 1) + 3, 0)
    for person in range(len(buckets)):
        starts[buckets[person] + 2] += buckets[person] != NONE
    total = 0
    for bucket in range(len(starts)):
        total += starts[bucket]
        starts[bucket] = total
    order = np.full(total, 0)
    for person in range(len(buckets)):
        if buckets[person] != NONE:
            order[starts[buckets[person] + 1]] = person
            starts[buckets[person] + 1] += 1
    return order, starts


@kernel
def near_pairs(bodies: Array, starts: Ints, walls: Walls) -> Ints:
    """Lists every two bodies that are NEAR with no wall between them. The bodies must be sorted by bucket."""
    most = 0
    for one in range(len(bodies)):
        bucket, below = bodies[one].bucket, bodies[one].bucket + walls.columns
        most += starts[bucket + 2] - one + starts[below + 2] - starts[below - 1]
    pairs, count = np.empty((most, 2), np.uint32), 0  # an index that cannot be negative is quicker to use
    for one in range(len(bodies)):
        body, first = bodies[one], count
        # Search the rest of its bucket, the next one and the three below. The other four will find it.
        position, below = body.position, body.bucket + walls.columns
        beside = starts[body.bucket + 2] - (one + 1)
        jump = starts[below - 1] - beside
        for number in range(beside + starts[below + 2] - starts[below - 1]):
            other = np.uint32(number + (one + 1 if number < beside else jump))
            apart = bodies[other].position - position
            pairs[np.uint32(count), 0], pairs[np.uint32(count), 1] = one, other
            count += dot(apart, apart) < NEAR * NEAR
        if body.clearance < NEAR:
            found, count = count, first
            for pair in range(first, found):
                pairs[count, 1], near = pairs[pair, 1], bodies[pairs[pair, 1]]
                count += body.clearance + near.clearance > NEAR or in_sight(walls, position, near.position)
    return pairs[:count]


@kernel
def measure_pairs(bodies: Array, pairs: Ints) -> tuple[Floats, Floats, Floats, Floats]:
    """Returns x and y of the direction from each pair's second body to its first, the gap, and a spare array.

    The first loop only fetches numbers, so that the processor can do the second for several pairs at once.
    """
    table = np.empty((4, len(pairs)))
    xs, ys, gaps, spare = table[0], table[1], table[2], table[3]
    for pair in range(len(pairs)):
        one, other = bodies[pairs[pair, 0]], bodies[pairs[pair, 1]]
        apart = one.position - other.position
        xs[pair], ys[pair], gaps[pair], spare[pair] = apart.real, apart.imag, one.radius, other.radius
    for pair in range(len(pairs)):
        x, y, radius, other_radius = xs[pair], ys[pair], gaps[pair], spare[pair]
        if (x == 0) & (y == 0):
            x = 1e-6  # two people on one spot need some direction to part in
        distance = math.sqrt(x * x + y * y)
        inverse = 1 / distance
        xs[pair], ys[pair], gaps[pair] = x * inverse, y * inverse, distance - radius - other_radius
    return xs, ys, gaps, spare


@lean_kernel
def can_see(walls: Walls, body: Record, other: Record) -> bool:
    """Says whether no wall parts two bodies. They must be within 2 m of each other."""
    return min(body.clearance, other.clearance) >= NEAR or in_sight(walls, body.position, other.position)
