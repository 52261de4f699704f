"""What a tank knows. "Enemy" is the nearest living one; angles to the right are positive."""

import math

from ai.arrays import Array, Mask
from ai.brain import Sense
from ai.kernel import lean_kernel
from games.engine.kernels.maths import cos, direction, length, sin, wrap
from games.engine.kernels.records import Record, layout
from games.engine.kernels.tiles import clear_line, ray, touch
from games.tanks.arena import Routes
from games.tanks.records import NOBODY
from games.tanks.rules import TICK
from games.tanks.tactics import (
    FAR,
    lead_point,
    nearest_cover,
    nearest_enemy,
    nearest_kit,
    path_length,
    threat,
)

RAY_LENGTH = 30.0

# Add new senses at the end, since a policy from another library reads them by their position.
SENSES = (
    Sense("distance", "To the enemy, in a straight line.", "m"),
    Sense("bearing", "Of the enemy, relative to the hull.", "°"),
    Sense("visible", "A shell has a clear line to the enemy.", "0 or 1"),
    Sense("aim_error", "The absolute angle between the turret and the enemy.", "°"),
    Sense("health", "0 to 100."),
    Sense("enemy_health", "0 to 100."),
    Sense("reloaded", "The gun can fire.", "0 or 1"),
    Sense("speed", "How fast the tank really moves.", "m/s"),
    Sense("enemy_speed", "How fast the enemy moves.", "m/s"),
    Sense("incoming", "Until a shell would hurt this tank on its present course; 99 if none would.", "s"),
    Sense("kit_distance", "By path to the nearest repair kit; 99 if there is none.", "m"),
    Sense("wall_ahead", "From the hull to a wall straight ahead.", "m"),
    Sense("in_cover", "No enemy has a clear line to this tank.", "0 or 1"),
    Sense("time_left", "In the round.", "s"),
    Sense("allies", "Living team mates."),
    Sense("enemies", "Living enemies."),
    Sense("lead_error", "The absolute angle between the turret and where `lead` points it.", "°"),
    Sense("lead_clear", "A shell has a clear line to where the enemy will be.", "0 or 1"),
    Sense("lead_distance", "To where the enemy will be.", "m"),
    Sense("reload_left", "Until the gun can fire.", "s"),
    Sense("enemy_reload_left", "Until the enemy's gun can fire.", "s"),
    Sense("incoming_damage", "The health that shells in flight would cost on the present course."),
    Sense("incoming_bearing", "Of the next shell that would hurt, relative to the hull.", "°"),
    Sense("path_distance", "By path to the enemy.", "m"),
    Sense("cover_distance", "By path to the nearest cover from the enemy; 99 if there is none.", "m"),
    Sense("kit_bearing", "Of the nearest kit, relative to the hull.", "°"),
    Sense("enemy_kit_distance", "From the enemy to that same kit, by path.", "m"),
    Sense("enemy_aim_error", "The absolute angle between the enemy's turret and this tank.", "°"),
    Sense("enemy_closing", "The enemy's speed towards this tank.", "m/s"),
    Sense("enemy_crossing", "The enemy's speed from left to right.", "m/s"),
    Sense("enemy_turning", "How fast the enemy has been turning to its right.", "°/s"),
    Sense("turret_bearing", "Of the enemy, relative to the turret.", "°"),
    Sense("forward_speed", "Of the tracks; negative in reverse.", "m/s"),
    Sense("wall_ahead_right", "From the hull to a wall, 45° to the right.", "m"),
    Sense("wall_right", "Likewise at 90°.", "m"),
    Sense("wall_behind_right", "Likewise at 135°.", "m"),
    Sense("wall_behind", "Likewise at 180°.", "m"),
    Sense("wall_behind_left", "Likewise at 135° to the left.", "m"),
    Sense("wall_left", "Likewise at 90° to the left.", "m"),
    Sense("wall_ahead_left", "Likewise at 45° to the left.", "m"),
)
READING = layout(" ".join(sense.name for sense in SENSES))


@lean_kernel
def sense(
    readings: Array,
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> None:
    """Fills in `readings[row, agent]`. They stay as they were once a tank or all its enemies are dead."""
    rules = rulebook[0]
    for row in range(len(rounds)):
        for agent, tank in enumerate(tanks[row]):
            enemy = nearest_enemy(tank, tanks[row])
            if rounds[row].finished or tank.health <= 0 or enemy == NOBODY:
                continue
            reading = readings[row, agent]
            reading.time_left = rules.round_seconds - rounds[row].tick * TICK
            _own_tank(reading, tank, solid, rules)
            _enemy(reading, tank, tanks[row, enemy], solid, rules)
            _teams(reading, agent, enemy, tanks[row], solid, rules)
            _shells(reading, tank, shells[row], solid, rules)
            _places(reading, tank, tanks[row, enemy], kits[row], solid, routes)


@lean_kernel
def _wall(tank: Record, turn: float, solid: Mask, rules: Record) -> float:
    angle = tank.heading + turn
    room: float = ray(solid, tank.x, tank.y, cos(angle), sin(angle), RAY_LENGTH + rules.radius) - rules.radius
    return max(room, 0.0)


@lean_kernel
def _own_tank(reading: Record, tank: Record, solid: Mask, rules: Record) -> None:
    reading.health = 100 * tank.health / rules.health
    reading.reloaded = tank.reload_ticks <= 1  # the next tick ends the reload before it looks at the trigger
    reading.reload_left = max(tank.reload_ticks - 1, 0) * TICK
    reading.speed = length(tank.vx, tank.vy)
    reading.forward_speed = tank.speed
    reading.wall_ahead = _wall(tank, 0.0, solid, rules)
    reading.wall_ahead_right = _wall(tank, 45.0, solid, rules)
    reading.wall_right = _wall(tank, 90.0, solid, rules)
    reading.wall_behind_right = _wall(tank, 135.0, solid, rules)
    reading.wall_behind = _wall(tank, 180.0, solid, rules)
    reading.wall_behind_left = _wall(tank, -135.0, solid, rules)
    reading.wall_left = _wall(tank, -90.0, solid, rules)
    reading.wall_ahead_left = _wall(tank, -45.0, solid, rules)


@lean_kernel
def _enemy(reading: Record, tank: Record, enemy: Record, solid: Mask, rules: Record) -> None:
    dx, dy = enemy.x - tank.x, enemy.y - tank.y
    gap, angle = max(length(dx, dy), 1e-9), direction(dx, dy)
    reading.distance = gap
    reading.bearing = wrap(angle - tank.heading)
    reading.turret_bearing = wrap(angle - tank.turret)
    reading.aim_error = abs(reading.turret_bearing)
    reading.enemy_health = 100 * enemy.health / rules.health
    reading.enemy_speed = length(enemy.vx, enemy.vy)
    reading.enemy_closing = -(enemy.vx * dx + enemy.vy * dy) / gap
    reading.enemy_crossing = (enemy.vy * dx - enemy.vx * dy) / gap
    reading.enemy_turning = enemy.turning
    reading.enemy_reload_left = max(enemy.reload_ticks - 1, 0) * TICK
    reading.enemy_aim_error = abs(wrap(angle + 180 - enemy.turret))
    x, y = lead_point(tank.x, tank.y, enemy, 0.0, solid, rules)
    reading.lead_distance = length(x - tank.x, y - tank.y)
    reading.lead_error = abs(wrap(direction(x - tank.x, y - tank.y) - tank.turret))
    reading.lead_clear = clear_line(solid, tank.x, tank.y, x, y)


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


@lean_kernel
def _teams(reading: Record, agent: int, enemy: int, tanks: Array, solid: Mask, rules: Record) -> None:
    reading.visible = _shot_reaches(agent, enemy, tanks, solid, rules)
    reading.allies, reading.enemies, reading.in_cover = 0, 0, 1
    for i, other in enumerate(tanks):
        if other.health <= 0 or i == agent:
            continue
        if other.team == tanks[agent].team:
            reading.allies += 1
        else:
            reading.enemies += 1
            if _shot_reaches(i, agent, tanks, solid, rules):
                reading.in_cover = 0


@lean_kernel
def _shells(reading: Record, tank: Record, shells: Array, solid: Mask, rules: Record) -> None:
    reading.incoming, reading.incoming_damage, reading.incoming_bearing = FAR, 0, 0
    for shell in shells.flat:
        if not shell.flying:
            continue
        time, share = threat(shell, tank.x, tank.y, tank.vx, tank.vy, 0.0, math.inf, rules)
        flight = rules.shell_speed * time
        x, y = shell.x + shell.dx * flight, shell.y + shell.dy * flight
        if share > 0 and clear_line(solid, x, y, tank.x + tank.vx * time, tank.y + tank.vy * time):
            reading.incoming_damage += 100 * share * rules.damage / rules.health
            if time < reading.incoming:
                reading.incoming = time
                reading.incoming_bearing = wrap(direction(shell.x - tank.x, shell.y - tank.y) - tank.heading)


@lean_kernel
def _places(reading: Record, tank: Record, enemy: Record, kits: Array, solid: Mask, routes: Routes) -> None:
    reading.path_distance = path_length(tank, enemy.x, enemy.y, solid, routes)
    reading.cover_distance = nearest_cover(tank, enemy, solid, routes)[1]
    nearest, reading.kit_distance = nearest_kit(tank, kits, solid, routes)
    reading.kit_bearing, reading.enemy_kit_distance = 0, FAR
    if nearest != NOBODY:
        kit = kits[nearest]
        reading.kit_bearing = wrap(direction(kit.x - tank.x, kit.y - tank.y) - tank.heading)
        reading.enemy_kit_distance = min(path_length(enemy, kit.x, kit.y, solid, routes), FAR)
