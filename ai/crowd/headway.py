"""*Headway* is the gap to the person in front. People slow down as it closes, and step round slower people.

Repulsion alone cannot slow a dense crowd, since the push from behind cancels the push from in front.
"""

import math

import numpy as np

from ai.arrays import Array, Ints
from ai.crowd.body import NONE, Record
from ai.crowd.neighbours import NEAR, can_see
from ai.crowd.walls import Walls, bucket_at
from ai.kernel import lean_kernel
from ai.steering.vectors import cross, dot, length, unit

FURTHEST = 2.0  # metres that a person looks ahead at most


@lean_kernel
def keep_headway(bodies: Array, starts: Ints, pairs: Ints, walls: Walls, params: Record) -> None:
    """Finds the nearest body in each one's way, and changes its `desired_velocity` to suit."""
    for pair in range(len(pairs)):
        first, second = int(pairs[pair, 0]), int(pairs[pair, 1])
        one, other = bodies[first], bodies[second]
        one.neighbours += 1
        other.neighbours += 1
        _keep_if_nearest(one, other, second, _gap(one, other))
        _keep_if_nearest(other, one, first, _gap(other, one))
    for body in bodies:
        if body.ahead == NONE and body.direction:
            _look_further(body, bodies, starts, walls, params)
    for body in bodies:
        if body.ahead != NONE:
            _give_way(body, bodies[body.ahead], params)


@lean_kernel
def _gap(body: Record, other: Record) -> float:
    """Returns how far `body` can walk before it touches `other`. On a shared route, the one in front never waits."""
    apart, width = other.position - body.position, body.radius + other.radius
    along, aside = dot(apart, body.direction), cross(body.direction, apart)
    if (along <= 0) | (abs(aside) >= width):  # with `or`, the processor would often guess the branch wrongly
        return np.inf
    behind = (
        other.person > body.person if other.remaining == body.remaining else other.remaining > body.remaining
    )
    if (body.route == other.route and behind) or (body.group != NONE and body.group == other.group):
        return np.inf
    return float(along - math.sqrt(width * width - aside * aside))


@lean_kernel
def _keep_if_nearest(body: Record, other: Record, number: int, gap: float) -> None:
    if gap < body.gap:
        body.gap, body.ahead, body.aside = gap, number, cross(body.direction, other.position - body.position)


@lean_kernel
def _look_further(body: Record, bodies: Array, starts: Ints, walls: Walls, params: Record) -> None:
    safe_gap = length(body.desired_velocity) * params.following
    reach = min(2 * body.radius + params.standstill + safe_gap, FURTHEST)
    if reach <= NEAR:
        return
    near, far = body.position + body.direction * (0.9 * NEAR), body.position + body.direction * reach
    margin = 2.2 * body.radius
    first = bucket_at(walls, complex(min(near.real, far.real) - margin, min(near.imag, far.imag) - margin))
    last = bucket_at(walls, complex(max(near.real, far.real) + margin, max(near.imag, far.imag) + margin))
    across = (last - first) % walls.columns + 1
    for bucket in range(first, last + 1, walls.columns):
        for number in range(starts[bucket], starts[bucket + across]):
            other = bodies[number]
            gap = _gap(body, other)
            if gap < min(body.gap, reach - body.radius) and can_see(walls, body, other):
                _keep_if_nearest(body, other, number, gap)


@lean_kernel
def _give_way(body: Record, other: Record, params: Record) -> None:
    """Keeps `following` seconds behind, but never quite stops. Somebody who shoves does not slow down at all."""
    free = length(body.desired_velocity)
    safe = min(max((body.gap - params.standstill) / params.following, params.shuffle), free)
    slower = min(max(1 - dot(other.velocity, body.direction) / free, 0.0), 1.5)
    side = -1.0 if body.aside > 0.02 else 1.0  # head on, both keep to the right
    turn = side * params.sidestep * slower * max(1 - body.gap / (FURTHEST - 2 * body.radius), 0.0)
    body.desired_velocity = unit(body.direction * complex(1, turn)) * (safe + (free - safe) * body.urgency)
