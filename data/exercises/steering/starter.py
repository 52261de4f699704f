"""The exercise `steering`. Write the five functions above the line; the rest drives by their forces.

A vector is a complex number, x + yj. You can add and subtract vectors, and multiply or divide one by a
number. `abs(vector)` is its length. The units are metres and seconds.
"""

# The lesson:   mindfield exercise steering
# Mark it:      mindfield exercise steering THIS_FILE
# One question: mindfield exercise steering THIS_FILE --question 1
# Watch it:     mindfield exercise steering THIS_FILE --watch 1

import cmath
import math

from mindfield import draw

GAME = "tanks"

SLOWING = 8  # metres from a resting runner at which the tank begins to brake
HORIZON = 0.5  # seconds that it looks ahead, at most
ROOM = 5  # metres that it likes to keep from the centre of a wall tile
CHASE_WEIGHT, WALL_WEIGHT = 1, 30
MAX_FORCE = 20


def seek(position, velocity, target, top_speed):
    """Returns the force that changes `velocity` into `top_speed` straight towards `target`.

    On the target itself, the desired velocity is zero.
    """
    return 0j


def arrive(position, velocity, target, top_speed, slowing):
    """Returns a force like that of `seek`, but within `slowing` metres the desired speed falls evenly to zero."""
    return seek(position, velocity, target, top_speed)


def pursue(position, velocity, target, target_velocity, top_speed, horizon):
    """Returns the force that seeks the place where a moving target will be.

    It looks ahead by the time that the agent needs, at `top_speed`, to reach the place where the target is now,
    but never by more than `horizon` seconds.
    """
    return seek(position, velocity, target, top_speed)


def separation(position, obstacles, room):
    """Returns the sum of the pushes away from `obstacles`, a list of points that may be empty.

    The length of a push falls evenly, from 1 at the obstacle to 0 at `room` metres from it. Beyond that it is 0.
    """
    return 0j


def blend(forces, weights, limit):
    """Returns the sum of each force times its weight. A sum that is longer than `limit` is cut to that length."""
    return forces[0]


# ---- The rest is given. You may use `unit`. ----


def unit(vector):
    """Returns the vector of length 1 that points the same way, or zero for zero."""
    return vector / abs(vector) if vector else 0j


def control(view, memory):
    me, runner, rules = view.me, view.enemies[0], view.rules
    position, velocity = complex(me.x, me.y), complex(me.vx, me.vy)
    target, target_velocity = complex(runner.x, runner.y), complex(runner.vx, runner.vy)
    if abs(target_velocity) < 1:
        chase = arrive(position, velocity, target + 4 * unit(position - target), rules.speed, SLOWING)
        memory["why"] = "it arrives at a runner that rests"
    else:
        chase = pursue(position, velocity, target, target_velocity, rules.speed, HORIZON)
        memory["why"] = "it pursues the nearest runner"
    # It keeps the walls away from a point ahead of it, so that it swerves in time.
    nose = position + 0.2 * velocity
    push = separation(nose, walls_near(view.floor, nose), ROOM)
    force = blend([chase, push], [CHASE_WEIGHT, WALL_WEIGHT], MAX_FORCE)
    if draw.is_watched():
        draw.circle((nose.real, nose.imag), ROOM, colour="orange")
        draw_arrow(position, velocity, "white")
        draw_arrow(position, CHASE_WEIGHT * chase, "green")
        draw_arrow(position, WALL_WEIGHT * push, "orange")
        draw_arrow(position, force, "magenta")
    return drive(view, velocity + force) | shoot(view, target + 0.1 * target_velocity - position)


def walls_near(floor, point):
    row, column = floor.tile_at(point.real, point.imag)
    return [
        complex(*floor.centre_of(r, c))
        for r in range(max(row - 2, 0), min(row + 3, len(floor.solid)))
        for c in range(max(column - 2, 0), min(column + 3, len(floor.solid[0])))
        if floor.solid[r][c]
    ]


def drive(view, wanted):
    """A tank cannot move sideways. It turns towards the wanted velocity, and drives the part that lies ahead."""
    error = turn_to(wanted, view.me.heading) if wanted else 0
    return {
        "throttle": abs(wanted) * math.cos(math.radians(error)) / view.rules.speed,
        "steer": error / (view.rules.turn_rate / 10),  # ten calls a second
    }


def shoot(view, shot):
    error = turn_to(shot, view.me.turret)
    return {
        "turret": error / (view.rules.turret_rate / 10),
        "range": abs(shot),
        "fire": view.senses.visible and 3 < view.senses.distance < view.rules.max_range and abs(error) < 15,
    }


def turn_to(vector, angle):
    """Degrees from `angle` to the vector's direction: -180 to 180, positive to the right."""
    return (math.degrees(cmath.phase(vector)) - angle + 180) % 360 - 180


def draw_arrow(start, vector, colour):
    tip = start + 0.7 * vector
    barbs = [tip - unit(vector) * (0.8 + side) for side in (0.4j, -0.4j)]
    draw.line([(p.real, p.imag) for p in (start, tip, barbs[0], barbs[1], tip)], colour=colour, width=3)
