"""The layout of the arrays that the kernels share. Metres, seconds and degrees; y points down."""

import numpy as np

from ai.controls import BUTTON, ControlRange
from games.engine.kernels.records import layout

FULL = 100  # a control pushed all the way
RANGE_STEPS = 10  # the range control counts tenths of a metre
_STICK = ControlRange(-1, 1, FULL)
CONTROL_RANGES = {
    "throttle": _STICK,
    "steer": _STICK,
    "turret": _STICK,
    "range": ControlRange(0, 40, RANGE_STEPS),
    "fire": BUTTON,
}
CONTROLS = tuple(CONTROL_RANGES)
THROTTLE, STEER, TURRET, RANGE, FIRE = range(len(CONTROLS))

NOBODY = -1


ROUND = layout(integers="tick finished winner")
_TANK_STATE = layout(
    "x y heading turret speed push_x push_y health"
    " vx vy"  # how it really moved in the latest tick, walls and pushes included
    " turning"  # degrees a second, smoothed over the last half second or so
    " hurt dealt taken",  # damage: in the latest tick, and in all
    "team reload_ticks fired shots hits ticks_alive ticks_moving",
)
# The physics never reads a tank's last fields, so the checksum leaves them out.
# `target` is the tank that its senses and skills call "the enemy". With NOBODY, that is the nearest one.
TANK = np.dtype(_TANK_STATE.descr + layout("self_damage", "hurt_by target").descr)
STATE_FIELDS = len(_TANK_STATE.descr)
SHELL = layout("x y dx dy fuse", "flying burst")  # fuse: metres left to fly
KIT = layout("x y", "wait_ticks taken_by")

# What a tank's skills remember between decisions. It is not part of the world's state.
SKILL_MEMORY = layout("goal_x goal_y", "orbit wander_tile has_goal")
