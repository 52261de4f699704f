"""The social force model (Helbing, Farkas and Vicsek): each person is a disc that obeys Newton's second law.

    acceleration = (desired velocity − velocity) / relaxation + (forces of people + forces of walls) / mass

The first term is the person's own effort, which brings it near its desired velocity in `relaxation` seconds.
Three forces act between two people. Each depends on the *gap* between them, which is negative if they overlap.

    social repulsion    repulsion × exp(−gap / repulsion_range)    People like to keep their distance.
    body force          body_force × overlap                       Bodies resist squeezing, like springs.
    friction            friction × overlap × sliding speed         Bodies that touch rub against each other.

Nothing tells people to queue, or to jam in an arch round a door. Both come out of these forces.
`params` holds the constants above, in metres, seconds, kilograms and newtons. `body.py` lists a body's fields.
A vector is a complex number, and `kernel` and `lean_kernel` compile a function to machine code.
"""

from ai.arrays import Array, Ints
from ai.crowd.arithmetic import exp_decay, scaled
from ai.crowd.body import Record
from ai.crowd.neighbours import measure_pairs
from ai.crowd.wall_contact import WALL_REACH, move_near_walls
from ai.crowd.walls import Walls
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, truncate


@kernel
def step(bodies: Array, pairs: Ints, walls: Walls, params: Record, dt: float, max_speed: float) -> None:
    """Moves the crowd on by `dt` seconds. `pairs` lists the bodies that are near enough to push each other.

    Keep `dt` near 0.01. Bodies are stiff springs, and would fly apart on a much longer step.
    """
    add_forces_between_people(bodies, pairs, params, dt)
    move(bodies, walls, params, dt, max_speed)


@kernel
def add_forces_between_people(bodies: Array, pairs: Ints, params: Record, dt: float) -> None:
    strength = params.repulsion * params.separation  # `separation` is a plain factor, usually 1
    per_range, behind = 1 / params.repulsion_range, params.from_behind
    max_friction = params.mass / (4 * dt)  # too much would reverse the sliding instead of stopping it
    xs, ys, gaps, repulsions = measure_pairs(bodies, pairs)
    for pair in range(len(pairs)):  # this loop is so simple that the processor does several pairs at once
        repulsions[pair] = strength * exp_decay(gaps[pair] * per_range)  # exp_decay(x) is exp(-x)

    for pair in range(len(pairs)):
        one, other = bodies[pairs[pair, 0]], bodies[pairs[pair, 1]]
        x, y, gap = xs[pair], ys[pair], gaps[pair]  # (x, y) has length 1, and points from `other` to `one`

        # Somebody straight ahead repels in full, and somebody behind only by the share `from_behind`.
        social = repulsions[pair]
        facing, other_facing = one.direction, other.direction
        on_one = social * (behind + (1 - behind) * (1 - x * facing.real - y * facing.imag) / 2)
        on_other = social * (behind + (1 - behind) * (1 + x * other_facing.real + y * other_facing.imag) / 2)

        if gap < 0:
            overlap, tangent = -gap, complex(-y, x)
            on_one += params.body_force * overlap
            on_other += params.body_force * overlap
            sliding_speed = dot(other.velocity - one.velocity, tangent)
            friction = scaled(tangent, min(params.friction * overlap, max_friction) * sliding_speed)
            one.force += friction
            other.force -= friction
        one.force += complex(x * on_one, y * on_one)
        other.force -= complex(x * on_other, y * on_other)


@lean_kernel
def move(bodies: Array, walls: Walls, params: Record, dt: float, max_speed: float) -> None:
    """Takes one step of Euler's method: the forces change the velocity, and that changes the position."""
    per_relaxation, per_mass = dt / params.relaxation, dt / params.mass
    for body in bodies:
        effort = scaled(body.desired_velocity - body.velocity, per_relaxation)
        velocity = body.velocity + effort + scaled(body.force, per_mass)
        if dot(velocity, velocity) > max_speed * max_speed:
            velocity = truncate(velocity, max_speed)
        body.force, body.velocity = 0j, velocity
        # The nearest wall is at least `clearance` away. Moving reduces that by at most the distance moved,
        # so most bodies do not need to search for a wall.
        body.clearance -= (abs(velocity.real) + abs(velocity.imag)) * dt
        if body.clearance > body.radius + WALL_REACH:
            body.position += scaled(velocity, dt)
        else:
            move_near_walls(body, walls, params, dt, max_speed)  # this also adds the force of the walls
