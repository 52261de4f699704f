"""Works out the senses. A costly one is left out for a tank whose brain does not read it.

A *slot* is one tank in one round. `table[sense, slot]` holds the senses, and `wanted[slot]` has a bit for each
sense that is read.
"""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import inline_kernel, kernel, lean_kernel
from games.engine.kernels.maths import cos, direction, length, sin, wrap
from games.engine.kernels.rays import four_arrays, rays
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import clear_line, touch
from games.tanks.arena import Routes
from games.tanks.leading import leads
from games.tanks.records import NOBODY
from games.tanks.rules import TICK
from games.tanks.senses import AT, RAY_LENGTH, bits
from games.tanks.tactics import FAR, enemy_of, nearest_cover, nearest_kit, path_length, threat

ANGLES = bits("bearing", "turret_bearing", "aim_error", "enemy_aim_error")
MOTION = bits("speed", "enemy_speed", "enemy_closing", "enemy_crossing")
VISIBLE, IN_COVER = bits("visible"), bits("in_cover")
SHELLS = bits("incoming", "incoming_damage", "incoming_bearing")
PATH, COVER = bits("path_distance"), bits("cover_distance")
KIT, KIT_BEARING = bits("kit_distance", "kit_bearing", "enemy_kit_distance"), bits("kit_bearing")
LEAD = bits("lead_error", "lead_clear", "lead_distance")
_SIDES = ("ahead", "ahead_right", "right", "behind_right", "behind", "behind_left", "left", "ahead_left")
_WALL_ROWS = tuple(getattr(AT, f"wall_{side}") for side in _SIDES)
_WALL_TURNS = (0.0, 45.0, 90.0, 135.0, 180.0, -135.0, -90.0, -45.0)
WALLS = bits(*(f"wall_{side}" for side in _SIDES))


@lean_kernel
def sense(
    table: Floats,
    wanted: Ints,
    enemies: Ints,
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> None:
    """Works out all but LEAD and WALLS. The senses stay as they were once a tank or all its enemies are dead.

    It also notes in `enemies` the slot of each tank's enemy, or NOBODY for a tank that is out of play.
    """
    rules, count = rulebook[0], tanks.shape[1]
    for row in range(len(rounds)):
        for agent in range(count):
            slot, tank = row * count + agent, tanks[row, agent]
            enemies[slot] = NOBODY
            if rounds[row].finished or tank.health <= 0:
                continue
            nearest = enemy_of(tank, tanks[row])
            if nearest == NOBODY:
                continue
            enemies[slot] = row * count + nearest
            reading, reads, enemy = table[:, slot], wanted[slot], tanks[row, nearest]
            reading[AT.time_left] = rules.round_seconds - rounds[row].tick * TICK
            _tanks(reading, reads, tank, enemy, rules)
            _teams(reading, reads, agent, nearest, tanks[row], solid, rules)
            if reads & SHELLS:
                _shells(reading, tank, shells[row], solid, rules)
            _places(reading, reads, tank, enemy, kits[row], solid, routes)


@inline_kernel
def _tanks(reading: Floats, reads: int, tank: Record, enemy: Record, rules: Record) -> None:
    dx, dy = enemy.x - tank.x, enemy.y - tank.y
    reading[AT.distance] = gap = max(length(dx, dy), 1e-9)
    reading[AT.health] = 100 * tank.health / rules.health
    reading[AT.reloaded] = (
        tank.reload_ticks <= 1
    )  # the next tick ends the reload before it looks at the trigger
    reading[AT.reload_left] = max(tank.reload_ticks - 1, 0) * TICK
    reading[AT.forward_speed] = tank.speed
    reading[AT.enemy_health] = 100 * enemy.health / rules.health
    reading[AT.enemy_turning] = enemy.turning
    reading[AT.enemy_reload_left] = max(enemy.reload_ticks - 1, 0) * TICK
    if reads & MOTION:
        reading[AT.speed] = length(tank.vx, tank.vy)
        reading[AT.enemy_speed] = length(enemy.vx, enemy.vy)
        reading[AT.enemy_closing] = -(enemy.vx * dx + enemy.vy * dy) / gap
        reading[AT.enemy_crossing] = (enemy.vy * dx - enemy.vx * dy) / gap
    if reads & ANGLES:
        angle = direction(dx, dy)
        reading[AT.bearing] = wrap(angle - tank.heading)
        reading[AT.turret_bearing] = wrap(angle - tank.turret)
        reading[AT.aim_error] = abs(reading[AT.turret_bearing])
        reading[AT.enemy_aim_error] = abs(wrap(angle + 180 - enemy.turret))


@lean_kernel
def _shot_reaches(shooter: int, target: int, tanks: Array, solid: Mask, rules: Record) -> bool:
    start, end = tanks[shooter], tanks[target]
    gap = max(length(end.x - start.x, end.y - start.y), 1e-9)
    dx, dy = (end.x - start.x) / gap, (end.y - start.y) / gap
    free = gap - rules.radius  # the distance to the target's hull
    for i, other in enumerate(tanks):
        bystander = i != shooter and i != target and other.health > 0
        if bystander and touch(other.x - start.x, other.y - start.y, dx, dy, rules.radius) < free:
            return False
    return clear_line(solid, start.x, start.y, end.x, end.y)


@inline_kernel
def _teams(
    reading: Floats, reads: int, agent: int, enemy: int, tanks: Array, solid: Mask, rules: Record
) -> None:
    if reads & VISIBLE:
        reading[AT.visible] = _shot_reaches(agent, enemy, tanks, solid, rules)
    allies, enemies, exposed = 0, 0, False
    for i, other in enumerate(tanks):
        if other.health <= 0 or i == agent:
            continue
        if other.team == tanks[agent].team:
            allies += 1
        else:
            enemies += 1
            if reads & IN_COVER:
                exposed |= _shot_reaches(i, agent, tanks, solid, rules)
    reading[AT.allies], reading[AT.enemies], reading[AT.in_cover] = allies, enemies, not exposed


@inline_kernel
def _shells(reading: Floats, tank: Record, shells: Array, solid: Mask, rules: Record) -> None:
    soonest, damage, bearing = FAR, 0.0, 0.0
    for shell in shells.flat:
        if not shell.flying:
            continue
        time, share = threat(shell, tank.x, tank.y, tank.vx, tank.vy, 0.0, math.inf, rules)
        flight = rules.shell_speed * time
        x, y = shell.x + shell.dx * flight, shell.y + shell.dy * flight
        if share > 0 and clear_line(solid, x, y, tank.x + tank.vx * time, tank.y + tank.vy * time):
            damage += 100 * share * rules.damage / rules.health
            if time < soonest:
                soonest, bearing = time, wrap(direction(shell.x - tank.x, shell.y - tank.y) - tank.heading)
    reading[AT.incoming], reading[AT.incoming_damage], reading[AT.incoming_bearing] = soonest, damage, bearing


@inline_kernel
def _places(
    reading: Floats, reads: int, tank: Record, enemy: Record, kits: Array, solid: Mask, routes: Routes
) -> None:
    if reads & PATH:
        reading[AT.path_distance] = path_length(tank, enemy.x, enemy.y, solid, routes)
    if reads & COVER:
        reading[AT.cover_distance] = nearest_cover(tank, enemy, solid, routes)[1]
    if reads & KIT:
        nearest, reading[AT.kit_distance] = nearest_kit(tank, kits, solid, routes)
        reading[AT.kit_bearing], reading[AT.enemy_kit_distance] = 0.0, FAR
        if nearest != NOBODY:
            kit = kits[nearest]
            reading[AT.enemy_kit_distance] = min(path_length(enemy, kit.x, kit.y, solid, routes), FAR)
            if reads & KIT_BEARING:
                reading[AT.kit_bearing] = wrap(direction(kit.x - tank.x, kit.y - tank.y) - tank.heading)


@kernel
def _readers(senses: int, wanted: Ints, enemies: Ints) -> Ints:
    """Returns the slots that are in play and read any of these senses."""
    slots, count = np.empty(len(wanted), np.uint64), 0
    for slot in range(len(wanted)):
        slots[count] = slot
        count += (enemies[slot] != NOBODY) & (wanted[slot] & senses != 0)
    return slots[:count]


@kernel
def sense_lead(
    table: Floats, wanted: Ints, enemies: Ints, tanks: Array, solid: Mask, rulebook: Array
) -> None:
    """Here and in `sense_walls`, `tanks` has an entry for each slot."""
    slots = _readers(LEAD, wanted, enemies)
    x, y, dx, dy = leads(slots, enemies, tanks, 0.0, solid, rulebook[0])
    gaps, angles, _, _ = four_arrays(len(slots))
    for i in range(len(slots)):
        gaps[i], angles[i] = length(dx[i], dy[i]), direction(dx[i], dy[i])
        dx[i], dy[i] = dx[i] / max(gaps[i], 1e-300), dy[i] / max(gaps[i], 1e-300)
    reach = rays(solid, x, y, dx, dy, gaps)
    for i, slot in enumerate(slots):
        table[AT.lead_distance, slot] = gaps[i]
        table[AT.lead_error, slot] = abs(wrap(angles[i] - tanks[slot].turret))
        table[AT.lead_clear, slot] = reach[i] >= gaps[i]


@kernel
def sense_walls(
    table: Floats, wanted: Ints, enemies: Ints, tanks: Array, solid: Mask, rulebook: Array
) -> None:
    radius = rulebook[0].radius
    for side, row in enumerate(_WALL_ROWS):
        slots = _readers(1 << row, wanted, enemies)
        x, y, dx, dy = four_arrays(len(slots))
        angles, limits, _, _ = four_arrays(len(slots))
        for i, slot in enumerate(slots):
            x[i], y[i], angles[i] = tanks[slot].x, tanks[slot].y, tanks[slot].heading + _WALL_TURNS[side]
        for i in range(len(slots)):
            dx[i], dy[i], limits[i] = cos(angles[i]), sin(angles[i]), RAY_LENGTH + radius
        reach = rays(solid, x, y, dx, dy, limits)
        for i, slot in enumerate(slots):
            table[row, slot] = max(reach[i] - radius, 0.0)
