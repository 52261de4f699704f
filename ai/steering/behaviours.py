"""Steering behaviours, after Reynolds, "Steering Behaviors For Autonomous Characters".

An agent cannot turn or stop at once. So at each step, its motion is decided in two stages:

    1. A *behaviour*, such as `seek`, gives the *desired velocity*: how the agent would like to move now.
    2. The *steering force* is the desired velocity minus the present one, cut to what the body can do.

    velocity += steering_force(top_speed * seek(position, target), velocity, acceleration * dt)
    position += velocity * dt

A vector is a complex number, `x + yj`, with y pointing down. Multiplying by a `heading`, a direction of length
1, turns a vector from the agent's own frame (x ahead, y to its right) into the world's. A behaviour's result has
length 1 for top speed. Each function takes one agent or arrays of agents, and compiled code can call it too.
"""

import numpy as np

from ai.kernel import kernel_friendly
from ai.steering.vectors import Vector, length, truncate, unit


@kernel_friendly
def steering_force(desired: Vector, velocity: Vector, limit: float) -> Vector:
    """Returns the change from `velocity` to the `desired` velocity, cut to a length of at most `limit`."""
    return truncate(desired - velocity, limit)


@kernel_friendly
def seek(position: Vector, target: Vector | complex) -> Vector:
    """Heads straight for the target at top speed, so the agent overshoots and swings back."""
    return unit(target - position)


@kernel_friendly
def flee(position: Vector, threat: Vector | complex, panic: float | None = None) -> Vector:
    """Heads straight away from the threat. If `panic` is given, it slows to a stop at that distance."""
    away = position - threat
    if panic is None:
        return unit(away)
    strength = 1.0 - length(away) / panic
    faded: Vector = unit(away) * (strength * (strength > 0))
    return faded


@kernel_friendly
def arrive(position: Vector, target: Vector | complex, slowing: float) -> Vector:
    """Seeks, but brakes within the `slowing` distance so as to stop on the target."""
    return truncate((target - position) / slowing, 1.0)


@kernel_friendly
def foresee(
    position: Vector, other: Vector | complex, its_velocity: Vector | complex, speed: float, horizon: float
) -> Vector:
    """Predicts where the other agent will be by the time that this one has covered the gap at `speed`.

    It looks at most `horizon` seconds ahead, since the other may turn.
    """
    seconds = np.minimum(length(other - position) / speed, horizon)
    place: Vector = other + its_velocity * seconds
    return place


@kernel_friendly
def pursue(
    position: Vector, other: Vector | complex, its_velocity: Vector | complex, speed: float, horizon: float
) -> Vector:
    """Seeks the place where the other agent will be, and so cuts it off."""
    return seek(position, foresee(position, other, its_velocity, speed, horizon))


@kernel_friendly
def evade(
    position: Vector,
    other: Vector | complex,
    its_velocity: Vector | complex,
    speed: float,
    horizon: float,
    panic: float | None = None,
) -> Vector:
    """Flees from the place where the other agent will be."""
    return flee(position, foresee(position, other, its_velocity, speed, horizon), panic)


@kernel_friendly
def wander(heading: Vector, whim: Vector | complex, distance: float, radius: float) -> Vector:
    """Seeks a point on a circle that lies `distance` ahead of the agent.

    `whim` is the wander angle, as a vector of length 1: 1 is the circle's far side, and 1j its right side.
    Keep it from step to step and change it a little with `drift`. Then the turns are random but smooth.
    """
    return unit(heading * (distance + radius * whim))


@kernel_friendly
def drift(whim: Vector, angle: Vector | float) -> Vector:
    """Turns `whim` by about `angle` radians, which should be a small random number around zero."""
    return unit(whim * (1 + 1j * angle))


@kernel_friendly
def place_beside(leader: Vector | complex, heading: Vector | complex, slot: Vector) -> Vector:
    """Turns `slot`, an offset from the leader, into a world position. -2 + 1j is 2 behind and 1 right."""
    return leader + heading * slot


@kernel_friendly
def follow_leader(
    position: Vector, place: Vector | complex, pace: Vector | complex, slowing: float
) -> Vector:
    """Arrives at a place that moves with the leader.

    `pace` is the leader's velocity as a share of the follower's top speed. Without it the follower would
    always lag behind, because `arrive` gives no speed on the target.
    """
    return truncate(pace + arrive(position, place, slowing), 1.0)
