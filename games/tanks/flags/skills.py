"""The skills that capture the flag adds: places to drive to, and ways to choose "the enemy"."""

import math

from ai.arrays import Array, Ints, Mask
from ai.brain import Skill, Vocabulary
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import length
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, centre_of, clear_line, tile_at
from games.tanks import driving
from games.tanks.arena import Routes
from games.tanks.flags.records import AT_HOME, CARRIED
from games.tanks.flags.senses import SENSES
from games.tanks.records import CONTROL_RANGES, FULL, NOBODY, STEER, THROTTLE
from games.tanks.skills import DRIVE_CHANNEL
from games.tanks.skills import SKILLS as DUEL_SKILLS
from games.tanks.tactics import path_length

POST_TILES = 2  # how far a guard or an escort stays from what it protects
MAX_SHOT = 32.0  # metres; an enemy that is further away does not count as in sight

SKILLS = (
    *DUEL_SKILLS,
    Skill("fetch_flag", "drive", "Drive to their flag, wherever it is."),
    Skill("flank_left", "drive", "Drive to their flag, or home with it, along our left edge of the map."),
    Skill("flank_right", "drive", "Drive to their flag, or home with it, along our right edge of the map."),
    Skill("go_home", "drive", "Drive to our base, and stop there."),
    Skill("recover_flag", "drive", "Drive to our flag, wherever it is."),
    Skill("intercept", "drive", "Cut off the thief's way home. With no thief, drive to our flag."),
    Skill("guard", "drive", "Stand near our flag, between it and the nearest enemy."),
    Skill("escort", "drive", "Stay beside the mate nearest to their flag, on the side of the nearest enemy."),
    Skill("target_thief", "target", "Make the thief the enemy, if there is one."),
    Skill("target_weakest", "target", "Make the enemy the one in sight that has the least health."),
)
VOCABULARY = Vocabulary(SENSES, SKILLS, CONTROL_RANGES)

FETCH_FLAG, FLANK_LEFT, FLANK_RIGHT, GO_HOME, RECOVER_FLAG, INTERCEPT, GUARD, ESCORT = (
    VOCABULARY.slot(skill.name)[1] for skill in SKILLS[len(DUEL_SKILLS) :] if skill.channel == "drive"
)
TARGET_CHANNEL, TARGET_THIEF = VOCABULARY.slot("target_thief")
_, TARGET_WEAKEST = VOCABULARY.slot("target_weakest")


@lean_kernel
def choose_targets(wishes: Ints, rounds: Array, tanks: Array, flags: Array, solid: Mask) -> None:
    """Gives each tank its enemy. `wishes` [row, agent] are the latest choices on the target channel."""
    for row in range(len(rounds)):
        for agent, tank in enumerate(tanks[row]):
            if rounds[row].finished or tank.health <= 0:
                continue
            tank.target = flags[row, tank.team].carrier
            if wishes[row, agent] != TARGET_THIEF or tank.target == NOBODY:
                tank.target = _best_target(tank, tanks[row], wishes[row, agent] == TARGET_WEAKEST, solid)


@inline_kernel
def _best_target(tank: Record, tanks: Array, weakest: bool, solid: Mask) -> int:
    """Those in sight come first, then the hidden ones, and last the wrecks."""
    best, least = NOBODY, (3, math.inf, math.inf)
    for i, other in enumerate(tanks):
        if other.team == tank.team:
            continue
        gap = length(other.x - tank.x, other.y - tank.y)
        order = (1 if other.health > 0 else 2, 0.0, gap)
        if other.health > 0 and gap < MAX_SHOT and clear_line(solid, tank.x, tank.y, other.x, other.y):
            order = (0, other.health if weakest else 0.0, gap)
        if order < least:
            best, least = i, order
    return best


@lean_kernel
def perform(
    choices: Ints,
    acting: Mask,
    commands: Ints,
    memories: Array,
    tanks: Array,
    flags: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> None:
    """Drives the tanks that chose one of these skills. The duel's `perform` has left them standing."""
    for row in range(len(tanks)):
        for agent in range(tanks.shape[1]):
            skill, memory = choices[DRIVE_CHANNEL, row, agent], memories[row, agent]
            if not acting[row, agent] or skill < FETCH_FLAG:
                continue
            x, y, halt = _goal(skill, agent, tanks[row], flags[row], solid, routes)
            memory.has_goal, memory.goal_x, memory.goal_y = True, x, y
            throttle, steer = driving.go_to(tanks[row, agent], x, y, halt, solid, routes, rulebook[0])
            commands[row, agent, THROTTLE] = round(throttle * FULL)
            commands[row, agent, STEER] = round(steer * FULL)


@inline_kernel
def _goal(
    skill: int, agent: int, tanks: Array, flags: Array, solid: Mask, routes: Routes
) -> tuple[float, float, bool]:
    """Returns where to drive, and whether to stop there."""
    tank = tanks[agent]
    ours, theirs = flags[tank.team], flags[1 - tank.team]
    flanks = skill in (FLANK_LEFT, FLANK_RIGHT)
    if flanks:
        x, y = (ours.home_x, ours.home_y) if theirs.carrier == agent else (theirs.x, theirs.y)
        crossing, goal = ours.left if skill == FLANK_LEFT else ours.right, tile_at(solid, x, y)
        if path_length(tank, x, y, solid, routes) > routes.distance[goal, crossing] + TILE:
            x, y = centre_of(solid, crossing)
            return x, y, False
    if skill == GO_HOME or (flanks and theirs.carrier == agent):
        return ours.home_x, ours.home_y, True
    if skill == INTERCEPT and ours.state == CARRIED:
        x, y = _meeting_point(tank, ours, theirs, solid, routes)
        return x, y, False
    if skill in (RECOVER_FLAG, INTERCEPT):
        return ours.x, ours.y, ours.state == AT_HOME
    if skill == GUARD:
        x, y = _post(ours.x, ours.y, tank.team, tanks, solid, routes)
        return x, y, True
    leader = _leader(agent, tanks, theirs, solid, routes) if skill == ESCORT else NOBODY
    if leader != NOBODY:
        x, y = _post(tanks[leader].x, tanks[leader].y, tank.team, tanks, solid, routes)
        return x, y, False
    return theirs.x, theirs.y, False


@inline_kernel
def _meeting_point(
    tank: Record, ours: Record, theirs: Record, solid: Mask, routes: Routes
) -> tuple[float, float]:
    """Follows the thief's shortest way home, to the first tile that this tank is no further from than the thief."""
    start, home = tile_at(solid, ours.x, ours.y), tile_at(solid, theirs.home_x, theirs.home_y)
    tile, here = start, tile_at(solid, tank.x, tank.y)
    while tile != home and routes.distance[here, tile] > routes.distance[start, tile] + TILE:
        tile = routes.step_back[home, tile]
    return (ours.x, ours.y) if tile == start else centre_of(solid, tile)


@lean_kernel
def _post(x: float, y: float, team: int, tanks: Array, solid: Mask, routes: Routes) -> tuple[float, float]:
    """Goes a little way from (x, y) along the path to the nearest enemy."""
    tile = danger = tile_at(solid, x, y)
    nearest = math.inf
    for enemy in tanks:
        gap = path_length(enemy, x, y, solid, routes)
        if enemy.team != team and enemy.health > 0 and gap < nearest:
            danger, nearest = tile_at(solid, enemy.x, enemy.y), gap
    for _ in range(POST_TILES):
        if tile != danger:
            tile = routes.step_back[danger, tile]
    return centre_of(solid, tile)


@inline_kernel
def _leader(agent: int, tanks: Array, flag: Record, solid: Mask, routes: Routes) -> int:
    """Finds the living mate that is nearest to the flag, which is its carrier if it has one."""
    best, best_gap = NOBODY, math.inf
    for i, mate in enumerate(tanks):
        gap = path_length(mate, flag.x, flag.y, solid, routes)
        if i != agent and mate.team == tanks[agent].team and mate.health > 0 and gap < best_gap:
            best, best_gap = i, gap
    return best
