"""Ways to work the tracks. Each returns throttle and steer, from -1 to 1, for the next decision."""

import math
from typing import TypeAlias

from ai.arrays import Array, Mask
from ai.kernel import lean_kernel
from games.engine.kernels.maths import clamp, cos, direction, length, sin, uniform, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, centre_of, lane, push_out, tile_at
from games.tanks.arena import Routes
from games.tanks.physics import next_speed
from games.tanks.rules import DECISION
from games.tanks.tactics import threat

Levers: TypeAlias = tuple[float, float]

LOOK_AHEAD_TILES = 6
DODGE_STEPS = 8  # decisions that a dodge is tried out for
SPEED_BONUS = 0.004  # for each metre a second: between equally painful dodges, keep moving
SWERVE = 20.0  # degrees between the directions that are tried round an obstacle


@lean_kernel
def head_for(tank: Record, angle: float, may_reverse: bool, rules: Record) -> Levers:
    """Turns towards a direction, with more throttle the better it is lined up."""
    error, gear = wrap(angle - tank.heading), 1.0
    if may_reverse and abs(error) > 100 and tank.speed < rules.speed / 3:
        error, gear = wrap(error + 180), -1.0
    return gear * max(cos(error), 0.0), clamp(error / (rules.turn_rate * DECISION), -1.0, 1.0)


@lean_kernel
def open_direction(tank: Record, angle: float, solid: Mask, rules: Record) -> float:
    """The direction nearest to `angle` in which there is room to drive."""
    needed = rules.radius + 1.5 + 0.25 * abs(tank.speed)
    first_side = 1.0 if wrap(tank.heading - angle) > 0 else -1.0
    for turn in range(9):
        for side in (first_side, -first_side):
            trial = angle + side * turn * SWERVE
            if lane(solid, tank.x, tank.y, cos(trial), sin(trial), rules.radius, needed) >= needed:
                return trial
    return angle


@lean_kernel
def _can_drive(tank: Record, x: float, y: float, solid: Mask, rules: Record) -> bool:
    gap = max(length(x - tank.x, y - tank.y), 1e-9)
    return lane(solid, tank.x, tank.y, (x - tank.x) / gap, (y - tank.y) / gap, rules.radius, gap) >= gap


@lean_kernel
def go_to(
    tank: Record, habit: Record, x: float, y: float, halt: bool, solid: Mask, routes: Routes, rules: Record
) -> Levers:
    """Follows the shortest path, making straight for the furthest tile of it that is in reach."""
    habit.goal_x, habit.goal_y, habit.has_goal = x, y, 1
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
    if halt:  # no faster than the brakes can undo
        throttle *= min(math.sqrt(rules.acceleration * gap) / rules.speed, 1.0)
    return throttle, steer


@lean_kernel
def circle(tank: Record, habit: Record, enemy: Record, solid: Mask, rules: Record) -> Levers:
    """Drives square to the enemy, and goes round the other way when a wall leaves no choice."""
    towards = direction(enemy.x - tank.x, enemy.y - tank.y)
    lean = wrap(tank.heading - towards)
    if habit.orbit == 0 or (tank.speed > 3 and 45 < abs(lean) < 135):
        habit.orbit = 1 if lean > 0 else -1
    wanted = towards + habit.orbit * 85.0
    angle = open_direction(tank, wanted, solid, rules)
    if abs(wrap(angle - wanted)) > 75:
        habit.orbit = -habit.orbit
        angle = open_direction(tank, towards + habit.orbit * 85.0, solid, rules)
    return head_for(tank, angle, False, rules)


@lean_kernel
def retreat(tank: Record, enemy: Record, solid: Mask, rules: Record) -> Levers:
    away = direction(tank.x - enemy.x, tank.y - enemy.y)
    return head_for(tank, open_direction(tank, away, solid, rules), True, rules)


@lean_kernel
def wander(
    tank: Record, habit: Record, key: Record, tick: int, solid: Mask, routes: Routes, rules: Record
) -> Levers:
    """Drives to a random tile, then picks another."""
    here = tile_at(solid, tank.x, tank.y)
    attempt = 0
    while attempt < 64 and not TILE < routes.distance[here, habit.wander_tile] < math.inf:
        habit.wander_tile = int(uniform(key, tick, attempt) * solid.size)
        attempt += 1
    if routes.distance[here, habit.wander_tile] == math.inf:
        return 0.0, 0.0
    x, y = centre_of(solid, habit.wander_tile)
    return go_to(tank, habit, x, y, False, solid, routes, rules)


@lean_kernel
def dodge(tank: Record, shells: Array, solid: Mask, rules: Record) -> Levers:
    """Tries each way of holding the levers against the shells in flight, and takes the least painful."""
    best, least = (0.0, 0.0), math.inf
    if not any_flying(shells):
        return best
    for throttle in (1.0, -1.0):
        for steer in (0.0, -0.5, 0.5, -1.0, 1.0):
            pain = _rehearse(tank, throttle, steer, least, shells, solid, rules)
            if pain < least:
                best, least = (throttle, steer), pain
    return best


@lean_kernel
def any_flying(shells: Array) -> bool:
    flying = 0
    for shell in shells.flat:
        flying += shell.flying
    return flying > 0


@lean_kernel
def _rehearse(
    tank: Record, throttle: float, steer: float, to_beat: float, shells: Array, solid: Mask, rules: Record
) -> float:
    """The pain of holding the levers so; or infinity, as soon as it is sure to be no less than `to_beat`."""
    top_speed = rules.speed if throttle > 0 else rules.reverse_speed
    x, y, heading, speed, pain = tank.x, tank.y, tank.heading, tank.speed, 0.0
    for step in range(DODGE_STEPS):
        gain = rules.acceleration * DECISION * (DODGE_STEPS - step) + 1e-9  # in speed, at most, by the end
        if pain - SPEED_BONUS * min(max(abs(speed), top_speed), abs(speed) + gain) >= to_beat:
            return math.inf
        middle = heading + steer * rules.turn_rate * DECISION / 2
        heading += steer * rules.turn_rate * DECISION
        speed = next_speed(speed, throttle, DECISION, rules)
        stride = clamp(speed * DECISION, -rules.radius * 0.99, rules.radius * 0.99)
        to_x, to_y = push_out(solid, x + stride * cos(middle), y + stride * sin(middle), rules.radius)
        vx, vy = (to_x - x) / DECISION, (to_y - y) / DECISION
        for shell in shells.flat:
            if shell.flying:
                pain += threat(shell, x, y, vx, vy, step * DECISION, (step + 1) * DECISION, rules)[1]
        speed = clamp(speed, -length(vx, vy) - 2.0, length(vx, vy) + 2.0)
        x, y = to_x, to_y
    return pain - SPEED_BONUS * math.fabs(speed)
