"""Advances the fight by one tick, and moves the soldiers."""

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering import steering_force
from ai.steering.vectors import dot, length, truncate, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, blocked, push_out
from games.engine.world import FORFEIT
from games.squad import calls, combat, records, support
from games.squad.records import ENEMY_TEAM, FULL, NOBODY
from games.squad.rules import ALLY, PLAYER, TICK
from games.squad.sight import may_be_within
from games.squad.terrain import Grids

PUSH_FADE = 8.0  # the share of a push that is lost each second
MAX_STEP = 0.5  # metres in a tick: less than any radius, so that nobody tunnels into a wall
SQUEEZE = 0.1 + 0.04j  # team mates part gently and a little sideways, so they can pass in a doorway
SIDESTEP = 0.15j  # this is added where the rules have `slip`
HEAD_ON = 0.9  # the cosine of the widest angle that counts as walking straight at something
GATE_STREAM = 100  # above the shots' streams, which are numbered by agent and pellet


@lean_kernel
def step(
    rounds: Array,
    soldiers: Array,
    bullets: Array,
    bullets_used: Ints,
    supplies: Array,
    covers: Array,
    commands: Ints,
    keys: Array,
    gates: Array,
    grids: Grids,
    rule_array: Array,
) -> None:
    """Advances every unfinished round by one tick. If there are no `gates`, a fallen enemy stays down."""
    rules = rule_array[0]
    for row in range(len(rounds)):
        state, squad, orders = rounds[row], soldiers[row], commands[row]
        if state.finished:
            continue
        state.tick += 1
        solid, opaque = grids.solid[row], grids.opaque[row]
        boost = 1.0 + rules.escalation * state.tick * TICK / 60.0
        for agent in range(len(squad)):
            _begin_tick(squad[agent])
        support.restock(supplies[row])
        for agent in range(len(squad)):
            soldier, command = squad[agent], orders[agent]
            if soldier.team == ENEMY_TEAM and soldier.energy == 0:
                if len(gates) and soldier.down_ticks * TICK >= rules.enemy_respawn:
                    gate = _far_gate(squad, gates, maths.uniform(keys[row], GATE_STREAM + agent, state.tick))
                    spawn(soldier, gate, squad[PLAYER].position)
                continue
            if soldier.energy > 0:
                recovery = soldier.regain + soldier.heals * (soldier.target == NOBODY)
                soldier.energy = min(soldier.energy + recovery * TICK, soldier.full_energy)
            if soldier.asleep:
                continue
            tile = row, int(soldier.position.imag / TILE), int(soldier.position.real / TILE)
            fighting = soldier.reload_ticks > 0 or soldier.strike_ticks > 0 or soldier.windup_ticks > 0
            soldier.hidden = grids.hides[tile] and not fighting
            _move(soldier, command, squad, solid, grids.pace[tile], rules)
            support.signal(soldier, command, rules)
            if soldier.energy > 0:
                trigger = command[records.SHOOT] != 0
                combat.shoot(agent, soldier, trigger, bullets[row, agent], keys[row], state.tick)
                if command[records.STRIKE]:
                    combat.strike(agent, squad, boost, opaque, rules)
                if command[records.USE]:
                    support.pick_up(agent, squad, supplies[row], opaque, rules)
        support.use_cover(squad, covers[row], rules)
        combat.move_bullets(bullets[row], bullets_used[row], squad, boost, opaque, rules)
        for friend in (PLAYER, ALLY):
            helping = orders[1 - friend, records.USE] != 0
            support.help_friend(squad[friend], squad[1 - friend], helping, opaque, rules)
            calls.follow_plea(friend, squad, rules)

        lost = squad[PLAYER].energy == 0 and (squad[ALLY].energy == 0 or orders[PLAYER, records.GIVE_UP] != 0)
        won = state.tick == state.last_tick
        for agent in range(len(squad)):
            if orders[agent, 0] == FORFEIT:
                won |= squad[agent].team == ENEMY_TEAM
                lost |= squad[agent].team != ENEMY_TEAM
        state.survived = won and not lost
        state.finished = lost or state.survived != 0


@lean_kernel
def _begin_tick(soldier: Record) -> None:
    soldier.fired = soldier.struck = soldier.fell = soldier.rose = 0
    soldier.called = soldier.cheered = soldier.clicked = 0
    soldier.hurt = 0.0
    soldier.reload_ticks = max(soldier.reload_ticks - 1, 0)
    soldier.strike_ticks = max(soldier.strike_ticks - 1, 0)
    soldier.call_ticks = max(soldier.call_ticks - 1, 0)
    soldier.cheer_ticks = max(soldier.cheer_ticks - 1, 0)
    soldier.hit_ticks = max(soldier.hit_ticks - 1, 0)
    soldier.return_fire_ticks = max(soldier.return_fire_ticks - 1, 0)
    soldier.defended_ticks = max(soldier.defended_ticks - 1, 0)
    soldier.noisy_ticks = max(soldier.noisy_ticks - 1, 0)
    soldier.down_ticks = soldier.down_ticks + 1 if soldier.energy == 0 else 0


@lean_kernel
def _move(soldier: Record, command: Ints, squad: Array, solid: Mask, pace: float, rules: Record) -> None:
    stick = truncate(complex(command[records.MOVE_X] / FULL, command[records.MOVE_Y] / FULL), 1.0)
    running = soldier.speed * soldier.speed_factor * soldier.haste * pace
    top_speed = running if soldier.energy > 0 else rules.crawl_speed
    soldier.velocity += steering_force(stick * top_speed, soldier.velocity, rules.acceleration * TICK)
    shift = (soldier.velocity + soldier.push) * TICK
    soldier.push *= 1.0 - PUSH_FADE * TICK
    for index in range(len(squad)):
        other = squad[index]
        if other.energy == 0 or other.asleep or soldier.energy == 0:
            continue
        apart = soldier.position - other.position  # zero for the soldier itself
        reach = soldier.radius + other.radius
        overlap = reach - length(apart) if may_be_within(apart, reach) else 0.0
        if overlap > 0:
            parting = SQUEEZE + SIDESTEP * rules.slip if other.team == soldier.team else 0.5
            shift += unit(apart) * overlap * parting
    place = soldier.position + truncate(shift, MAX_STEP)
    x, y = push_out(solid, place.real, place.imag, soldier.radius)
    if rules.slip:
        place = complex(x, y) + rules.slip * _way_round(solid, complex(x, y), place - complex(x, y), stick)
        x, y = push_out(solid, place.real, place.imag, soldier.radius)
    soldier.position = complex(x, y)

    aim = unit(complex(float(command[records.AIM_X]), float(command[records.AIM_Y])))
    if aim != 0 and aim != soldier.facing:
        most = soldier.turn_rate * TICK
        turn = complex(maths.cos(most), maths.sin(most))
        if dot(aim, soldier.facing) < turn.real:
            aim = unit(soldier.facing * (turn if dot(aim, soldier.facing * 1j) > 0 else turn.conjugate()))
        soldier.facing = aim


@lean_kernel
def _way_round(solid: Mask, position: complex, lost: complex, stick: complex) -> complex:
    """Turns a step that was `lost` against a tile's side towards an open corner, as if the tile were round."""
    into = unit(lost)
    if lost.real * lost.imag != 0 or dot(unit(stick), into) < HEAD_ON:
        return 0j
    off_centre = complex(position.real % TILE, position.imag % TILE) - (0.5 + 0.5j) * TILE
    nearer = 1j if dot(off_centre + TILE * stick, into * 1j) >= 0 else -1j
    for turn in (nearer, -nearer):
        beside = position + into * turn * TILE
        past = beside + into * TILE
        if not blocked(solid, beside.real, beside.imag) and not blocked(solid, past.real, past.imag):
            return lost * turn
    return 0j


@lean_kernel
def _far_gate(squad: Array, gates: Array, sample: float) -> complex:
    """Picks a gate far from the friends, though not always the furthest."""
    best, chosen, favourite = -1.0, 0j, int(sample * len(gates))
    for index in range(len(gates)):
        gate = gates[index]
        gap = min(length(gate - squad[PLAYER].position), length(gate - squad[ALLY].position))
        merit = gap * (2.0 if index == favourite else 1.0)
        if merit > best:
            best, chosen = merit, gate
    return chosen


@lean_kernel
def spawn(enemy: Record, place: complex, looking_at: complex) -> None:
    enemy.position, enemy.facing = place, unit(looking_at - place + 0.001)
    enemy.velocity = enemy.push = 0j
    enemy.energy, enemy.ammo, enemy.rose = enemy.full_energy, enemy.full_ammo, 1
