"""Regions: which hexes form one, where its capital stands, and what it earns and guards."""

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, KING, NOBODY, SOLDIER, TREE


@lean_kernel
def is_unit(piece: int) -> bool:
    return SOLDIER <= piece <= KING


@lean_kernel
def is_overgrown(piece: int) -> bool:
    return piece in (GRAVE, TREE)


@lean_kernel
def touches(hexes: Array, neighbours: Ints, at: int, region: int) -> bool:
    found = False
    for side in range(6):
        found |= neighbours[at, side] != NOBODY and hexes[neighbours[at, side]].region == region
    return found


@lean_kernel
def count_friends(hexes: Array, neighbours: Ints, at: int, owner: int) -> int:
    """Counts the neighbours of a hex that `owner` holds."""
    count = 0
    for side in range(6):
        count += neighbours[at, side] != NOBODY and hexes[neighbours[at, side]].owner == owner
    return count


@lean_kernel
def on_front(hexes: Array, neighbours: Ints, at: int) -> bool:
    """A hex is on the front if it touches an enemy region. A lone enemy hex is no threat."""
    for side in range(6):
        other = neighbours[at, side]
        if other != NOBODY and hexes[other].region != NOBODY and hexes[other].owner != hexes[at].owner:
            return True
    return False


@lean_kernel
def update_totals(hexes: Array, neighbours: Ints, rulebook: Array) -> None:
    """Brings each hex's defence and each region's accounts up to date."""
    rules = rulebook[0]
    for place in hexes:
        place.size = place.income = place.upkeep = 0
        place.power = place.money
        place.defence = rules.strength[place.piece]
    for at in range(len(hexes)):
        place = hexes[at]
        if place.region == NOBODY:
            continue
        capital = hexes[place.region]
        capital.size += 1
        capital.income += not is_overgrown(place.piece)
        capital.upkeep += rules.upkeep[place.piece]
        capital.power += 1 + rules.cost[place.piece]
        for side in range(6):
            other = neighbours[at, side]
            if other != NOBODY and hexes[other].region == place.region:
                place.defence = max(place.defence, rules.strength[hexes[other].piece])


@kernel
def update_regions(hexes: Array, neighbours: Ints, rulebook: Array) -> None:
    """Finds the regions again after land has changed hands, and shares out capitals and money.

    Each old treasury goes to the largest part that is left of its region. That one rule covers both
    a cut, where the other parts get nothing, and a join, where several treasuries meet in one part.
    """
    parts, sizes = _flood_fill(hexes, neighbours)
    heirs = np.full(len(hexes), NOBODY)  # by old region
    capitals = np.full(len(hexes), NOBODY)  # by part
    for at in range(len(hexes)):
        part, old = parts[at], hexes[at].region
        # Between equal parts, the one that holds the capital wins.
        if old != NOBODY and (heirs[old] == NOBODY or sizes[part] + (at == old) > sizes[heirs[old]]):
            heirs[old] = part
        if hexes[at].piece == CAPITAL:
            hexes[at].piece = EMPTY
            if capitals[part] == NOBODY or hexes[at].size > hexes[capitals[part]].size:
                capitals[part] = at

    treasuries = np.zeros(len(hexes), np.int64)  # by part
    for at in range(len(hexes)):
        if heirs[at] != NOBODY:
            treasuries[heirs[at]] += hexes[at].money
        hexes[at].money = 0

    for at in range(len(hexes)):
        part = parts[at]
        if sizes[part] < 2 or hexes[at].owner == NOBODY:
            hexes[at].region = NOBODY
            continue
        if capitals[part] == NOBODY:
            capitals[part] = _capital_site(hexes, neighbours, parts, part, rulebook)
        hexes[at].region = capitals[part]
        capital = hexes[capitals[part]]
        capital.piece, capital.ready, capital.money = CAPITAL, 0, treasuries[part]
    update_totals(hexes, neighbours, rulebook)


@kernel
def _flood_fill(hexes: Array, neighbours: Ints) -> tuple[Ints, Ints]:
    """Labels the connected parts by flood fill. A part's label is its first hex. Returns labels and sizes."""
    parts, sizes = np.full(len(hexes), NOBODY), np.zeros(len(hexes), np.int64)
    queue = np.zeros(len(hexes), np.int64)
    for first in range(len(hexes)):
        if parts[first] != NOBODY:
            continue
        parts[first], queue[0], done, found = first, first, 0, 1
        while done < found:
            for side in range(6):
                other = neighbours[queue[done], side]
                if other != NOBODY and parts[other] == NOBODY and hexes[other].owner == hexes[first].owner:
                    parts[other], queue[found] = first, other
                    found += 1
            done += 1
        sizes[first] = found
    return parts, sizes


@lean_kernel
def _capital_site(hexes: Array, neighbours: Ints, parts: Ints, part: int, rulebook: Array) -> int:
    """Picks the hex with the cheapest piece and, among those, the one with the most friendly neighbours."""
    best, best_merit = NOBODY, (0, 0)
    for at in range(part, len(hexes)):
        if parts[at] == part:
            merit = (
                -rulebook[0].cost[hexes[at].piece],
                count_friends(hexes, neighbours, at, hexes[at].owner),
            )
            if best == NOBODY or merit > best_merit:
                best, best_merit = at, merit
    return best
