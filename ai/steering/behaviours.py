"""Behaviours towards or away from one thing, after Reynolds, "Steering Behaviors For Autonomous Characters".

Each returns the velocity that an agent would like, as a share of its top speed. Give it one agent or
arrays of them, from Python or from a kernel. Distances are in any one unit, and times in seconds.
"""

import numpy as np

from ai.kernel import kernel_friendly
from ai.steering.vectors import Vector, length, truncate, unit


@kernel_friendly
def seek(position: Vector, target: Vector | complex) -> Vector:
    """Straight at the target, at full speed. It overshoots, and swings back."""
    return unit(target - position)


@kernel_friendly
def flee(position: Vector, threat: Vector | complex, panic: float | None = None) -> Vector:
    """Straight away from the threat. With a `panic` distance, the urge fades to nothing that far off."""
    away = position - threat
    if panic is None:
        return unit(away)
    urge = 1.0 - length(away) / panic
    faded: Vector = unit(away) * (urge * (urge > 0))
    return faded


@kernel_friendly
def arrive(position: Vector, target: Vector | complex, slowing: float) -> Vector:
    """Seeks, but brakes within the `slowing` distance so as to stop on the target."""
    return truncate((target - position) / slowing, 1.0)


@kernel_friendly
def foresee(
    position: Vector, other: Vector | complex, its_velocity: Vector | complex, speed: float, horizon: float
) -> Vector:
    """Where the other will be after the time that it takes to cover the gap at `speed`.

    It looks at most `horizon` seconds ahead, since the other may turn.
    """
    seconds = np.minimum(length(other - position) / speed, horizon)
    place: Vector = other + its_velocity * seconds
    return place


@kernel_friendly
def pursue(
    position: Vector, quarry: Vector | complex, its_velocity: Vector | complex, speed: float, horizon: float
) -> Vector:
    """Seeks the place where the quarry will be, and so cuts it off."""
    return seek(position, foresee(position, quarry, its_velocity, speed, horizon))


@kernel_friendly
def evade(
    position: Vector,
    hunter: Vector | complex,
    its_velocity: Vector | complex,
    speed: float,
    horizon: float,
    panic: float | None = None,
) -> Vector:
    """Flees the place where the hunter will be."""
    return flee(position, foresee(position, hunter, its_velocity, speed, horizon), panic)


@kernel_friendly
def wander(heading: Vector, whim: Vector | complex, distance: float, radius: float) -> Vector:
    """Seeks a spot on a circle that is held `distance` ahead.

    `whim` is where on the circle the spot is: 1 is its far side, and 1j its right. The agent keeps it, and
    lets it `drift`. So its turns are random but smooth, which a random direction at every step is not.
    """
    return unit(heading * (distance + radius * whim))


@kernel_friendly
def drift(whim: Vector, nudge: Vector | float) -> Vector:
    """Turns a wanderer's whim by about `nudge` radians. That should be small, and random around zero."""
    return unit(whim * (1 + 1j * nudge))


@kernel_friendly
def place_beside(leader: Vector | complex, heading: Vector | complex, slot: Vector) -> Vector:
    """A slot is a place in the leader's own frame: -2 + 1j is 2 behind it and 1 to its right."""
    return leader + heading * slot


@kernel_friendly
def follow_leader(
    position: Vector, place: Vector | complex, pace: Vector | complex, slowing: float
) -> Vector:
    """Arrives at a place that moves with the leader.

    `pace` is the leader's velocity as a share of the follower's top speed. Arriving alone would always lag,
    since it stands still on its target.
    """
    return truncate(pace + arrive(position, place, slowing), 1.0)


@kernel_friendly
def steering_force(wanted: Vector, velocity: Vector, limit: float) -> Vector:
    """What a body does about a wish: the change from its velocity to the wanted one, as far as it is able."""
    return truncate(wanted - velocity, limit)
