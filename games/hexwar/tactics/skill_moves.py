"""The move that each skill would make for a region. Skills choose where; brains choose what and when."""

from typing import TypeAlias

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import lean_kernel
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
from games.hexwar.regions import count_friends, is_neck, is_overgrown, joins
from games.hexwar.tactics.survey import Survey, guarded_only_by

Move: TypeAlias = tuple[int, int, int]  # action, source, target

NO_MOVE = (NEXT_REGION, 0, 0)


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
    strength, strongest = rulebook[0].strength, top_rank(units, KING)
    if strongest == EMPTY:
        return NO_MOVE
    target = best_target(hexes, neighbours, rulebook, region, targets, strength[strongest], hostile)
    for rank in range(SOLDIER, KING + 1):
        if target != NOBODY and units[rank] != NOBODY and strength[rank] > hexes[target].defence:
            return MOVE, units[rank], target
    return NO_MOVE


@lean_kernel
def _overgrowth(hexes: Array, own: Ints) -> int:
    for at in own:
        if is_overgrown(hexes[at].piece):
            return int(at)
    return NOBODY


@lean_kernel
def recruit(hexes: Array, neighbours: Ints, rulebook: Array, region: int, survey: Survey) -> Move:
    """A region with no room at home puts its soldier straight onto a tree or a neighbour's hex."""
    rules, (at, _) = rulebook[0], survey.post
    if hexes[region].money < rules.cost[SOLDIER]:
        return NO_MOVE
    if at == NOBODY:
        at = _overgrowth(hexes, survey.own)
    if at == NOBODY:
        at = best_target(hexes, neighbours, rulebook, region, survey.targets, rules.strength[SOLDIER], False)
    return NO_MOVE if at == NOBODY else (BUY_SOLDIER, region, at)


@lean_kernel
def upgrade(hexes: Array, rulebook: Array, region: int, units: Ints) -> Move:
    rank = top_rank(units, KNIGHT)
    if rank == EMPTY or hexes[region].money < price(UPGRADE, rank, rulebook):
        return NO_MOVE
    return UPGRADE, units[rank], units[rank]


@lean_kernel
def partner_of(hexes: Array, own: Ints, unit: int) -> int:
    """Finds another ready unit of the same rank among the hexes `own`, or NOBODY."""
    for at in own:
        if hexes[at].ready and hexes[at].piece == hexes[unit].piece and at != unit:
            return int(at)
    return NOBODY


@lean_kernel
def merge(hexes: Array, own: Ints, units: Ints) -> Move:
    for rank in range(KNIGHT, EMPTY, -1):
        partner = NOBODY if units[rank] == NOBODY else partner_of(hexes, own, units[rank])
        if partner != NOBODY:
            return MOVE, units[rank], partner
    return NO_MOVE


@lean_kernel
def fortify(hexes: Array, rulebook: Array, region: int, site: tuple[int, int]) -> Move:
    at, cover = site
    return (BUY_TOWER, region, at) if cover and hexes[region].money >= rulebook[0].cost[TOWER] else NO_MOVE


@lean_kernel
def clear(hexes: Array, own: Ints, units: Ints) -> Move:
    for unit in units:
        if unit != NOBODY:
            at = _overgrowth(hexes, own)
            return NO_MOVE if at == NOBODY else (MOVE, unit, at)
    return NO_MOVE


@lean_kernel
def guard(hexes: Array, neighbours: Ints, rulebook: Array, units: Ints, post: tuple[int, int]) -> Move:
    """Moves a unit only if more hexes gain a guard than lose one, so that units never walk to and fro."""
    at, cover = post
    for unit in units:
        if unit != NOBODY and cover and cover > guarded_only_by(hexes, neighbours, rulebook, unit):
            return MOVE, unit, at
    return NO_MOVE
