"""Ways to drive. Each returns the throttle and the steering, from -1 to 1, for the next decision."""

import math
from typing import TypeAlias

from ai.arrays import Mask
from ai.kernel import lean_kernel
from games.engine.kernels.maths import clamp, cos, direction, length, sin, uniform, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, centre_of, clear_lane, tile_at
from games.tanks.arena import Routes
from games.tanks.rules import DECISION

Controls: TypeAlias = tuple[float, float]

LOOK_AHEAD_TILES = 6
SWERVE = 20.0  # degrees between the directions that are tried round an obstacle


@lean_kernel
def head_for(tank: Record, angle: float, may_reverse: bool, rules: Record) -> Controls:
    """Turns towards a direction, with more throttle the better it is lined up."""
    error, gear = wrap(angle - tank.heading), 1.0
    if may_reverse and abs(error) > 100 and tank.speed < rules.speed / 3:
        error, gear = wrap(error + 180), -1.0
    return gear * max(cos(error), 0.0), clamp(error / (rules.turn_rate * DECISION), -1.0, 1.0)


@lean_kernel
def open_direction(tank: Record, angle: float, solid: Mask, rules: Record) -> float:
    """Finds the direction nearest to `angle` in which there is room to drive."""
    needed = rules.radius + 1.5 + 0.25 * abs(tank.speed)
    first_side = 1.0 if wrap(tank.heading - angle) > 0 else -1.0
    for turn in range(9):
        for side in (first_side, -first_side):
            trial = angle + side * turn * SWERVE
            if clear_lane(solid, tank.x, tank.y, cos(trial), sin(trial), rules.radius, needed):
                return trial
    return angle


@lean_kernel
def _can_drive(tank: Record, x: float, y: float, solid: Mask, rules: Record) -> bool:
    gap = max(length(x - tank.x, y - tank.y), 1e-9)
    return clear_lane(solid, tank.x, tank.y, (x - tank.x) / gap, (y - tank.y) / gap, rules.radius, gap)


@lean_kernel
def go_to(
    tank: Record, x: float, y: float, halt: bool, solid: Mask, routes: Routes, rules: Record
) -> Controls:
    """Follows the shortest path, driving straight at its furthest tile that can be reached directly."""
    gap = length(x - tank.x, y - tank.y)
    if halt and gap < 0.5:
        return 0.0, 0.0
    if not _can_drive(tank, x, y, solid, rules):
        goal, tile = tile_at(solid, x, y), tile_at(solid, tank.x, tank.y)
        x, y = centre_of(solid, tile)
        for hop in range(LOOK_AHEAD_TILES):
            if tile == goal:
                break
            tile = routes.step_back[goal, tile]
            next_x, next_y = centre_of(solid, tile)
            if hop > 0 and not _can_drive(tank, next_x, next_y, solid, rules):
                break
            x, y = next_x, next_y
    throttle, steer = head_for(tank, direction(x - tank.x, y - tank.y), halt and gap < 2 * TILE, rules)
    if halt:  # no faster than it can brake before the goal
        throttle *= min(math.sqrt(rules.acceleration * gap) / rules.speed, 1.0)
    return throttle, steer


@lean_kernel
def circle(tank: Record, memory: Record, enemy: Record, solid: Mask, rules: Record) -> Controls:
    """Drives at right angles to the enemy, and goes round the other way when a wall leaves no choice."""
    towards = direction(enemy.x - tank.x, enemy.y - tank.y)
    lean = wrap(tank.heading - towards)
    if memory.orbit == 0 or (tank.speed > 3 and 45 < abs(lean) < 135):
        memory.orbit = 1 if lean > 0 else -1
    wanted = towards + memory.orbit * 85.0
    angle = open_direction(tank, wanted, solid, rules)
    if abs(wrap(angle - wanted)) > 75:
        memory.orbit = -memory.orbit
        angle = open_direction(tank, towards + memory.orbit * 85.0, solid, rules)
    return head_for(tank, angle, False, rules)


@lean_kernel
def retreat(tank: Record, enemy: Record, solid: Mask, rules: Record) -> Controls:
    away = direction(tank.x - enemy.x, tank.y - enemy.y)
    return head_for(tank, open_direction(tank, away, solid, rules), True, rules)


@lean_kernel
def choose_tile(tank: Record, memory: Record, key: Record, tick: int, solid: Mask, routes: Routes) -> None:
    """Picks a random tile to wander to, unless the tank is still on its way to one."""
    here = tile_at(solid, tank.x, tank.y)
    attempt = 0
    while attempt < 64 and not TILE < routes.distance[here, memory.wander_tile] < math.inf:
        memory.wander_tile = int(uniform(key, tick, attempt) * solid.size)
        attempt += 1
