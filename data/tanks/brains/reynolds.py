"""Python that drives by the behaviours of `ai.steering`, served in order of priority.

It plans no path, so it is at home on open ground and gets lost in a maze. A vector is a complex number, x + yj.
"""

import cmath
import math

import numpy as np

from ai import steering

GAME = "tanks"

DECISION = 0.1  # seconds from one call to the next
DUEL_RANGE, LOOK_AHEAD = 14, 5  # metres


def control(view, memory):
    me, enemy, rules = view.me, view.enemies[0], view.rules
    here, there, its_velocity = complex(me.x, me.y), complex(enemy.x, enemy.y), complex(enemy.vx, enemy.vy)
    heading = cmath.rect(1, math.radians(me.heading))
    if "walls" not in memory:
        tiles = np.argwhere(view.floor.solid).tolist()
        memory["walls"] = np.array([complex(*view.floor.centre_of(*tile)) for tile in tiles])
    radii = np.full(len(memory["walls"]), view.floor.tile_size * 0.6 + rules.radius)

    [swerve] = steering.avoid_obstacles(
        np.array([here]), np.array([heading]), memory["walls"], radii, LOOK_AHEAD
    )
    keep_off = steering.evade(here, there, its_velocity, rules.speed, horizon=1, panic=DUEL_RANGE)
    close_in = steering.pursue(here, there, its_velocity, rules.speed, horizon=1)
    if view.senses.visible and abs(there - here) < DUEL_RANGE:
        close_in *= 1j  # a quarter turn makes it circle
    error = turn_to(steering.by_priority([2 * swerve, keep_off, close_in]), me.heading)

    shot = steering.foresee(here, there, its_velocity, rules.shell_speed, horizon=2) - here
    off_target = turn_to(shot, me.turret)
    return {
        "throttle": math.cos(math.radians(error)),
        "steer": error / (rules.turn_rate * DECISION),
        "turret": off_target / (rules.turret_rate * DECISION),
        "range": abs(shot),
        "fire": abs(off_target) < 6 and view.senses.visible and 4 < abs(shot) < 30,
    }


def turn_to(vector, angle):
    """Degrees from `angle` to the vector's direction: -180 to 180, positive to the right."""
    return (math.degrees(cmath.phase(vector)) - angle + 180) % 360 - 180
