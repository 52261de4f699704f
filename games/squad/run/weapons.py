"""The friends' three weapons. The rifle and the shotgun fire ordinary bullets, and the railgun hits at once."""

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, unit
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import ray, touch
from games.squad.combat import hit, ticks
from games.squad.records import SLOT_1
from games.squad.rules import ALLY, PLAYER
from games.squad.run.records import CHOICE, RAILGUN, RIFLE, SHOTGUN

BEAM_RADIUS = 0.4  # metres
AT_ONCE = 1e6  # the beam's speed, so that nobody aims ahead of a target
KEEPS_FOR = (
    2.0  # metres by which the weapon in hand stays the best, so that a brain does not switch to and fro
)


@lean_kernel
def switch(
    agent: int, soldier: Record, mark: Record, run: Record, command: Ints, weapons: Array, rules: Record
) -> None:
    """Takes the weapon whose button is pressed, or else the rifle once a heavier weapon is empty.

    The same three buttons choose an upgrade while one is on offer.
    """
    for slot in range(len(weapons)):
        wanted = command[SLOT_1 + slot] != 0 and not (agent == PLAYER and run.stage == CHOICE)
        wanted = slot == RIFLE if soldier.ammo == 0 else wanted
        if wanted and weapons[slot].from_wave <= run.wave:
            mark.switched = slot != run.weapon[agent]
            run.weapon[agent] = slot
            if mark.switched:
                soldier.reload_ticks = max(soldier.reload_ticks, ticks(rules.switch_seconds))
            return


@lean_kernel
def equip(agent: int, soldier: Record, slot: int, weapon: Record, bonuses: Record) -> None:
    """Gives a friend the numbers of its weapon, with the upgrades. Those for a weapon are the player's alone."""
    soldier.damage, soldier.reload = weapon.damage, weapon.reload
    soldier.spread, soldier.range = weapon.spread, weapon.range
    soldier.pellets = 0 if slot == RAILGUN else int(weapon.pellets)
    soldier.bullet_speed = AT_ONCE if slot == RAILGUN else weapon.bullet_speed
    if agent == ALLY:
        soldier.damage *= 1.0 + bonuses.ally_damage
    elif slot == SHOTGUN:
        soldier.damage *= 1.0 + bonuses.heavy_shotgun
    else:
        soldier.reload /= 1.0 + (bonuses.fast_rifle if slot == RIFLE else bonuses.fast_railgun)


@lean_kernel
def finish_shot(agent: int, squad: Array, mark: Record, weapon: Record, opaque: Mask, rules: Record) -> None:
    """Adds what `combat.shoot` leaves out. The last of the ammunition is always enough for one more shot."""
    soldier = squad[agent]
    soldier.ammo = max(soldier.ammo + 1 - int(weapon.ammo), 0)
    soldier.push -= soldier.facing * weapon.recoil
    if soldier.pellets:
        return
    start, way = soldier.position, soldier.facing
    reach = ray(opaque, start.real, start.imag, way.real, way.imag, soldier.range)
    mark.beam_end = start + way * reach
    for index in range(ALLY + 1, len(squad)):
        robot = squad[index]
        offset = robot.position - start
        gap = touch(offset.real, offset.imag, way.real, way.imag, robot.radius + BEAM_RADIUS)
        if robot.energy > 0 and gap < reach:
            hit(robot, agent, squad, soldier.damage, 1.0, way * rules.strike_push / 2, rules)


@lean_kernel
def best_weapon(me: Record, in_hand: int, wave: int, weapons: Array, rules: Record) -> int:
    """Picks the weapon for the distance to the target. `me` is a percept. A shotgun must not point at the partner."""
    distance, partner = length(me.target - me.position), me.partner - me.position
    is_safe = (
        length(partner) > weapons[SHOTGUN].range or dot(unit(partner), unit(me.target - me.position)) < 0.5
    )
    if (
        weapons[SHOTGUN].from_wave <= wave
        and is_safe
        and distance < rules.shotgun_within + KEEPS_FOR * (in_hand == SHOTGUN)
    ):
        return SHOTGUN
    if weapons[RAILGUN].from_wave <= wave and distance > rules.railgun_beyond - KEEPS_FOR * (
        in_hand == RAILGUN
    ):
        return RAILGUN
    return RIFLE
