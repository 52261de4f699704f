"""Shots, strikes, and the harm that they do."""

from typing import Any

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import ray, touch
from games.squad.records import ENEMY_TEAM, NOBODY
from games.squad.rules import TICK, TICKS_PER_DECISION, TICKS_PER_SECOND
from games.squad.sight import may_be_within, unblocked

MAX_PELLETS = 8
AIM_EDGE = 0.9  # the cosine of the widest angle at which a soldier may be aiming at someone
STRIKE_EDGE = 0.3  # the cosine of the widest angle at which a strike lands
SHIELD_EDGE = 70.0  # degrees to either side of straight ahead that a shield covers


@lean_kernel
def ticks(seconds: float) -> int:
    return max(1, int(seconds * TICKS_PER_SECOND + 0.5))


@lean_kernel
def shoot(agent: int, soldier: Record, trigger: bool, bullets: Array, key: Any, tick: int) -> None:
    """A weapon with a windup fires only once the trigger has been held for that long."""
    ready = trigger and soldier.reload_ticks == 0
    soldier.windup_ticks = soldier.windup_ticks + 1 if ready and soldier.ammo > 0 else 0
    if not ready or 0 < soldier.windup_ticks * TICK < soldier.windup:
        return
    soldier.reload_ticks = ticks(soldier.reload)
    if soldier.ammo == 0:
        soldier.clicked = 1
        return
    soldier.ammo -= 1
    soldier.fired, soldier.windup_ticks, soldier.noisy_ticks = 1, 0, TICKS_PER_DECISION
    pellet = 0
    for index in range(len(bullets)):
        bullet = bullets[index]
        if pellet < soldier.pellets and not bullet.flying:
            # Each pellet has its own slice of the cone, so that a spray has no lucky clumps.
            across = (pellet + maths.uniform(key, agent * MAX_PELLETS + pellet, tick)) / soldier.pellets
            angle = soldier.spread * (2 * across - 1)
            bullet.heading = soldier.facing * complex(maths.cos(angle), maths.sin(angle))
            bullet.position, bullet.flown, bullet.flying = soldier.position, 0.0, 1
            bullet.damage, bullet.speed, bullet.range = soldier.damage, soldier.bullet_speed, soldier.range
            pellet += 1


@lean_kernel
def move_bullets(bullets: Array, used: Ints, squad: Array, boost: float, opaque: Mask, rules: Record) -> None:
    """A bullet hits the first standing soldier in its way, friend or foe. `boost` scales the enemies' damage.

    Most of a soldier's places for bullets are idle, so `used` remembers how many of them need a look.
    """
    for agent in range(len(squad)):
        shooter = squad[agent]
        places, used[agent] = bullets.shape[1] if shooter.fired else used[agent], 0
        for index in range(places):
            bullet = bullets[agent, index]
            bullet.stopped = 0
            if not bullet.flying:
                continue
            used[agent] = index + 1
            start, way = bullet.position, bullet.heading
            stride = min(bullet.speed * TICK, bullet.range - bullet.flown)
            free, victim = ray(opaque, start.real, start.imag, way.real, way.imag, stride), NOBODY
            for other in range(len(squad)):
                offset = squad[other].position - start
                if not may_be_within(offset, stride + 2 * squad[other].radius):
                    continue
                gap = touch(offset.real, offset.imag, way.real, way.imag, squad[other].radius)
                if other != agent and squad[other].energy > 0 and gap < free:
                    free, victim = gap, other
            bullet.position += way * free
            bullet.flown += free
            bullet.stopped = free < stride and victim == NOBODY
            bullet.flying = free == bullet.speed * TICK
            if victim != NOBODY:
                hit(squad[victim], agent, squad, bullet.damage, boost, way * rules.bullet_push, rules)


@lean_kernel
def strike(agent: int, squad: Array, boost: float, opaque: Mask, rules: Record) -> None:
    """A swing of the rifle butt, which lands on every opponent in front and within reach."""
    soldier = squad[agent]
    if soldier.strike_ticks:
        return
    soldier.strike_ticks, soldier.struck = ticks(rules.strike_reload), 1
    for index in range(len(squad)):
        other = squad[index]
        offset = other.position - soldier.position
        if (
            other.team != soldier.team
            and other.energy > 0
            and length(offset) <= soldier.radius + rules.strike_reach + other.radius
            and dot(unit(offset), soldier.facing) >= STRIKE_EDGE
            and unblocked(opaque, soldier.position, other.position)
        ):
            hit(other, agent, squad, soldier.strike_damage, boost, unit(offset) * rules.strike_push, rules)


@lean_kernel
def hit(
    victim: Record, agent: int, squad: Array, damage: float, boost: float, push: complex, rules: Record
) -> None:
    attacker = squad[agent]
    if attacker.team == ENEMY_TEAM:
        damage *= boost
    if victim.cover != NOBODY:
        damage *= 1.0 - rules.cover_protection
    if victim.shield and dot(unit(attacker.position - victim.position), victim.facing) > maths.cos(
        SHIELD_EDGE
    ):
        damage *= 1.0 - victim.shield
    damage = min(damage, victim.energy)
    victim.energy -= damage
    victim.hurt += damage
    victim.push += push
    victim.attacker = agent
    victim.friendly_hits += attacker.team == victim.team
    if attacker.team == victim.team:
        accident = _aims_at_opponent(attacker, squad)
        victim.stray_hits += accident
        victim.aimed_hits += not accident
    else:
        attacker.hits += 1
        victim.hit_ticks = ticks(rules.pinned_seconds)
        if victim.target == agent:
            attacker.return_fire_ticks = victim.hit_ticks
        elif victim.target == attacker.partner:
            squad[attacker.partner].defended_ticks = victim.hit_ticks
    if victim.energy > 0:
        return
    victim.fell, victim.falls = 1, victim.falls + 1
    victim.windup_ticks = victim.cheer_ticks = victim.call_ticks = 0
    if attacker.team != victim.team:
        attacker.kills += 1
        gap = length(victim.position - squad[attacker.partner].position)
        attacker.kills_near_partner += gap <= rules.near_fight
        attacker.kills_for_partner += victim.target == attacker.partner


@lean_kernel
def _aims_at_opponent(soldier: Record, squad: Array) -> bool:
    for index in range(len(squad)):
        other = squad[index]
        offset = other.position - soldier.position
        in_line = length(offset) <= soldier.range and dot(unit(offset), soldier.facing) >= AIM_EDGE
        if other.team != soldier.team and other.energy > 0 and in_line:
            return True
    return False
