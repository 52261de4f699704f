"""The move that each skill would make for a region. Skills choose where; brains choose what and when."""

from typing import TypeAlias

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar.moves import price
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    EMPTY,
    KING,
    KNIGHT,
    MOVE,
    NEXT_REGION,
    NOBODY,
    SOLDIER,
    TOWER,
    UPGRADE,
)
from games.hexwar.regions import count_friends, is_overgrown, on_front, touches

Move: TypeAlias = tuple[int, int, int]  # action, source, target

NO_MOVE = (NEXT_REGION, 0, 0)


@kernel
def spare_units(hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> Ints:
    """Finds, for each rank, the ready unit that is least needed where it stands, or NOBODY."""
    units, least = np.full(KING + 1, NOBODY), np.zeros(KING + 1, np.int64)
    for at in range(len(hexes)):
        if hexes[at].region == region and hexes[at].ready:
            rank, missed = hexes[at].piece, _guarded_only_by(hexes, neighbours, rulebook, at)
            if units[rank] == NOBODY or missed < least[rank]:
                units[rank], least[rank] = at, missed
    return units


@lean_kernel
def _guarded_only_by(hexes: Array, neighbours: Ints, rulebook: Array, post: int) -> int:
    """Counts the front hexes that only the piece on `post` guards."""
    strength, count = rulebook[0].strength, 0
    for side in range(-1, 6):
        at = post if side < 0 else neighbours[post, side]
        if at == NOBODY or hexes[at].region != hexes[post].region or not on_front(hexes, neighbours, at):
            continue
        guards = int(strength[hexes[at].piece] >= strength[SOLDIER])
        for other in neighbours[at]:
            if other != NOBODY and hexes[other].region == hexes[at].region:
                guards += strength[hexes[other].piece] >= strength[SOLDIER]
        count += guards == 1
    return count


@kernel
def best_post(hexes: Array, neighbours: Ints, region: int, strength: int) -> tuple[int, int]:
    """Finds the empty hex beside the most front hexes with a defence below `strength`, and counts those."""
    cover = np.zeros(len(hexes), np.int64)
    for at in range(len(hexes)):
        if hexes[at].region == region and hexes[at].defence < strength and on_front(hexes, neighbours, at):
            cover[at] += 1
            for other in neighbours[at]:
                if other != NOBODY:
                    cover[other] += 1
    best, most = NOBODY, 0
    for at in range(len(hexes)):
        if hexes[at].region == region and hexes[at].piece == EMPTY and (best == NOBODY or cover[at] > most):
            best, most = at, cover[at]
    return best, most


@kernel
def frontier(hexes: Array, neighbours: Ints, region: int) -> Ints:
    """Lists the hexes of other owners that touch a region."""
    found, count = np.zeros(len(hexes), np.int64), 0
    for at in range(len(hexes)):
        if hexes[at].owner != hexes[region].owner and touches(hexes, neighbours, at, region):
            found[count] = at
            count += 1
    return found[:count]


@lean_kernel
def best_target(
    hexes: Array, neighbours: Ints, rulebook: Array, region: int, targets: Ints, strength: int, hostile: bool
) -> int:
    """Picks a hex that `strength` can take. If `hostile` it aims to harm a region, and otherwise to grow safely."""
    rules, best, most = rulebook[0], NOBODY, -np.inf
    for at in targets:
        place = hexes[at]
        if place.defence >= strength or (hostile and place.region == NOBODY):
            continue
        power = 0 if place.region == NOBODY else hexes[place.region].power
        daring = power / (power + hexes[region].power)
        merit = rules.join * joins(hexes, neighbours, region, at)
        if hostile:
            merit += rules.loot * (rules.cost[place.piece] + place.money + place.defence)
            merit += rules.bold * daring + rules.cut * is_neck(hexes, neighbours, at)
        else:
            merit += rules.compact * count_friends(hexes, neighbours, at, hexes[region].owner)
            merit -= rules.timid * daring
        if merit > most:
            best, most = at, merit
    return best


@lean_kernel
def joins(hexes: Array, neighbours: Ints, region: int, at: int) -> bool:
    """Tells whether taking a hex would link the region to other land of its owner."""
    found = False
    for other in neighbours[at]:
        found |= (
            other != NOBODY and hexes[other].owner == hexes[region].owner and hexes[other].region != region
        )
    return found


@lean_kernel
def is_neck(hexes: Array, neighbours: Ints, at: int) -> bool:
    """A hex is a neck if its owner's hexes around it form more than one group, so that its loss may cut them."""
    beginnings, was_own = 0, True
    for side in range(7):
        other = neighbours[at, side % 6]
        is_own = other != NOBODY and hexes[other].owner == hexes[at].owner
        beginnings += is_own and not was_own
        was_own = is_own
    return beginnings > 1


@lean_kernel
def top_rank(units: Ints, highest: int) -> int:
    """Returns the best rank in `units` that is not above `highest`, or EMPTY if there is none."""
    rank = highest
    while rank != EMPTY and units[rank] == NOBODY:
        rank -= 1
    return rank


@lean_kernel
def conquer(
    hexes: Array, neighbours: Ints, rulebook: Array, region: int, targets: Ints, units: Ints, hostile: bool
) -> Move:
    """Sends the weakest unit that will do."""
    strength = rulebook[0].strength
    target = best_target(
        hexes, neighbours, rulebook, region, targets, strength[top_rank(units, KING)], hostile
    )
    for rank in range(SOLDIER, KING + 1):
        if target != NOBODY and units[rank] != NOBODY and strength[rank] > hexes[target].defence:
            return MOVE, units[rank], target
    return NO_MOVE


@lean_kernel
def _overgrowth(hexes: Array, region: int) -> int:
    for at in range(len(hexes)):
        if hexes[at].region == region and is_overgrown(hexes[at].piece):
            return at
    return NOBODY


@kernel
def recruit(hexes: Array, neighbours: Ints, rulebook: Array, region: int, targets: Ints) -> Move:
    """A region with no room at home puts its soldier straight onto a tree or a neighbour's hex."""
    rules = rulebook[0]
    if hexes[region].money < rules.cost[SOLDIER]:
        return NO_MOVE
    at, _ = best_post(hexes, neighbours, region, rules.strength[SOLDIER])
    if at == NOBODY:
        at = _overgrowth(hexes, region)
    if at == NOBODY:
        at = best_target(hexes, neighbours, rulebook, region, targets, rules.strength[SOLDIER], False)
    return NO_MOVE if at == NOBODY else (BUY_SOLDIER, region, at)


@lean_kernel
def upgrade(hexes: Array, rulebook: Array, region: int, units: Ints) -> Move:
    rank = top_rank(units, KNIGHT)
    if rank == EMPTY or hexes[region].money < price(UPGRADE, rank, rulebook):
        return NO_MOVE
    return UPGRADE, units[rank], units[rank]


@lean_kernel
def merge(hexes: Array, region: int, units: Ints) -> Move:
    for rank in (KNIGHT, SOLDIER):
        for at in range(len(hexes)):
            if (
                hexes[at].region == region
                and hexes[at].ready
                and hexes[at].piece == rank
                and at != units[rank]
            ):
                return MOVE, units[rank], at
    return NO_MOVE


@kernel
def fortify(hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> Move:
    at, cover = best_post(hexes, neighbours, region, rulebook[0].strength[TOWER])
    able = cover > 0 and hexes[region].money >= rulebook[0].cost[TOWER]
    return (BUY_TOWER, region, at) if able else NO_MOVE


@lean_kernel
def clear(hexes: Array, region: int, units: Ints) -> Move:
    at = _overgrowth(hexes, region)
    for unit in units:
        if at != NOBODY and unit != NOBODY:
            return MOVE, unit, at
    return NO_MOVE


@kernel
def guard(hexes: Array, neighbours: Ints, rulebook: Array, region: int, units: Ints) -> Move:
    """Moves a unit only if more hexes gain a guard than lose one, so that units never walk to and fro."""
    at, cover = best_post(hexes, neighbours, region, rulebook[0].strength[SOLDIER])
    for unit in units:
        if unit != NOBODY and cover > _guarded_only_by(hexes, neighbours, rulebook, unit):
            return MOVE, unit, at
    return NO_MOVE
