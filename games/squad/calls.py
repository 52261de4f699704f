"""Calls for help between the two friends.

A call from a friend who is down or in danger opens a *plea*, and gives the partner some seconds to answer.
The plea is answered, or it lapses because the danger has passed, or it is ignored. Its clock stops while
the partner is pinned down, so only a partner who was free to help can ignore one.
"""

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, unit
from games.engine.kernels.records import Record
from games.squad.combat import ticks
from games.squad.records import NOBODY
from games.squad.rules import ALLY, TICK

# The states of a plea. OVERDUE is an ignored plea of a friend who is still down.
NO_PLEA, WAITING, OVERDUE, ANSWERED, LAPSED, IGNORED = range(6)
HURT, OUTNUMBERED, NO_AMMO, DOWN = range(4)  # the reasons for one
ON_THE_WAY = 0.3  # a partner who comes nearer at this share of its top speed may arrive late
LEAD = 2.0  # metres; to have come, the partner must have closed this much more of the gap than the caller


@lean_kernel
def needs_help(friend: Record, partner: Record, rules: Record) -> bool:
    """A call is worth making if the friend is hurt, under attack and alone, and has not called lately."""
    hurt = 0 < 100 * friend.energy < rules.call_below * friend.full_energy or friend.ammo == 0
    alone = partner.energy > 0 and length(partner.position - friend.position) > rules.near
    rested = friend.plea == NO_PLEA or (friend.plea != WAITING and friend.plea_age >= ticks(rules.call_rest))
    attacked = friend.hit_ticks > 0 and friend.threat > rules.call_threat and friend.defended_ticks == 0
    return bool(hurt and attacked and alone and rested and not friend.silent)


@lean_kernel
def follow_plea(agent: int, squad: Array, rules: Record) -> None:
    """Moves one friend's plea on by a tick. It runs after the fighting and the reviving."""
    friend = squad[agent]
    partner = squad[friend.partner]
    attacker, attackers, friend.threat = _attackers(agent, squad)
    close_by = attackers > 0 and length(squad[attacker].position - friend.position) <= rules.pinned_within
    friend.pinned = friend.energy > 0 and (friend.hit_ticks > 0 or friend.return_fire_ticks > 0 or close_by)
    friend.calm_ticks = 0 if attackers else friend.calm_ticks + 1
    friend.plea_age += 1
    apart = length(partner.position - friend.position) > rules.near

    is_open = friend.plea == WAITING or friend.plea == OVERDUE
    in_need = friend.energy == 0 or (apart and attackers > 0)
    if friend.fell or (friend.called and in_need and not is_open):  # a fall always starts a new clock
        _open(friend, rules)
    elif not is_open:
        return

    friend.plea_about = attacker if friend.energy > 0 else NOBODY
    friend.plea_reason = _reason(friend, attackers)
    towards_friend = unit(friend.position - partner.position)
    friend.plea_lead += dot(partner.velocity + friend.velocity, towards_friend) * TICK
    has_come = not apart and friend.plea_lead > LEAD
    excused = partner.pinned or partner.energy == 0 or friend.revive_ticks > 0
    if friend.rose or (friend.energy > 0 and (friend.defended_ticks > 0 or has_come)):
        friend.pleas_answered += friend.plea == WAITING
        _close(agent, friend, ANSWERED)
    elif friend.energy > 0 and friend.calm_ticks >= ticks(rules.call_lapses):
        _close(agent, friend, LAPSED)
    elif friend.plea == WAITING and not excused:
        friend.plea_ticks = max(friend.plea_ticks - 1, 0)
        on_the_way = dot(partner.velocity, towards_friend) > ON_THE_WAY * partner.speed
        if friend.plea_ticks == 0 and in_need and not on_the_way:
            friend.pleas_ignored += 1
            _close(agent, friend, IGNORED if friend.energy > 0 else OVERDUE)
    friend.overdue = friend.plea == OVERDUE and not excused
    if friend.plea == WAITING and not friend.silent:
        friend.call_ticks = max(friend.call_ticks, 2)  # the signal lasts as long as the plea


@lean_kernel
def _attackers(agent: int, squad: Array) -> tuple[int, int, float]:
    """Returns the nearest of the opponents that are after a friend, their number, and their energy."""
    nearest, nearest_gap, count, energy = NOBODY, 0.0, 0, 0.0
    for index in range(ALLY + 1, len(squad)):
        enemy = squad[index]
        if enemy.energy > 0 and enemy.target == agent:
            gap = length(enemy.position - squad[agent].position)
            count, energy = count + 1, energy + enemy.energy
            if nearest == NOBODY or gap < nearest_gap:
                nearest, nearest_gap = index, gap
    return nearest, count, energy


@lean_kernel
def _reason(friend: Record, attackers: int) -> int:
    if friend.energy == 0:
        return DOWN
    if friend.ammo == 0:
        return NO_AMMO
    return OUTNUMBERED if attackers > 1 else HURT


@lean_kernel
def _open(friend: Record, rules: Record) -> None:
    friend.plea, friend.plea_ticks, friend.plea_age = WAITING, ticks(rules.answer_seconds), 0
    friend.plea_lead = 0.0


@lean_kernel
def _close(agent: int, friend: Record, state: int) -> None:
    """The ally's signal ends with its plea. A person's goes on, since they may still want company."""
    friend.plea, friend.plea_age, friend.plea_about = state, 0, NOBODY
    if agent == ALLY:
        friend.call_ticks = 0


@lean_kernel
def seconds_waited(friend: Record) -> float:
    """Says for how long a friend has been down, or has had a plea open."""
    return float(max(friend.down_ticks, friend.plea_age if friend.plea == WAITING else 0) * TICK)
