"""Walks the people by `ai.crowd`, frees those who are stuck, and finds those who are hurt in a crush."""

from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.crowd import social_force
from ai.crowd.arithmetic import scaled
from ai.crowd.headway import keep_headway
from ai.crowd.neighbours import NEAR, near_pairs
from ai.crowd.walls import Walls
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, length, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.evacuation.crowd.surroundings import sort_bodies
from games.evacuation.records import LEAVING, NONE, OUT, TICK, TICKS_PER_DECISION, TICKS_PER_SECOND
from games.evacuation.rules import MAX_SPEED

SUBSTEPS = 4  # bodies are stiff springs, and would fly apart on a step as long as a tick
STEP = TICK / SUBSTEPS
FASTEST = 1.2 * MAX_SPEED
MIN_PROGRESS = 0.3  # metres that a person must gain along its route, or it counts as stalled
LOST_GROUND = 0.8  # if this many more metres remain than before, its route has changed
QUEUE_PATIENCE = 10  # a person in a queue waits this many times as long before it counts as stuck
ARRIVED = 0.9  # metres from the end of an errand


@kernel
def walk(people: Array, walls: Walls, rules: Record, key: Any, tick: int, hurt: Mask) -> None:
    """Moves everybody on by one tick, and marks in `hurt` those who are squeezed too hard."""
    bodies, starts = sort_bodies(people, walls)
    pairs = near_pairs(bodies, starts, walls)
    keep_headway(bodies, starts, pairs, walls, rules)
    for body in bodies:
        ahead = body.ahead
        queuing = ahead != NONE and bodies[ahead].ahead != NONE and body.route == bodies[ahead].route
        if people[body.person].stalled > rules.patience * (QUEUE_PATIENCE if queuing else 1):
            _try_another_direction(body, maths.uniform(key, body.person, tick // TICKS_PER_SECOND))
    for _ in range(SUBSTEPS):
        social_force.step(bodies, pairs, walls, rules, STEP, FASTEST)
    if tick % TICKS_PER_DECISION == 0:
        newtons = _compression(bodies, pairs, rules)
        for number in range(len(bodies)):
            person = bodies[number].person
            hurt[person] |= newtons[number] > rules.hurts_above and people[person].status < OUT
    for body in bodies:
        _write_back(people[body.person], body, rules)


@kernel
def _compression(bodies: Array, pairs: Ints, rules: Record) -> Floats:
    """Adds up the sizes of the body forces on each person. In a crush they cancel out, but they still hurt."""
    newtons = np.full(len(bodies), 0.0)
    for pair in range(len(pairs)):
        one, other = pairs[pair, 0], pairs[pair, 1]
        apart = bodies[one].position - bodies[other].position
        touching = bodies[one].radius + bodies[other].radius
        if dot(apart, apart) < touching * touching:
            force = rules.body_force * (touching - length(apart))
            newtons[one] += force
            newtons[other] += force
    return newtons


@lean_kernel
def _try_another_direction(body: Record, draw: float) -> None:
    """A person who is stuck tries another direction each second, which breaks up an arch at a door."""
    angle = 240 * (draw - 0.5)
    speed = max(length(body.desired_velocity), 0.8)
    body.desired_velocity = body.direction * complex(maths.cos(angle), maths.sin(angle)) * speed


@lean_kernel
def _write_back(person: Record, body: Record, rules: Record) -> None:
    driven = scaled(body.desired_velocity - person.velocity, 1 / rules.relaxation)
    person.push = scaled(body.velocity - person.velocity, 1 / TICK) - driven
    under_way = person.remaining < np.inf and (LEAVING <= person.status <= OUT or person.remaining > ARRIVED)
    person.stalled += TICK
    if not (under_way and -LOST_GROUND < person.milestone - person.remaining < MIN_PROGRESS):
        person.stalled, person.milestone = 0.0, person.remaining
    if under_way or length(body.velocity) > 0.5:
        turned = person.facing + scaled(body.direction + body.velocity, 4 * TICK)
        person.facing = unit(turned) or body.direction
    person.position, person.velocity = body.position, body.velocity
    person.desired_velocity = body.desired_velocity
    person.density = body.neighbours / (np.pi * NEAR * NEAR)
