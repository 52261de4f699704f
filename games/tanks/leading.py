"""Where to aim, so that a shell meets a moving enemy.

It works on many tanks at once, with an array for each quantity. The compiler can then do four tanks' arithmetic
in each instruction, and their rays are cast together.
"""

import math
from typing import NamedTuple

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import kernel
from games.engine.kernels.maths import clamp, cos, direction, length, sin
from games.engine.kernels.rays import four_arrays, rays
from games.engine.kernels.records import Record

STANDING = 0.01  # metres a second


class Leads(NamedTuple):
    """For each shooter: where it fires from, and the way from there to where the shell will meet the enemy."""

    x: Floats
    y: Floats
    dx: Floats
    dy: Floats


@kernel
def leads(shooters: Ints, enemies: Ints, tanks: Array, delay: float, solid: Mask, rules: Record) -> Leads:
    """Each of `shooters` fires after `delay`, at an enemy that keeps its speed and its curve.

    `tanks` and `enemies` have an entry for each slot. `shooters` and `enemies` hold slots.
    """
    count, shell_speed, radius = len(shooters), rules.shell_speed, rules.radius
    x, y, dx, dy = four_arrays(count)
    enemy_x, enemy_y, vx, vy = four_arrays(count)
    speed, course, turning, half_turns = four_arrays(count)
    seconds, along_x, along_y, limits = four_arrays(count)
    for i in range(count):
        tank, enemy = tanks[shooters[i]], tanks[enemies[shooters[i]]]
        x[i], y[i] = tank.x + tank.vx * delay, tank.y + tank.vy * delay
        enemy_x[i], enemy_y[i], vx[i], vy[i], turning[i] = enemy.x, enemy.y, enemy.vx, enemy.vy, enemy.turning
        dx[i], dy[i] = enemy.x - x[i], enemy.y - y[i]
    for i in range(count):
        speed[i], course[i] = length(vx[i], vy[i]), direction(vx[i], vy[i])
    for _ in range(3):  # each guess gives a better flight time for the next
        # The enemy ends at the far end of the arc's chord, which points along half of the turn, or at a wall.
        for i in range(count):
            seconds[i] = delay + length(dx[i], dy[i]) / shell_speed
            half_turns[i] = clamp(turning[i] * seconds[i] / 2, -180.0, 180.0)
        for i in range(count):
            half_turn = half_turns[i]
            shortening = sin(half_turn) / math.radians(half_turn) if abs(half_turn) > 0.01 else 1.0
            chord = speed[i] * seconds[i] * shortening
            limits[i] = 0.0 if speed[i] < STANDING else chord + radius
        for i in range(count):
            along_x[i], along_y[i] = cos(course[i] + half_turns[i]), sin(course[i] + half_turns[i])
        room = rays(solid, enemy_x, enemy_y, along_x, along_y, limits)
        for i in range(count):
            chord = max(room[i] - radius, 0.0)
            dx[i], dy[i] = enemy_x[i] + along_x[i] * chord - x[i], enemy_y[i] + along_y[i] * chord - y[i]
    return Leads(x, y, dx, dy)
