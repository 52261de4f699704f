"""What a tank can do, and how each skill becomes raw controls."""

from ai.arrays import Array, Ints, Mask
from ai.brain import Skill, Vocabulary
from ai.kernel import lean_kernel
from games.engine.kernels.maths import clamp, direction, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import centre_of
from games.tanks import driving
from games.tanks.arena import Routes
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
from games.tanks.senses import SENSES
from games.tanks.tactics import lead_point, nearest_cover, nearest_enemy, nearest_kit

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
    memories: Array,
    keys: Array,
    readings: Array,
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> None:
    """`readings` are the senses by which the `choices` were made."""
    rules = rulebook[0]
    for row in range(len(tanks)):
        for agent, tank in enumerate(tanks[row]):
            if not acting[row, agent]:
                continue
            enemy = tanks[row, nearest_enemy(tank, tanks[row])]
            command, memory = commands[row, agent], memories[row, agent]
            skill = choices[DRIVE_CHANNEL, row, agent]
            memory.has_goal = 0
            if skill == WANDER:
                controls = driving.wander(
                    tank, memory, keys[row, agent], rounds[row].tick, solid, routes, rules
                )
            else:
                controls = _drive(skill, tank, memory, enemy, shells[row], kits[row], solid, routes, rules)
            command[THROTTLE], command[STEER] = round(controls[0] * FULL), round(controls[1] * FULL)
            skill, reading = choices[TURRET_CHANNEL, row, agent], readings[row, agent]
            distance = reading.lead_distance if skill == LEAD else reading.distance
            command[RANGE] = round(distance * RANGE_STEPS)
            command[TURRET] = round(_turn_turret(skill, tank, enemy, solid, rules) * FULL)
            command[FIRE] = choices[GUN_CHANNEL, row, agent] == SHOOT


@lean_kernel
def _drive(
    skill: int,
    tank: Record,
    memory: Record,
    enemy: Record,
    shells: Array,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rules: Record,
) -> driving.Controls:
    if skill == CHASE:
        return driving.go_to(tank, memory, enemy.x, enemy.y, False, solid, routes, rules)
    if skill == RETREAT:
        return driving.retreat(tank, enemy, solid, rules)
    if skill == CIRCLE:
        return driving.circle(tank, memory, enemy, solid, rules)
    if skill == DODGE:
        return driving.dodge(tank, shells, solid, rules)
    if skill == TAKE_COVER:
        tile, _ = nearest_cover(tank, enemy, solid, routes)
        if tile == NOBODY:
            return driving.retreat(tank, enemy, solid, rules)
        x, y = centre_of(solid, tile)
        return driving.go_to(tank, memory, x, y, True, solid, routes, rules)
    if skill == FETCH_KIT:
        kit, _ = nearest_kit(tank, kits, solid, routes)
        if kit != NOBODY:
            return driving.go_to(tank, memory, kits[kit].x, kits[kit].y, False, solid, routes, rules)
    throttle = 1.0 if skill in (FORWARD, TURN_LEFT, TURN_RIGHT) else -1.0 if skill == REVERSE else 0.0
    steer = 1.0 if skill in (SPIN, TURN_RIGHT) else -1.0 if skill == TURN_LEFT else 0.0
    return throttle, steer


@lean_kernel
def _turn_turret(skill: int, tank: Record, enemy: Record, solid: Mask, rules: Record) -> float:
    """Aims for where both tanks will be at the next decision."""
    if skill not in (AIM, LEAD):
        return 0.0
    own_x, own_y = tank.x + tank.vx * DECISION, tank.y + tank.vy * DECISION
    x, y = lead_point(own_x, own_y, enemy, DECISION, solid, rules) if skill == LEAD else (enemy.x, enemy.y)
    error = wrap(direction(x - own_x, y - own_y) - tank.turret)
    return clamp(error / (rules.turret_rate * DECISION), -1.0, 1.0)
