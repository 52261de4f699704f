"""What keeps a soldier going: supplies, cover, calls for help, and being revived."""

import math

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.squad.combat import ticks
from games.squad.records import CALL, CHEER, ENEMY_TEAM, ENERGY, NOBODY
from games.squad.rules import TICKS_PER_DECISION
from games.squad.sight import may_be_within, unblocked


@lean_kernel
def restock(supplies: Array) -> None:
    for index in range(len(supplies)):
        supplies[index].taken_by = NOBODY
        supplies[index].wait_ticks = max(supplies[index].wait_ticks - 1, 0)


@lean_kernel
def pick_up(agent: int, squad: Array, supplies: Array, opaque: Mask, rules: Record) -> None:
    """Takes what is within reach, unless it would be wasted. Ammunition is shared with the partner."""
    soldier = squad[agent]
    partner = squad[soldier.partner]
    for index in range(len(supplies)):
        supply = supplies[index]
        if supply.wait_ticks or length(supply.position - soldier.position) > rules.reach:
            continue
        if not unblocked(opaque, soldier.position, supply.position):
            continue
        if supply.kind == ENERGY:
            if soldier.energy == soldier.full_energy:
                continue
            soldier.energy = min(soldier.energy + rules.energy_pack, soldier.full_energy)
        else:
            if soldier.ammo == soldier.full_ammo and partner.ammo == partner.full_ammo:
                continue
            for taker, share in ((soldier, rules.ammo_pack), (partner, rules.partner_ammo)):
                taker.ammo = min(taker.ammo + math.ceil(share * taker.full_ammo), taker.full_ammo)
        supply.wait_ticks, supply.taken_by = ticks(rules.supply_respawn), agent
        soldier.pickups += 1


@lean_kernel
def use_cover(squad: Array, covers: Array, rules: Record) -> None:
    """Cover wears for as long as anyone stands in it. Worn out, it is gone for a while and comes back new."""
    for index in range(len(covers)):
        covers[index].occupant, covers[index].broke = NOBODY, 0
    for agent in range(len(squad)):
        soldier = squad[agent]
        soldier.cover = NOBODY
        if soldier.energy == 0 or soldier.asleep:
            continue
        for index in range(len(covers)):
            cover = covers[index]
            offset, reach = soldier.position - cover.position, rules.cover_radius
            if may_be_within(offset, reach) and not cover.wait_ticks and length(offset) <= reach:
                soldier.cover, cover.occupant = index, agent
    for index in range(len(covers)):
        cover = covers[index]
        if cover.wait_ticks:
            cover.wait_ticks -= 1
            continue
        cover.used_ticks += cover.occupant != NOBODY
        if cover.used_ticks >= ticks(rules.cover_lasts):
            cover.used_ticks, cover.wait_ticks, cover.broke = 0, ticks(rules.cover_respawn), 1


@lean_kernel
def signal(soldier: Record, command: Ints, rules: Record) -> None:
    if command[CHEER] and soldier.energy > 0 and not soldier.cheer_ticks:
        soldier.cheer_ticks, soldier.cheered = ticks(rules.cheer_seconds), 1
    if soldier.silent:
        soldier.call_ticks = 0
        return
    may_call = soldier.call_ticks <= max(ticks(rules.call_seconds) - ticks(rules.call_pause), 0)
    if command[CALL] and may_call:
        soldier.call_ticks, soldier.called = ticks(rules.call_seconds), 1
        soldier.calls += 1
        if soldier.team == ENEMY_TEAM:  # a howl gives it away
            soldier.noisy_ticks = TICKS_PER_DECISION


@lean_kernel
def help_friend(friend: Record, partner: Record, helping: bool, opaque: Mask, rules: Record) -> None:
    """Revives a fallen friend whose partner helps for long enough."""
    gap = length(partner.position - friend.position)
    friend.partner_gap += gap
    reviving = helping and friend.energy == 0 and partner.energy > 0 and gap <= rules.reach
    reviving = reviving and unblocked(opaque, partner.position, friend.position)
    friend.revive_ticks = friend.revive_ticks + 1 if reviving else 0
    if friend.revive_ticks >= ticks(rules.revive_seconds):
        friend.energy = rules.revive_energy * friend.full_energy
        friend.revive_ticks = friend.call_ticks = 0
        friend.rose, friend.revivals = 1, friend.revivals + 1
