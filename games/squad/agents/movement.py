"""The skills that move a soldier. Each fills in an INTENT: a place to walk to, a velocity of its own, or both.

`me` is the soldier's percept. The world plans a path if the place needs one, and `commands.py` follows it.
"""

from typing import NamedTuple

from ai import steering
from ai.arrays import Array, Floats, Mask
from ai.kernel import lean_kernel
from ai.navigation import flee_target
from ai.steering.avoidance import COMPASS, openness
from ai.steering.vectors import length, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import lane
from games.squad.agents import skills
from games.squad.records import NOWHERE
from games.squad.rules import TICKS_PER_SECOND
from games.squad.terrain import centre_of, node_at

FLEE_CELLS = 9  # cells that a fleeing soldier looks ahead outdoors
_SEARCH_STREAM, _DODGE_STREAM, _CIRCLE_STREAM, _DRIFT_STREAM, AIM_STREAM = 1, 2, 3, 4, 5


class Ground(NamedTuple):
    """One round's terrain."""

    solid: Mask
    pace: Floats
    search_places: Array  # where to look for things: an arena's floor tiles, or an expedition's caches


@lean_kernel
def move(skill: int, me: Record, intent: Record, ground: Ground, rules: Record) -> None:
    intent.destination, intent.velocity = NOWHERE, 0j
    if skill == skills.HUNT:
        _hunt(me, intent, rules.hunt_to * me.range, ground, rules)
        _avoid_partner(me, intent, rules)
    elif skill == skills.CHARGE:
        _hunt(me, intent, 2 * me.radius, ground, rules)
    elif skill == skills.TAKE_COVER and me.cover:
        _go(intent, me.cover)
        _avoid_partner(me, intent, rules)
    elif skill == skills.TAKE_COVER:
        _escape(me, intent, ground, rules)
    elif skill == skills.DODGE:
        _dodge(me, intent, ground.solid, rules)
        _avoid_partner(me, intent, rules)
    elif skill == skills.ESCAPE:
        _escape(me, intent, ground, rules)
        _avoid_partner(me, intent, rules)
    elif skill == skills.FETCH_AMMO:
        _fetch(me, intent, me.ammo, ground, rules)
    elif skill == skills.FETCH_ENERGY:
        _fetch(me, intent, me.energy, ground, rules)
    elif skill == skills.COLLECT:
        _fetch(me, intent, me.item, ground, rules)
    elif skill == skills.JOIN_PARTNER:
        _approach(intent, me.partner, rules.join_to, 1.0)
    elif skill == skills.REVIVE:
        _approach(intent, me.partner, 2 * me.radius, 1.0)
    elif skill == skills.ADVANCE and me.objective:
        _go(intent, me.objective)
    elif skill == skills.ADVANCE:
        _search(me, intent, ground, rules)
    elif skill == skills.CIRCLE:
        _circle(me, intent, ground, rules)
    elif skill == skills.PATROL:
        _patrol(me, intent, ground.solid, rules)
    elif skill == skills.PROWL:
        _prowl(me, intent, ground.solid, rules)
    elif skill == skills.GO_HOME:
        _approach(intent, me.home, 0.0, rules.trot)
    else:
        _avoid_partner(me, intent, rules)


@lean_kernel
def can_walk_to(place: complex, me: Record, solid: Mask) -> bool:
    offset = place - me.position
    distance = length(offset)
    return bool(distance == 0 or _room(unit(offset), me, solid, distance) >= distance)


@lean_kernel
def _go(intent: Record, place: complex) -> None:
    _approach(intent, place, 0.0, 1.0)


@lean_kernel
def _approach(intent: Record, place: complex, gap: float, pace: float) -> None:
    intent.destination, intent.gap, intent.pace = place, gap, pace


@lean_kernel
def _avoid_partner(me: Record, intent: Record, rules: Record) -> None:
    """Steers away from the partner as well. Only an emotion makes a soldier do this."""
    if me.keeps_away:
        intent.velocity += rules.shun_weight * steering.flee(me.position, me.partner, me.keeps_away)


@lean_kernel
def _hunt(me: Record, intent: Record, gap: float, ground: Ground, rules: Record) -> None:
    if not me.target:
        _search(me, intent, ground, rules)
    elif not me.target_visible or length(me.target - me.position) > gap:
        _go(intent, me.target)
    elif not me.clear_shot:  # a team mate is in the way
        _dodge(me, intent, ground.solid, rules)


@lean_kernel
def _fetch(me: Record, intent: Record, supply: complex, ground: Ground, rules: Record) -> None:
    if supply:
        _go(intent, supply)
        _avoid_partner(me, intent, rules)
    else:
        _search(me, intent, ground, rules)


@lean_kernel
def _search(me: Record, intent: Record, ground: Ground, rules: Record) -> None:
    """Moves a soldier that does not know where to find what it wants."""
    places = ground.search_places
    if not me.outdoors:  # it walks to one random tile after another
        _go(intent, places[int(held_random(me, _SEARCH_STREAM, rules.search_seconds) * len(places))])
        _avoid_partner(me, intent, rules)
    elif not me.friend:
        _patrol(me, intent, ground.solid, rules)
    elif me.leads:
        _go(intent, me.objective)
    elif not me.partner_down:
        _approach(intent, me.partner, max(rules.follow_to, me.keeps_away), 1.0)
    else:  # the ally has nobody to follow, so it searches at the nearest cache
        nearest = places[0]
        for index in range(len(places)):
            if length(places[index] - me.position) < length(nearest - me.position):
                nearest = places[index]
        _go(intent, nearest)


@lean_kernel
def _patrol(me: Record, intent: Record, solid: Mask, rules: Record) -> None:
    """Strolls to one spot after another that it can see from its home."""
    angle, home = 360 * held_random(me, _SEARCH_STREAM, rules.search_seconds), me.home
    way = complex(maths.cos(angle), maths.sin(angle))
    room = lane(solid, home.real, home.imag, way.real, way.imag, me.radius, rules.patrol_radius)
    spot = home + way * max(room - 2 * me.radius, 0.0)
    _approach(intent, spot, 3 * me.radius, rules.stroll)  # a mate may stand on it


@lean_kernel
def _prowl(me: Record, intent: Record, solid: Mask, rules: Record) -> None:
    """Follows the player's scent from afar. The scent is lost close by, so that tall grass still hides."""
    in_territory = length(me.scent - me.home) < rules.scent_to
    if not in_territory or held_random(me, _DRIFT_STREAM, rules.search_seconds) >= rules.drift:
        _patrol(me, intent, solid, rules)
    elif length(me.scent - me.position) > rules.scent_from:
        _approach(intent, me.scent, 0.0, rules.stroll)


@lean_kernel
def _circle(me: Record, intent: Record, ground: Ground, rules: Record) -> None:
    distance = length(me.target - me.position)
    if not me.target_visible or distance > 2 * rules.circle_at:
        _hunt(me, intent, rules.circle_at, ground, rules)
        return
    turn = 1.0 if held_random(me, _CIRCLE_STREAM, rules.search_seconds) < 0.5 else -1.0
    desired = unit(me.target - me.position) * complex(2 * (distance / rules.circle_at - 1), turn)
    has_room = _room(unit(desired), me, ground.solid, 3 * me.radius) >= 3 * me.radius
    intent.velocity = unit(desired) if has_room else _clearest(me, desired, ground.solid, rules)


@lean_kernel
def _dodge(me: Record, intent: Record, solid: Mask, rules: Record) -> None:
    side = (unit(me.target - me.position) if me.target else me.facing) * 1j
    if held_random(me, _DODGE_STREAM, rules.dodge_seconds) < 0.5:
        side = -side
    if _room(side, me, solid, 2 * me.radius) >= 2 * me.radius:
        intent.velocity = side
    elif not me.outdoors:  # among trees, turning back would only make it shake
        intent.velocity = -side


@lean_kernel
def _escape(me: Record, intent: Record, ground: Ground, rules: Record) -> None:
    solid = ground.solid
    if me.threat and me.outdoors:  # a forest is full of dead ends, so it plans its flight
        node = flee_target(ground.pace, node_at(solid, me.position), node_at(solid, me.threat), FLEE_CELLS)
        _go(intent, centre_of(solid, node))
    elif me.threat:
        intent.velocity = _clearest(me, unit(me.position - me.threat), solid, rules)


@lean_kernel
def _clearest(me: Record, desired: complex, solid: Mask, rules: Record) -> complex:
    """Works like `steering.most_open`, to which a kernel cannot pass a function."""
    best, best_openness = 0j, -1.0
    for way in COMPASS:
        score = openness(way, desired, _room(way, me, solid, rules.escape_room))
        if score > best_openness:
            best, best_openness = way, score
    return best


@lean_kernel
def _room(way: complex, me: Record, solid: Mask, limit: float) -> float:
    """Measures how far the soldier can walk in this direction."""
    return lane(solid, me.position.real, me.position.imag, way.real, way.imag, me.radius, limit)


@lean_kernel
def held_random(me: Record, purpose: int, seconds: float) -> float:
    """Returns a random number that stays the same for `seconds`, so a skill keeps a choice with no memory."""
    return maths.uniform(me.key, purpose, int(me.tick / (seconds * TICKS_PER_SECOND)))
