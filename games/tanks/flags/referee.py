"""The rules of capture the flag, applied after each tick of the duel's physics.

As in the physics, each phase is done for both teams before the next begins, so that neither gains by its number.
"""

import math

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import clamp, length
from games.engine.kernels.records import Record
from games.engine.world import FORFEIT
from games.tanks.flags.records import AT_HOME, CAPTURED, CARRIED, DROPPED, LOST, NO_NEWS, RETURNED, TAKEN
from games.tanks.physics import play_tick, plot_courses
from games.tanks.records import NOBODY
from games.tanks.rules import TICK, TICKS_PER_DECISION, TICKS_PER_SECOND


@lean_kernel
def step(
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    flags: Array,
    players: Array,
    commands: Ints,
    solid: Mask,
    rulebook: Array,
    flag_rulebook: Array,
    ticks: int,
    courses: Floats,
) -> None:
    """Is `physics.step` with flags. The ticks must not go past a decision."""
    rules, flag_rules, count = rulebook[0], flag_rulebook[0], tanks.shape[1]
    plot_courses(courses[0], courses[1], courses[2], rounds, tanks, commands, ticks, rules)
    first = 0
    for row in range(len(rounds)):
        if rounds[row].finished:
            continue
        for tick in range(ticks):
            column = first + tick * count
            play_tick(tanks[row], shells[row], kits[row], commands[row], courses, column, solid, rules)
            rounds[row].tick += 1
            _move_flags(flags[row], tanks[row], players[row], rules, flag_rules)
            _capture(flags[row], players[row], flag_rules)
            _repair(flags[row], tanks[row], rules, flag_rules)
            _respawn(tanks[row], players[row], rounds[row].tick, rules, flag_rules)
            _check_end(rounds[row], flags[row], tanks[row], commands[row], rules, flag_rules)
            if rounds[row].finished:
                break
        first += ticks * count


@inline_kernel
def _move_flags(flags: Array, tanks: Array, players: Array, rules: Record, flag_rules: Record) -> None:
    for team, flag in enumerate(flags):
        flag.news, flag.news_by = NO_NEWS, NOBODY
        if flag.state == CARRIED:
            _carry(flag, tanks[flag.carrier], rules, flag_rules)
            continue
        flag.wait_ticks = max(flag.wait_ticks - 1, 0)
        toucher = _toucher(flag, team, tanks, flag_rules)
        if toucher != NOBODY and tanks[toucher].team != team:
            flag.state, flag.carrier, flag.wait_ticks = CARRIED, toucher, 0
            flag.news, flag.news_by = TAKEN, toucher
            players[toucher].pickups += 1
        elif toucher != NOBODY:
            _send_home(flag, RETURNED, toucher)
            players[toucher].recoveries += 1
        elif flag.state == DROPPED and not flag.wait_ticks:
            _send_home(flag, RETURNED, NOBODY)


@inline_kernel
def _carry(flag: Record, carrier: Record, rules: Record, flag_rules: Record) -> None:
    flag.x, flag.y = carrier.x, carrier.y
    limit = max(flag_rules.carrier_speed - rules.acceleration * TICK, 0.0)  # the next tick adds that again
    carrier.speed = clamp(carrier.speed, -limit, limit)
    if carrier.health <= 0:
        flag.news, flag.news_by = LOST, flag.carrier
        flag.state, flag.carrier = DROPPED, NOBODY
        flag.wait_ticks = math.ceil(flag_rules.flag_return * TICKS_PER_SECOND)


@inline_kernel
def _toucher(flag: Record, team: int, tanks: Array, flag_rules: Record) -> int:
    """Finds the nearest tank within reach that can do something with the flag."""
    best, best_gap = NOBODY, flag_rules.flag_reach
    for i, tank in enumerate(tanks):
        if tank.health > 0 and (tank.team != team or flag.state == DROPPED):
            gap = length(tank.x - flag.x, tank.y - flag.y)
            if gap < best_gap:
                best, best_gap = i, gap
    return best


@inline_kernel
def _send_home(flag: Record, news: int, by: int) -> None:
    flag.x, flag.y, flag.wait_ticks = flag.home_x, flag.home_y, 0
    flag.state, flag.carrier, flag.news, flag.news_by = AT_HOME, NOBODY, news, by


@inline_kernel
def _in_base(thing: Record, flag: Record, flag_rules: Record) -> bool:
    inside: bool = length(thing.x - flag.home_x, thing.y - flag.home_y) < flag_rules.base_radius
    return inside


@inline_kernel
def _capture(flags: Array, players: Array, flag_rules: Record) -> None:
    for team, own in enumerate(flags):
        theirs = flags[1 - team]
        allowed = own.state == AT_HOME or not flag_rules.needs_own_flag
        if theirs.state == CARRIED and allowed and _in_base(theirs, own, flag_rules):
            own.captures += 1
            players[theirs.carrier].captures += 1
            _send_home(theirs, CAPTURED, theirs.carrier)


@inline_kernel
def _repair(flags: Array, tanks: Array, rules: Record, flag_rules: Record) -> None:
    """A carrier is not repaired, or two that wait at home for their own flags would wait for ever."""
    for i, tank in enumerate(tanks):
        is_free = flags[1 - tank.team].carrier != i
        if 0 < tank.health < rules.health and is_free and _in_base(tank, flags[tank.team], flag_rules):
            tank.health = min(tank.health + flag_rules.base_repair * TICK, rules.health)


@inline_kernel
def _respawn(tanks: Array, players: Array, tick: int, rules: Record, flag_rules: Record) -> None:
    """A tank comes back just before a decision, so it never drives on the commands of its last life."""
    for i, tank in enumerate(tanks):
        player = players[i]
        if tank.health > 0:
            continue
        if tank.hurt > 0:
            player.deaths += 1
            player.wait_ticks = math.ceil(flag_rules.respawn * TICKS_PER_SECOND)
            if tank.hurt_by != NOBODY and tanks[tank.hurt_by].team != tank.team:
                players[tank.hurt_by].kills += 1
            continue
        player.wait_ticks = max(player.wait_ticks - 1, 0)
        if not player.wait_ticks and tick % TICKS_PER_DECISION == 0:
            tank.x, tank.y, tank.health, player.born = player.spawn_x, player.spawn_y, rules.health, tick
            tank.heading = tank.turret = player.spawn_heading
            tank.speed = tank.turning = tank.push_x = tank.push_y = 0.0


@inline_kernel
def _check_end(
    state: Record, flags: Array, tanks: Array, commands: Ints, rules: Record, flag_rules: Record
) -> None:
    first_forfeits = second_forfeits = False
    for i, tank in enumerate(tanks):
        if commands[i, 0] == FORFEIT:
            first_forfeits |= tank.team == 0
            second_forfeits |= tank.team == 1
    lead = flags[0].captures - flags[1].captures
    enough = max(flags[0].captures, flags[1].captures) >= flag_rules.captures_to_win
    if first_forfeits or second_forfeits:
        lead = int(second_forfeits) - int(first_forfeits)
    elif not enough and state.tick < round(rules.round_seconds * TICKS_PER_SECOND):
        return
    state.finished, state.winner = True, 0 if lead > 0 else 1 if lead < 0 else NOBODY
