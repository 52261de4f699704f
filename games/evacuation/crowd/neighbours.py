"""The neighbour grid. People are sorted by the square that they stand in, so that each one looks only at
the squares round its own, and ten times the people cost ten times as much and not a hundred.
"""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, unit
from games.engine.kernels.records import Record
from games.evacuation.floorplan.walls import BUCKET, Walls, bucket_at, clearance, in_sight
from games.evacuation.records import BODY, NONE, SAFE, TRAPPED, WORKING

NEAR = BUCKET  # between the middles of two people who can push each other
EARSHOT = 2  # squares, over which fear spreads


@kernel
def sort_bodies(people: Array, walls: Walls) -> tuple[Array, Ints]:
    """Those who have a body, square by square; and where each square's begin, with a spare line at the end."""
    starts, buckets = np.zeros(walls.columns * (walls.lines + 1) + 3, np.int64), np.full(len(people), NONE)
    for number, person in enumerate(people):
        if WORKING <= person.status <= SAFE:
            buckets[number] = bucket_at(walls, person.position)
            starts[buckets[number] + 2] += 1
    for bucket in range(2, len(starts)):
        starts[bucket] += starts[bucket - 1]
    bodies = np.empty(starts[-1], BODY)
    for number, person in enumerate(people):
        bucket = buckets[number]
        if bucket == NONE:
            continue
        body = bodies[starts[bucket + 1]]
        starts[bucket + 1] += 1
        body.person, body.bucket, body.route = number, bucket, person.route
        body.position, body.velocity, body.radius = person.position, person.velocity, person.radius
        body.wish, body.way, body.force = person.wish, unit(person.wish), 0j
        body.remaining, body.urgency = person.remaining, person.urgency
        body.file = person.group if person.formed else NONE
        body.gap, body.aside, body.ahead, body.near = np.inf, 0.0, NONE, 0
        walled = walls.starts[bucket + 1] > walls.starts[bucket]
        body.clearance = clearance(walls, person.position) if walled else np.inf
    return bodies, starts


@kernel
def near_pairs(bodies: Array, starts: Ints, walls: Walls) -> Ints:
    """[pair, 2]: each two bodies that are NEAR, with no wall between them."""
    most = 0
    for one, body in enumerate(bodies):
        below = body.bucket + walls.columns
        most += starts[body.bucket + 2] - one + starts[below + 2] - starts[below - 1]
    pairs, count = np.empty((most, 2), np.int32), 0
    for one, body in enumerate(bodies):
        below, first = body.bucket + walls.columns, count
        # The rest of its own square and the next, then the three below. The other four find it in their turn.
        for begin, end in ((one + 1, starts[body.bucket + 2]), (starts[below - 1], starts[below + 2])):
            for other in range(begin, end):
                apart = bodies[other].position - body.position
                pairs[count, 0], pairs[count, 1] = one, other
                count += dot(apart, apart) < NEAR * NEAR
        if body.clearance < NEAR:
            found, count = count, first
            for other in pairs[first:found, 1]:
                mate = bodies[other]
                pairs[count, 1] = other
                count += body.clearance + mate.clearance > NEAR or in_sight(
                    walls, body.position, mate.position
                )
    return pairs[:count]


@lean_kernel
def can_see(walls: Walls, body: Record, other: Record) -> bool:
    """For two bodies within 2 m of each other."""
    return min(body.clearance, other.clearance) >= NEAR or in_sight(walls, body.position, other.position)


@kernel
def fear_nearby(people: Array, fear: Floats, least: float, walls: Walls) -> Floats:
    """For each person, the most that anybody in sight and in earshot is afraid, if that is over `least`."""
    bodies, starts = sort_bodies(people, walls)
    nearby, reach = np.zeros(len(people)), EARSHOT * BUCKET
    for body in bodies:
        level = fear[body.person]
        if level <= least:
            continue
        line, column = divmod(body.bucket, walls.columns)
        left, right = max(column - EARSHOT, 0), min(column + EARSHOT + 1, walls.columns)
        for row in range(max(line - EARSHOT, 0), min(line + EARSHOT + 1, walls.lines)):
            for other in bodies[starts[row * walls.columns + left] : starts[row * walls.columns + right]]:
                apart = other.position - body.position
                heard = nearby[other.person] < level and 0 < dot(apart, apart) < reach * reach
                if heard and can_see(walls, body, other):
                    nearby[other.person] = level
    return nearby


@kernel
def densest(people: Array, walls: Walls) -> float:
    """People a square metre in the fullest two by two squares, of those who are still inside."""
    counts, most = np.zeros(walls.columns * (walls.lines + 1) + 1, np.int16), 0
    for person in people:
        if WORKING <= person.status <= TRAPPED:
            bucket = bucket_at(walls, person.position)
            for block in (bucket, bucket + 1, bucket + walls.columns, bucket + walls.columns + 1):
                counts[block] += 1
                most = max(most, counts[block])
    return most / (4 * BUCKET * BUCKET)
