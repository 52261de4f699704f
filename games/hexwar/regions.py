"""Regions: which hexes form one, where its capital stands, and what it earns and guards.

Loops over a hex's neighbours join their tests with `&` and not `and`, because the processor could not predict a
branch there. At the coast they then read hex -1, which does no harm, since they ignore what it holds.
"""

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, KING, NOBODY, SOLDIER, TREE


@lean_kernel
def is_unit(piece: int) -> bool:
    return (piece >= SOLDIER) & (piece <= KING)


@lean_kernel
def is_overgrown(piece: int) -> bool:
    return (piece == GRAVE) | (piece == TREE)


@lean_kernel
def count_units(hexes: Array, seat: int) -> int:
    count = 0
    for place in hexes:
        count += (place.owner == seat) & is_unit(place.piece)
    return count


@lean_kernel
def touches(hexes: Array, neighbours: Ints, at: int, region: int) -> bool:
    found = False
    for side in range(6):
        other = neighbours[at, side]
        found |= (other != NOBODY) & (hexes[other].region == region)
    return found


@lean_kernel
def count_friends(hexes: Array, neighbours: Ints, at: int, owner: int) -> int:
    """Counts the neighbours of a hex that `owner` holds."""
    count = 0
    for side in range(6):
        other = neighbours[at, side]
        count += (other != NOBODY) & (hexes[other].owner == owner)
    return count


@lean_kernel
def on_front(hexes: Array, neighbours: Ints, at: int) -> bool:
    """A hex is on the front if it touches an enemy region. A lone enemy hex is no threat."""
    found = False
    for side in range(6):
        other = neighbours[at, side]
        found |= (other != NOBODY) & (hexes[other].region != NOBODY) & (hexes[other].owner != hexes[at].owner)
    return found


@lean_kernel
def joins(hexes: Array, neighbours: Ints, region: int, at: int) -> bool:
    """Tells whether taking a hex would link the region to other land of its owner."""
    found, owner = False, hexes[region].owner
    for side in range(6):
        other = neighbours[at, side]
        found |= (other != NOBODY) & (hexes[other].owner == owner) & (hexes[other].region != region)
    return found


@lean_kernel
def is_neck(hexes: Array, neighbours: Ints, at: int) -> bool:
    """A hex is a neck if its owner's hexes around it form more than one group, so that its loss may cut them."""
    beginnings, was_own = 0, True
    for side in range(7):
        other = neighbours[at, side % 6]
        is_own = (other != NOBODY) & (hexes[other].owner == hexes[at].owner)
        beginnings += is_own & (not was_own)
        was_own = is_own
    return beginnings > 1


@lean_kernel
def add_to_accounts(hexes: Array, rulebook: Array, at: int, sign: int) -> None:
    """Adds a hex and its piece to its region's accounts. With a `sign` of -1, it takes them out again."""
    place = hexes[at]
    if place.region != NOBODY:
        capital = hexes[place.region]
        capital.size += sign
        capital.income += sign * (not is_overgrown(place.piece))
        capital.upkeep += sign * rulebook[0].upkeep[place.piece]
        capital.power += sign * (1 + rulebook[0].cost[place.piece])


@lean_kernel
def _update_defence(hexes: Array, neighbours: Ints, rulebook: Array, at: int) -> None:
    """A hex is defended by the strongest piece on it, or beside it in the same region."""
    place, strength = hexes[at], rulebook[0].strength
    defence = strength[place.piece]
    for side in range(6):
        other = neighbours[at, side]
        helps = (other != NOBODY) & (place.region != NOBODY) & (hexes[other].region == place.region)
        defence = max(defence, helps * strength[hexes[other].piece])
    place.defence = defence


@lean_kernel
def update_defences_round(hexes: Array, neighbours: Ints, rulebook: Array, at: int) -> None:
    """Corrects the defence of a hex that has changed, and of its neighbours."""
    for side in range(-1, 6):
        other = at if side < 0 else neighbours[at, side]
        if other != NOBODY:
            _update_defence(hexes, neighbours, rulebook, other)


@lean_kernel
def update_accounts(hexes: Array, rulebook: Array) -> None:
    for place in hexes:
        place.size = place.income = place.upkeep = 0
        place.power = place.money
    for at in range(len(hexes)):
        add_to_accounts(hexes, rulebook, at, 1)


@kernel
def update_all(hexes: Array, neighbours: Ints, rulebook: Array) -> None:
    """Works out the regions, their accounts and every hex's defence, after any change to owners or pieces."""
    update_regions(hexes, neighbours, rulebook)
    for at in range(len(hexes)):
        _update_defence(hexes, neighbours, rulebook, at)


@lean_kernel
def conquest_changes_regions(hexes: Array, neighbours: Ints, region: int, at: int) -> bool:
    """Says whether taking a hex may do more than hand it from one region to another."""
    place = hexes[at]
    if place.piece == CAPITAL or joins(hexes, neighbours, region, at):
        return True
    return place.region != NOBODY and (hexes[place.region].size == 2 or is_neck(hexes, neighbours, at))


@kernel
def update_regions(hexes: Array, neighbours: Ints, rulebook: Array) -> None:
    """Finds the regions again after land has changed hands, and shares out capitals and money.

    Each old treasury goes to the largest part that is left of its region. That one rule covers both
    a cut, where the other parts get nothing, and a join, where several treasuries meet in one part.
    It corrects the accounts, and the defences round any capital that comes or goes.
    """
    parts, sizes = _flood_fill(hexes, neighbours)
    heirs = np.full(len(hexes), NOBODY)  # by old region
    capitals = np.full(len(hexes), NOBODY)  # by part
    was_capital = np.full(len(hexes), 0)
    for at in range(len(hexes)):
        part, old = parts[at], hexes[at].region
        # Between equal parts, the one that holds the capital wins.
        if old != NOBODY and (heirs[old] == NOBODY or sizes[part] + (at == old) > sizes[heirs[old]]):
            heirs[old] = part
        if hexes[at].piece == CAPITAL:
            hexes[at].piece, was_capital[at] = EMPTY, 1
            if capitals[part] == NOBODY or hexes[at].size > hexes[capitals[part]].size:
                capitals[part] = at

    treasuries = np.full(len(hexes), 0)  # by part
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

    update_accounts(hexes, rulebook)
    for at in range(len(hexes)):
        if (hexes[at].piece == CAPITAL) != was_capital[at]:
            update_defences_round(hexes, neighbours, rulebook, at)


@kernel
def _flood_fill(hexes: Array, neighbours: Ints) -> tuple[Ints, Ints]:
    """Labels the connected parts by flood fill. A part's label is its first hex. Returns labels and sizes."""
    parts, sizes, queue = np.full(len(hexes), NOBODY), np.full(len(hexes), 0), np.full(len(hexes), 0)
    for first in range(len(hexes)):
        if parts[first] != NOBODY:
            continue
        parts[first], queue[0], done, found = first, first, 0, 1
        while done < found:
            for side in range(6):
                other = neighbours[queue[done], side]
                if (other != NOBODY) & (parts[other] == NOBODY) & (hexes[other].owner == hexes[first].owner):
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
