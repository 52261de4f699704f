"""The same behaviours, with angles and numpy."""

import cmath
import math

import numpy as np

from mindfield import draw

GAME = "tanks"

SLOWING = 8  # metres from a resting runner at which the tank begins to brake
HORIZON = 0.5  # seconds that it looks ahead, at most
ROOM = 5  # metres that it likes to keep from the centre of a wall tile
CHASE_WEIGHT, WALL_WEIGHT = 1, 30
MAX_FORCE = 20


def seek(position, velocity, target, top_speed):
    distance, angle = cmath.polar(target - position)
    return cmath.rect(top_speed if distance > 1e-9 else 0, angle) - velocity


def arrive(position, velocity, target, top_speed, slowing):
    distance, angle = cmath.polar(target - position)
    return cmath.rect(np.interp(distance, [0, slowing], [0, top_speed]), angle) - velocity


def pursue(position, velocity, target, target_velocity, top_speed, horizon):
    gap = target - position
    return seek(
        0, velocity, gap * top_speed + target_velocity * min(abs(gap), horizon * top_speed), top_speed
    )


def separation(position, obstacles, room):
    near = [cmath.polar(each - position) for each in reversed(obstacles) if abs(each - position) < room]
    return sum(cmath.rect((room - distance) / room, angle + math.pi) for distance, angle in near)


def blend(forces, weights, limit):
    total = np.dot(forces, weights)
    return total if abs(total) <= limit else cmath.rect(limit, cmath.phase(total))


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
