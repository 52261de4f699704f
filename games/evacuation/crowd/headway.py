"""People look ahead: they slow down as the gap to the next person closes, and step round whoever is slower.

Repulsion alone cannot slow a dense crowd, since the push from behind cancels the push from in front.
"""

import math

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import lean_kernel
from ai.steering.vectors import cross, dot, length, unit
from games.engine.kernels.records import Record
from games.evacuation.crowd.neighbours import NEAR, can_see
from games.evacuation.floorplan.walls import Walls, bucket_at
from games.evacuation.records import NONE

FURTHEST = 2.0  # that anybody looks


@lean_kernel
def look_ahead(bodies: Array, starts: Ints, pairs: Ints, walls: Walls, rules: Record) -> None:
    """Changes each body's `wish`."""
    for pair in range(len(pairs)):
        one, other = bodies[pairs[pair, 0]], bodies[pairs[pair, 1]]
        one.near += 1
        other.near += 1
        _notice(one, other, pairs[pair, 1], _gap(one, other))
        _notice(other, one, pairs[pair, 0], _gap(other, one))
    for body in bodies:
        if body.ahead == NONE and body.way:
            _look_further(body, bodies, starts, walls, rules)
    for body in bodies:
        if body.ahead != NONE:
            _give_way(body, bodies[body.ahead], rules)


@lean_kernel
def _gap(body: Record, other: Record) -> float:
    """How far it can walk before it bumps into the other. Of two on one route, the nearer to its end goes first."""
    apart, width = other.position - body.position, body.radius + other.radius
    along, aside = dot(apart, body.way), cross(body.way, apart)
    if along <= 0 or abs(aside) >= width or (body.file != NONE and body.file == other.file):
        return np.inf
    if body.route == other.route and (other.remaining, other.person) > (body.remaining, body.person):
        return np.inf
    return float(along - math.sqrt(width * width - aside * aside))


@lean_kernel
def _notice(body: Record, other: Record, number: int, gap: float) -> None:
    if gap < body.gap:
        body.gap, body.ahead, body.aside = gap, number, cross(body.way, other.position - body.position)


@lean_kernel
def _look_further(body: Record, bodies: Array, starts: Ints, walls: Walls, rules: Record) -> None:
    reach = min(2 * body.radius + rules.standstill + length(body.wish) * rules.following, FURTHEST)
    if reach <= NEAR:
        return
    near, far, margin = (
        body.position + body.way * (0.9 * NEAR),
        body.position + body.way * reach,
        2.2 * body.radius,
    )
    first = bucket_at(walls, complex(min(near.real, far.real) - margin, min(near.imag, far.imag) - margin))
    last = bucket_at(walls, complex(max(near.real, far.real) + margin, max(near.imag, far.imag) + margin))
    across = (last - first) % walls.columns + 1
    for bucket in range(first, last + 1, walls.columns):
        for number in range(starts[bucket], starts[bucket + across]):
            other = bodies[number]
            gap = _gap(body, other)
            if gap < min(body.gap, reach - body.radius) and can_see(walls, body, other):
                _notice(body, other, number, gap)


@lean_kernel
def _give_way(body: Record, other: Record, rules: Record) -> None:
    """It keeps `following` seconds behind, but never quite stops. One who shoves does not hold back at all."""
    free = length(body.wish)
    safe = min(max((body.gap - rules.standstill) / rules.following, rules.shuffle), free)
    slower = min(max(1 - dot(other.velocity, body.way) / free, 0.0), 1.5)
    side = -1.0 if body.aside > 0.02 else 1.0  # head on, both keep to the right
    turn = side * rules.sidestep * slower * max(1 - body.gap / (FURTHEST - 2 * body.radius), 0.0)
    body.wish = unit(body.way * complex(1, turn)) * (safe + (free - safe) * body.urgency)
