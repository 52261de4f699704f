"""Works out what each soldier notices and remembers, and fills in its senses from that."""

from ai.arrays import Array, Floats, Mask
from ai.kernel import lean_kernel
from ai.perception import NO_TARGET, fade, hears, in_cone, notice, select_target
from ai.steering.vectors import dot, length, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, touch
from games.squad import calls
from games.squad.records import AMMO, ENERGY, FRIEND_TEAM, NOBODY, NOWHERE
from games.squad.rules import DECISION, PLAYER, TICK
from games.squad.sight import concealed, in_view
from games.squad.terrain import Grids, node_at

FAR = 999.0  # the distance to something that it does not know of
CLEARANCE = 0.8  # metres that a careful shot keeps clear of a team mate


@lean_kernel
def perceive(
    readings: Array,
    percepts: Array,
    memories: Array,
    stocked: Mask,
    rounds: Array,
    soldiers: Array,
    supplies: Array,
    covers: Array,
    supply_walks: Floats,
    cover_walks: Floats,
    grids: Grids,
    rule_array: Array,
) -> None:
    """Updates each soldier's `memories` of the others and its beliefs about which supplies are `stocked`.

    It fills in every sense except those that come from emotions. The `walks` tables give the walking
    distance for each [place, node]. Outdoors they are empty, and the straight distance is used.
    """
    rules = rule_array[0]
    edge = maths.cos(rules.field_of_view / 2)
    for row in range(len(rounds)):
        if rounds[row].finished:
            continue
        squad, opaque, height = soldiers[row], grids.opaque[row], grids.height[row]
        for agent in range(len(squad)):
            soldier, reading, percept = squad[agent], readings[row, agent], percepts[row, agent]
            if soldier.asleep:
                continue
            _remember(soldier, squad, memories[row, agent], edge, opaque, height, rules)
            _sense_enemies(agent, squad, memories[row, agent], reading, percept, rules)
            _sense_self(soldier, squad[soldier.partner], reading, percept, rules)
            _sense_mission(agent, squad, rounds[row], reading, percept)

            eye, beliefs = soldier.position, stocked[row, agent]
            node = node_at(opaque, eye)
            reading.energy_distance = reading.ammo_distance = reading.cover_distance = FAR
            percept.energy = percept.ammo = percept.cover = NOWHERE
            for index in range(supplies.shape[1]):
                supply = supplies[row, index]
                if beliefs[index] != (supply.wait_ticks == 0):  # only then is there anything to find out
                    underfoot = length(supply.position - eye) <= max(rules.steps_carry, rules.reach)
                    beliefs[index] ^= underfoot or _sees(soldier, supply.position, edge, opaque, height)
                if not beliefs[index]:
                    continue
                walk = _walk(eye, supply.position, supply_walks, index, node, rules)
                if supply.kind == ENERGY and walk < reading.energy_distance:
                    reading.energy_distance, percept.energy = walk, supply.position
                if supply.kind == AMMO and walk < reading.ammo_distance:
                    reading.ammo_distance, percept.ammo = walk, supply.position
            for index in range(covers.shape[1]):
                cover = covers[row, index]
                free = cover.wait_ticks == 0 and (cover.occupant == NOBODY or soldier.cover == index)
                walk = _walk(eye, cover.position, cover_walks, index, node, rules)
                if free and walk < reading.cover_distance:
                    reading.cover_distance, percept.cover = walk, cover.position


@lean_kernel
def mark_deciding(deciding: Mask, rounds: Array, soldiers: Array) -> None:
    """A fallen friend still decides, since it can crawl and call."""
    for row in range(len(rounds)):
        for agent in range(soldiers.shape[1]):
            soldier = soldiers[row, agent]
            able = soldier.thinks != 0 and (soldier.energy > 0 or soldier.team == FRIEND_TEAM)
            deciding[row, agent] = able and not rounds[row].finished


@lean_kernel
def _sees(soldier: Record, place: complex, edge: float, opaque: Mask, height: Floats) -> bool:
    reach = soldier.sight * soldier.sight_factor
    eye = soldier.position
    return in_cone(eye, soldier.facing, place, reach, edge) and in_view(opaque, height, eye, place)


@lean_kernel
def _walk(start: complex, place: complex, walks: Floats, index: int, node: int, rules: Record) -> float:
    """The graph measures from the middle of a tile, so the straight line is more exact at short distances."""
    straight = length(place - start)
    if walks.shape[1] == 0:
        return straight if straight <= rules.supply_range else FAR
    return max(straight, float(walks[index, node]) - TILE)


@lean_kernel
def _remember(
    soldier: Record, squad: Array, memories: Array, edge: float, opaque: Mask, height: Floats, rules: Record
) -> None:
    for index in range(len(squad)):
        other, memory = squad[index], memories[index]
        fade(memory, DECISION)
        if other.team == soldier.team or other.energy == 0 or other.asleep:
            memory.seconds_left = 0.0
            continue
        seen = _sees(soldier, other.position, edge, opaque, height)
        seen = seen and not concealed(other, soldier.position, rules)
        carries = rules.shots_carry if other.noisy_ticks else rules.steps_carry
        if seen or hears(soldier.position, other.position, carries) or soldier.attacker == index:
            notice(memory, other.position, other.velocity, seen, soldier.memory)
    soldier.attacker = NOBODY
    soldier.target = select_target(memories, soldier.position, soldier.target, rules.target_loyalty)


@lean_kernel
def _sense_enemies(
    agent: int, squad: Array, memories: Array, reading: Record, percept: Record, rules: Record
) -> None:
    soldier = squad[agent]
    reading.enemies_left = reading.danger = 0.0
    middle = 0j
    for index in range(len(squad)):
        memory = memories[index]
        reading.enemies_left += squad[index].team != soldier.team and squad[index].energy > 0
        if memory.seconds_left > 0:
            nearness = max(0.0, 1.0 - length(memory.position - soldier.position) / rules.danger_range)
            danger = nearness * (1.0 if memory.visible else 0.5)
            reading.danger += danger
            middle += memory.position * danger

    reading.enemy_known, reading.enemy_visible, reading.enemy_distance = 0.0, 0.0, FAR
    percept.target = percept.aim = percept.threat = NOWHERE
    percept.target_visible = percept.clear_shot = False
    if soldier.target == NO_TARGET:
        return
    target = memories[soldier.target]
    distance = length(target.position - soldier.position)
    reading.enemy_known, reading.enemy_visible, reading.enemy_distance = 1.0, target.visible, distance
    percept.target, percept.target_visible = target.position, target.visible != 0
    percept.threat = middle * (1.0 / reading.danger) if reading.danger else target.position
    percept.aim = target.position + target.velocity * (target.visible * distance / soldier.bullet_speed)
    percept.clear_shot = target.visible != 0 and distance <= soldier.range
    way = unit(percept.aim - soldier.position)
    for index in range(len(squad)):
        mate = squad[index]
        if percept.clear_shot and index != agent and mate.team == soldier.team and mate.energy > 0:
            offset = mate.position - soldier.position
            gap = touch(offset.real, offset.imag, way.real, way.imag, mate.radius + CLEARANCE)
            percept.clear_shot = gap >= distance or dot(offset, way) < 0


@lean_kernel
def _sense_self(soldier: Record, partner: Record, reading: Record, percept: Record, rules: Record) -> None:
    reading.energy = 100.0 * soldier.energy / soldier.full_energy
    reading.ammo, reading.kills = soldier.ammo, soldier.kills
    reading.weak = reading.energy < soldier.weak_below
    reading.down = soldier.energy == 0
    reading.in_cover = soldier.cover != NOBODY
    reading.partner_distance = length(partner.position - soldier.position)
    reading.partner_energy = 100.0 * partner.energy / partner.full_energy
    reading.attackers_downed = partner.kills_for_partner
    reading.partner_calling = partner.call_ticks > 0
    reading.partner_down = percept.partner_down = partner.energy == 0
    reading.needs_help = calls.needs_help(soldier, partner, rules)
    reading.partner_waited = calls.seconds_waited(partner)
    reading.partner_cheering = partner.cheer_ticks > 0
    least_ammo = min(soldier.ammo / soldier.full_ammo, partner.ammo / partner.full_ammo)
    reading.team_supplied = least_ammo > rules.short_of_ammo
    percept.position, percept.facing, percept.partner = soldier.position, soldier.facing, partner.position
    percept.radius, percept.range, percept.keeps_away = soldier.radius, soldier.range, soldier.keeps_away


@lean_kernel
def _sense_mission(agent: int, squad: Array, state: Record, reading: Record, percept: Record) -> None:
    soldier, outdoors = squad[agent], state.marker != NOWHERE
    reading.outdoors, reading.objective, reading.hidden = outdoors, state.objective, soldier.hidden
    reading.objective_distance = min(length(state.marker - soldier.position), FAR) if outdoors else FAR
    reading.home_distance, reading.clock = length(soldier.home - soldier.position), state.tick * TICK
    percept.objective, percept.home, percept.scent = state.marker, soldier.home, squad[PLAYER].position
    percept.friend, percept.leads = soldier.team == FRIEND_TEAM, agent == PLAYER
    percept.outdoors, percept.tick = outdoors, state.tick
