"""Who is near whom. It puts the people into the neighbour grid of `ai.crowd`."""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.crowd.body import BODY
from ai.crowd.neighbours import can_see, sort_by_bucket
from ai.crowd.walls import BUCKET, Walls, bucket_at, clearance
from ai.kernel import kernel
from ai.steering.vectors import dot, unit
from games.evacuation.records import NONE, SAFE, TRAPPED, WORKING

EARSHOT = 2  # how many buckets away a person notices others


@kernel
def sort_bodies(people: Array, walls: Walls) -> tuple[Array, Ints]:
    """Makes a body for each person on the floor, sorted by bucket. It also returns where each bucket starts."""
    buckets = np.full(len(people), NONE)
    for number in range(len(people)):
        if WORKING <= people[number].status <= SAFE:
            buckets[number] = bucket_at(walls, people[number].position)
    order, starts = sort_by_bucket(buckets, walls)
    bodies = np.empty(len(order), BODY)
    for index in range(len(order)):
        number = order[index]
        body, person, bucket = bodies[index], people[number], buckets[number]
        body.person, body.bucket, body.route = number, bucket, person.route
        body.position, body.velocity, body.radius = person.position, person.velocity, person.radius
        body.desired_velocity, body.direction = person.desired_velocity, unit(person.desired_velocity)
        body.remaining, body.urgency = person.remaining, person.urgency
        body.group = person.group if person.formed else NONE
        body.force, body.gap, body.aside, body.ahead, body.neighbours = 0j, np.inf, 0.0, NONE, 0
        walled = walls.starts[bucket + 1] > walls.starts[bucket]
        body.clearance = clearance(walls, person.position) if walled else np.inf
    return bodies, starts


@kernel
def find_fear_nearby(nearby: Floats, people: Array, fear: Floats, least: float, walls: Walls) -> None:
    """Finds the highest fear above `least` among those whom each person can see nearby."""
    reach, spreading = EARSHOT * BUCKET, False
    for number in range(len(people)):
        nearby[number] = 0.0
        spreading |= fear[number] > least
    if not spreading:
        return
    bodies, starts = sort_bodies(people, walls)
    for body in bodies:
        level = fear[body.person]
        if level <= least:
            continue
        line, column = divmod(body.bucket, walls.columns)
        left, right = max(column - EARSHOT, 0), min(column + EARSHOT + 1, walls.columns)
        for row in range(max(line - EARSHOT, 0), min(line + EARSHOT + 1, walls.rows)):
            for other in bodies[starts[row * walls.columns + left] : starts[row * walls.columns + right]]:
                apart = other.position - body.position
                heard = nearby[other.person] < level and 0 < dot(apart, apart) < reach * reach
                if heard and can_see(walls, body, other):
                    nearby[other.person] = level


@kernel
def densest(people: Array, walls: Walls) -> float:
    """Returns the people per m² in the fullest block of two by two buckets. Only those inside count."""
    counts, most = np.full(walls.columns * (walls.rows + 1) + 1, 0), 0
    for person in people:
        if WORKING <= person.status <= TRAPPED:
            bucket = bucket_at(walls, person.position)
            for block in (bucket, bucket + 1, bucket + walls.columns, bucket + walls.columns + 1):
                counts[block] += 1
                most = max(most, counts[block])
    return most / (4 * BUCKET * BUCKET)
