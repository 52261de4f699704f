"""The social force model (Helbing, Farkas and Vicsek):

    mass × acceleration = mass × (desired velocity − velocity) / relaxation + push of people + push of walls

Walls are also a hard limit, so that no crush can force anybody through one.
"""

import math
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, length, truncate, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.evacuation.crowd.headway import look_ahead
from games.evacuation.crowd.neighbours import NEAR, near_pairs, sort_bodies
from games.evacuation.floorplan.walls import Walls, away_from, cuts
from games.evacuation.records import LEAVING, NONE, OUT, TICK, TICKS_PER_DECISION, TICKS_PER_SECOND
from games.evacuation.rules import MAX_SPEED

SUBSTEPS = 4  # bodies are stiff springs, and would fly apart on a step as long as a tick
STEP = TICK / SUBSTEPS
FASTEST = 1.2 * MAX_SPEED
FADED = 7.0  # ranges, beyond which a repulsion counts as nothing
WALL_REACH = 0.25  # a body is checked against walls once its edge could have come this near to one
STRIDE = 0.3  # along its route: somebody is stalled for as long as it has not gained this much
LOST_GROUND = 0.8  # so much more to go means that its route has changed
IN_A_QUEUE = 10  # times as patient
ARRIVED = 0.9  # from the end of an errand


@kernel
def walk(people: Array, walls: Walls, rules: Record, key: Any, tick: int, hurt: Mask) -> None:
    """Moves everybody on by one tick, and marks in `hurt` those who are squeezed too hard."""
    bodies, starts = sort_bodies(people, walls)
    pairs = near_pairs(bodies, starts, walls)
    look_ahead(bodies, starts, pairs, walls, rules)
    for body in bodies:
        in_front = (
            body.ahead == NONE or bodies[body.ahead].ahead == NONE or body.route != bodies[body.ahead].route
        )
        if people[body.person].stalled > rules.patience * (1 if in_front else IN_A_QUEUE):
            _wriggle(body, maths.uniform(key, body.person, tick // TICKS_PER_SECOND))
    for _ in range(SUBSTEPS):
        _push_apart(bodies, pairs, rules)
        _move(bodies, walls.segments, walls.starts, rules)
    if tick % TICKS_PER_DECISION == 0:
        for body in bodies[_squeezes(bodies, pairs, rules) > rules.hurts_above]:
            hurt[body.person] |= people[body.person].status < OUT
    for body in bodies:
        _write_back(people[body.person], body, rules)


@lean_kernel
def fading(ranges: float) -> float:
    """exp(-ranges) to within 2% of 1, from + and * alone, so that it is the same on every platform."""
    x = max(ranges, -2.0) / 16
    power = 1 - x * (1 - x * (0.5 - x * (1 / 6)))
    for _ in range(4):
        power *= power
    return power if ranges < FADED else 0.0


@lean_kernel
def _push_apart(bodies: Array, pairs: Ints, rules: Record) -> None:
    strength, per_range = rules.repulsion * rules.separation, 1 / rules.repulsion_range
    rear, grip = rules.from_behind, rules.mass / (4 * STEP)
    for pair in range(len(pairs)):
        one, other = bodies[pairs[pair, 0]], bodies[pairs[pair, 1]]
        x, y = one.position.real - other.position.real, one.position.imag - other.position.imag
        if x == 0 and y == 0:
            x = 1e-6  # two on one spot part in a set direction
        distance = math.sqrt(x * x + y * y)
        inverse = 1 / distance
        x, y, gap = x * inverse, y * inverse, distance - one.radius - other.radius
        # People mind those in front of them more than those behind.
        social = strength * fading(gap * per_range)
        on_one = social * (rear + (1 - rear) * (1 - x * one.way.real - y * one.way.imag) / 2)
        on_other = social * (rear + (1 - rear) * (1 + x * other.way.real + y * other.way.imag) / 2)
        if gap < 0:
            on_one, on_other = on_one - rules.body_force * gap, on_other - rules.body_force * gap
            # Friction is capped at what would stop the sliding, or it would overshoot and grow.
            rub = min(-rules.friction * gap, grip) * dot(other.velocity - one.velocity, complex(-y, x))
            one.force += complex(-y * rub, x * rub)
            other.force -= complex(-y * rub, x * rub)
        one.force += complex(x * on_one, y * on_one)
        other.force -= complex(x * on_other, y * on_other)


@kernel
def _squeezes(bodies: Array, pairs: Ints, rules: Record) -> Floats:
    """The body forces on each, added up whatever their directions: in a crush they cancel, but still hurt."""
    newtons = np.zeros(len(bodies))
    for pair in range(len(pairs)):
        one, other = pairs[pair, 0], pairs[pair, 1]
        apart, touching = (
            bodies[one].position - bodies[other].position,
            bodies[one].radius + bodies[other].radius,
        )
        if dot(apart, apart) < touching * touching:
            force = rules.body_force * (touching - length(apart))
            newtons[one] += force
            newtons[other] += force
    return newtons


@lean_kernel
def _move(bodies: Array, segments: Array, starts: Ints, rules: Record) -> None:
    drive, light = STEP / rules.relaxation, STEP / rules.mass
    for body in bodies:
        velocity = body.velocity + _scaled(body.wish - body.velocity, drive) + _scaled(body.force, light)
        if dot(velocity, velocity) > FASTEST * FASTEST:
            velocity = truncate(velocity, FASTEST)
        body.force, body.velocity = 0j, velocity
        # A cheap bound on how near a wall can have come, which spares most bodies the search.
        body.clearance -= (abs(velocity.real) + abs(velocity.imag)) * STEP
        if body.clearance > body.radius + WALL_REACH:
            body.position += _scaled(velocity, STEP)
        else:
            _move_by_walls(body, segments, starts[body.bucket], starts[body.bucket + 1], rules)


@lean_kernel
def _move_by_walls(body: Record, segments: Array, first: int, last: int, rules: Record) -> None:
    """It slides along a wall that it would touch. If that does not work, as in a sharp corner, it stays."""
    start = body.position
    end, nearest, least = start + _scaled(body.velocity, STEP), 0j, NEAR * NEAR
    for index in range(first, last):
        away = away_from(segments[index], end)
        square = dot(away, away)
        if square < least:
            nearest, least = away, square
        if square < body.radius * body.radius:
            end += _scaled(unit(away), min(body.radius - math.sqrt(square), FASTEST * STEP))
    body.clearance = math.sqrt(least)
    if body.clearance < body.radius:
        for index in range(first, last):
            wall = segments[index]
            before, after = away_from(wall, start), away_from(wall, end)
            if dot(after, after) < min(dot(before, before), 0.8 * body.radius * body.radius) or cuts(
                wall, start, end
            ):
                end = start
        # Only the part of its velocity that ran into the wall is lost: the wall never throws it back.
        body.velocity = truncate(_scaled(end - start, 1 / STEP), length(body.velocity))
    push = rules.wall_repulsion * fading(max(body.clearance - body.radius, 0.0) / rules.wall_range)
    body.position, body.force = end, _scaled(unit(nearest), push)


@lean_kernel
def _wriggle(body: Record, luck: float) -> None:
    """Whoever is stuck tries another direction each second, which breaks an arch at a door."""
    angle = 240 * (luck - 0.5)
    body.wish = body.way * complex(maths.cos(angle), maths.sin(angle)) * max(length(body.wish), 0.8)


@lean_kernel
def _write_back(person: Record, body: Record, rules: Record) -> None:
    driven = _scaled(body.wish - person.velocity, 1 / rules.relaxation)
    person.push = _scaled(body.velocity - person.velocity, 1 / TICK) - driven
    under_way = person.remaining < np.inf and (LEAVING <= person.status <= OUT or person.remaining > ARRIVED)
    person.stalled += TICK
    if not (under_way and -LOST_GROUND < person.milestone - person.remaining < STRIDE):
        person.stalled, person.milestone = 0.0, person.remaining
    if under_way or length(body.velocity) > 0.5:
        person.facing = unit(person.facing + _scaled(body.way + body.velocity, 4 * TICK)) or body.way
    person.position, person.velocity, person.wish = body.position, body.velocity, body.wish
    person.density = body.near / (np.pi * NEAR * NEAR)


@lean_kernel
def _scaled(vector: complex, factor: float) -> complex:
    """Quicker than `*`, which first makes the factor complex."""
    return complex(vector.real * factor, vector.imag * factor)
