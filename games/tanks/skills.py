"""What a tank can do, and how each skill becomes raw controls."""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.brain import Skill, Vocabulary
from ai.kernel import inline_kernel, kernel, lean_kernel
from games.engine.kernels.maths import clamp, direction, length, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import centre_of, tile_at
from games.tanks import dodging, driving, sensing
from games.tanks.arena import Routes
from games.tanks.leading import leads
from games.tanks.records import (
    CONTROL_RANGES,
    FIRE,
    FULL,
    NOBODY,
    RANGE,
    RANGE_STEPS,
    STEER,
    THROTTLE,
    TURRET,
)
from games.tanks.rules import DECISION
from games.tanks.senses import AT, SENSES
from games.tanks.tactics import enemy_of, nearest_cover, nearest_kit

# Add a new skill after the others of its channel, since a policy from another library picks them by position.
SKILLS = (
    Skill("chase", "drive", "Drive at the enemy, by a path round obstacles."),
    Skill("retreat", "drive", "Drive away from the enemy, in reverse if that is quicker."),
    Skill("circle", "drive", "Drive round the enemy at the present distance."),
    Skill("dodge", "drive", "Swerve from the shells in flight. With none, stand still."),
    Skill("take_cover", "drive", "Drive to where the enemy cannot see. With no such place, retreat."),
    Skill("fetch_kit", "drive", "Drive to the nearest repair kit. With none, stand still."),
    Skill("wander", "drive", "Drive from one random place to another."),
    Skill("spin", "drive", "Turn on the spot."),
    Skill("stop", "drive", "Brake."),
    Skill("forward", "drive", "Full throttle, straight ahead."),
    Skill("reverse", "drive", "Full throttle, straight back."),
    Skill("turn_left", "drive", "Full throttle, hard left."),
    Skill("turn_right", "drive", "Full throttle, hard right."),
    Skill("aim", "turret", "Point the turret at the enemy."),
    Skill("lead", "turret", "Point the turret at where the enemy will be when a shell gets there."),
    Skill("fire", "gun", "Fire. It does nothing while the gun reloads."),
)
VOCABULARY = Vocabulary(SENSES, SKILLS, CONTROL_RANGES)

DRIVE_CHANNEL, CHASE = VOCABULARY.slot("chase")
RETREAT, CIRCLE, DODGE, TAKE_COVER, FETCH_KIT, WANDER, SPIN, FORWARD, REVERSE, TURN_LEFT, TURN_RIGHT = (
    VOCABULARY.slot(name)[1]
    for name in (
        *("retreat", "circle", "dodge", "take_cover", "fetch_kit", "wander"),
        *("spin", "forward", "reverse", "turn_left", "turn_right"),
    )
)
TURRET_CHANNEL, AIM = VOCABULARY.slot("aim")
_, LEAD = VOCABULARY.slot("lead")
GUN_CHANNEL, SHOOT = VOCABULARY.slot("fire")


@lean_kernel
def perform(
    choices: Ints,
    acting: Mask,
    commands: Ints,
    leading: Ints,
    room: Floats,
    memories: Array,
    keys: Array,
    table: Floats,
    enemies: Ints,
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> int:
    """Performs every skill but `lead`. It lists the slots that chose that one in `leading`, and counts them.

    `table` holds the senses by which the `choices` were made.
    """
    rules, count, leaders = rulebook[0], tanks.shape[1], 0
    for row in range(len(tanks)):
        for agent in range(count):
            if not acting[row, agent]:
                continue
            slot, tank = row * count + agent, tanks[row, agent]
            nearest = enemy_of(tank, tanks[row])
            enemy, enemies[slot] = tanks[row, nearest], row * count + nearest
            command, memory = commands[row, agent], memories[row, agent]
            skill = choices[TURRET_CHANNEL, row, agent]
            leading[leaders] = slot
            leaders += skill == LEAD
            command[RANGE] = round(table[AT.distance, slot] * RANGE_STEPS)
            command[FIRE] = choices[GUN_CHANNEL, row, agent] == SHOOT
            command[TURRET] = 0
            if skill == AIM:
                own_x, own_y = tank.x + tank.vx * DECISION, tank.y + tank.vy * DECISION
                command[TURRET] = _turn_turret(tank, enemy.x - own_x, enemy.y - own_y, rules)
            skill = choices[DRIVE_CHANNEL, row, agent]
            if skill == WANDER:
                driving.choose_tile(tank, memory, keys[row, agent], rounds[row].tick, solid, routes)
            throttle, steer = _drive(skill, tank, memory, enemy, kits[row], solid, routes, rules)
            if skill == DODGE:
                throttle, steer = dodging.dodge(tank, shells[row], room, solid, rules)
            command[THROTTLE], command[STEER] = round(throttle * FULL), round(steer * FULL)
    return leaders


@kernel
def lead(
    slots: Ints,
    commands: Ints,
    table: Floats,
    wanted: Ints,
    enemies: Ints,
    tanks: Array,
    solid: Mask,
    rulebook: Array,
) -> None:
    """Aims for where both tanks will be at the next decision. `commands` and `tanks` have a row for each slot."""
    rules, unsensed, count = rulebook[0], np.empty(len(slots), np.uint64), 0
    ahead = leads(slots, enemies, tanks, DECISION, solid, rules)
    for i, slot in enumerate(slots):
        commands[slot, TURRET] = _turn_turret(tanks[slot], ahead.dx[i], ahead.dy[i], rules)
        commands[slot, RANGE] = round(table[AT.lead_distance, slot] * RANGE_STEPS)
        unsensed[count] = slot
        count += not wanted[slot] & sensing.LEAD
    now = leads(
        unsensed[:count], enemies, tanks, 0.0, solid, rules
    )  # for brains that read no `lead_distance`
    for i in range(count):
        commands[unsensed[i], RANGE] = round(length(now.dx[i], now.dy[i]) * RANGE_STEPS)


@lean_kernel
def _turn_turret(tank: Record, dx: float, dy: float, rules: Record) -> int:
    error = wrap(direction(dx, dy) - tank.turret)
    return round(clamp(error / (rules.turret_rate * DECISION), -1.0, 1.0) * FULL)


@inline_kernel
def _drive(
    skill: int,
    tank: Record,
    memory: Record,
    enemy: Record,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rules: Record,
) -> driving.Controls:
    memory.has_goal, x, y = _goal(skill, tank, memory, enemy, kits, solid, routes)
    if memory.has_goal:
        memory.goal_x, memory.goal_y = x, y
        return driving.go_to(tank, x, y, skill == TAKE_COVER, solid, routes, rules)
    if skill in (RETREAT, TAKE_COVER):
        return driving.retreat(tank, enemy, solid, rules)
    if skill == CIRCLE:
        return driving.circle(tank, memory, enemy, solid, rules)
    throttle = 1.0 if skill in (FORWARD, TURN_LEFT, TURN_RIGHT) else -1.0 if skill == REVERSE else 0.0
    steer = 1.0 if skill in (SPIN, TURN_RIGHT) else -1.0 if skill == TURN_LEFT else 0.0
    return throttle, steer


@inline_kernel
def _goal(
    skill: int, tank: Record, memory: Record, enemy: Record, kits: Array, solid: Mask, routes: Routes
) -> tuple[bool, float, float]:
    """Says whether the skill has a place to drive to, and where that is."""
    if skill == CHASE:
        return True, enemy.x, enemy.y
    tile = NOBODY
    if skill == FETCH_KIT:
        kit, _ = nearest_kit(tank, kits, solid, routes)
        if kit != NOBODY:
            return True, kits[kit].x, kits[kit].y
    elif skill == TAKE_COVER:
        tile, _ = nearest_cover(tank, enemy, solid, routes)
    elif skill == WANDER and routes.distance[tile_at(solid, tank.x, tank.y), memory.wander_tile] < math.inf:
        tile = memory.wander_tile
    x, y = centre_of(solid, tile)
    return tile != NOBODY, x, y
