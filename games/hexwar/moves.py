"""The legal moves, and what each does to the board. `battle.py` has undo, and the end of a turn and of a game.

A brain visits its regions in turn. The *cursor* is a hex of the region that it is visiting, or NOBODY after
the last. It is a hex and not a region, so that the order of visits holds when regions join.
"""

from typing import TypeAlias

import numpy as np

from ai.arrays import Array, Ints, Mask
from ai.kernel import kernel, lean_kernel
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    EMPTY,
    IDLE,
    KING,
    MOVE,
    NEXT_REGION,
    NOBODY,
    SOLDIER,
    TOWER,
    UPGRADE,
)
from games.hexwar.regions import (
    add_to_accounts,
    conquest_changes_regions,
    count_units,
    is_overgrown,
    is_unit,
    touches,
    update_defences_round,
    update_regions,
)

Effect: TypeAlias = tuple[int, int, int, int, int]
"""The new cursor and, if a move was made: how many units the seat now has, the owner and the piece that the
target had, and whether that owner has lost its last region. With no move, the number of units is NOBODY."""
_EFFECT_SIZE = 5


@lean_kernel
def price(action: int, piece: int, rulebook: Array) -> int:
    """Returns the cost of an action. `piece` is the piece on its source hex."""
    cost = rulebook[0].cost
    if action == UPGRADE:
        return int(cost[piece + 1] - cost[piece])
    return int(cost[SOLDIER] if action == BUY_SOLDIER else cost[TOWER] if action == BUY_TOWER else 0)


@lean_kernel
def is_legal(
    hexes: Array, neighbours: Ints, rulebook: Array, seat: int, action: int, source: int, target: int
) -> bool:
    if not (0 <= source < len(hexes) and 0 <= target < len(hexes)):
        return False
    start, end = hexes[source], hexes[target]
    if start.owner != seat or start.region == NOBODY:
        return False
    if action == UPGRADE and not (is_unit(start.piece) and start.piece != KING and source == target):
        return False
    if hexes[start.region].money < price(action, start.piece, rulebook):
        return False
    if action == BUY_SOLDIER:
        return _can_enter(hexes, neighbours, rulebook, SOLDIER, start.region, target)
    if action == MOVE and start.ready and source != target:
        return _can_enter(hexes, neighbours, rulebook, start.piece, start.region, target)
    if action == BUY_TOWER:
        return bool(end.region == start.region and end.piece == EMPTY)
    return action == UPGRADE


@lean_kernel
def _can_enter(hexes: Array, neighbours: Ints, rulebook: Array, unit: int, region: int, target: int) -> bool:
    end = hexes[target]
    if end.region == region:
        return bool(end.piece == EMPTY or is_overgrown(end.piece) or (end.piece == unit and unit != KING))
    return bool(rulebook[0].strength[unit] > end.defence) and touches(hexes, neighbours, target, region)


@kernel
def legal_targets(
    hexes: Array, neighbours: Ints, rulebook: Array, seat: int, action: int, source: int
) -> Mask:
    legal = np.zeros(len(hexes), np.bool_)
    for target in range(len(hexes)):
        legal[target] = is_legal(hexes, neighbours, rulebook, seat, action, source, target)
    return legal


@kernel
def legal_orders(hexes: Array, neighbours: Ints, rulebook: Array, seat: int) -> Ints:
    """Returns three rows: the action, source and target of every legal move. Only a capital buys."""
    orders = [(IDLE, 0, 0)]  # it tells numba the type
    for source in range(len(hexes)):
        piece = hexes[source].piece
        if hexes[source].owner == seat and (piece == CAPITAL or is_unit(piece)):
            for action in (BUY_SOLDIER, BUY_TOWER) if piece == CAPITAL else (MOVE, UPGRADE):
                for target in range(len(hexes)):
                    if is_legal(hexes, neighbours, rulebook, seat, action, source, target):
                        orders.append((action, source, target))
    rows = np.empty((3, len(orders) - 1), np.int64)
    for column in range(len(orders) - 1):
        rows[0, column], rows[1, column], rows[2, column] = orders[column + 1]
    return rows


@kernel
def apply(hexes: Array, neighbours: Ints, rulebook: Array, action: int, source: int, target: int) -> None:
    """Makes a legal move. Most moves change two hexes only, so it seldom has to find the regions again."""
    start, end, region = hexes[source], hexes[target], hexes[source].region
    outlay = price(action, start.piece, rulebook)
    hexes[region].money -= outlay
    hexes[region].power -= outlay
    unit = start.piece if action == MOVE else SOLDIER
    if action == MOVE:
        start.ready = 0
        _put(hexes, neighbours, rulebook, source, EMPTY, region)

    if action == UPGRADE:
        piece = end.piece + 1
    elif action == BUY_TOWER:
        piece = TOWER
    elif end.region == region and end.piece == unit:
        piece = unit + 1  # the merged unit is as ready as the one that stood there
    else:
        piece, end.ready = unit, end.region == region and end.piece == EMPTY
    if end.region != region and conquest_changes_regions(hexes, neighbours, region, target):
        end.piece, end.region, end.owner, end.money = piece, region, start.owner, 0  # a treasury is lost
        update_regions(hexes, neighbours, rulebook)
        update_defences_round(hexes, neighbours, rulebook, target)
    else:
        _put(hexes, neighbours, rulebook, target, piece, region)


@lean_kernel
def _put(hexes: Array, neighbours: Ints, rulebook: Array, at: int, piece: int, region: int) -> None:
    """Gives a hex a new piece, and perhaps a new region, and corrects the accounts and the defences round it."""
    add_to_accounts(hexes, rulebook, at, -1)
    hexes[at].piece, hexes[at].region, hexes[at].owner = piece, region, hexes[region].owner
    add_to_accounts(hexes, rulebook, at, 1)
    update_defences_round(hexes, neighbours, rulebook, at)


@lean_kernel
def can_act(hexes: Array, rulebook: Array, region: int) -> bool:
    """A region can act if it has a unit that is ready, or enough money to buy something."""
    money, cost = hexes[region].money, rulebook[0].cost
    able = money >= min(cost[SOLDIER], cost[TOWER])
    for place in hexes:
        if (place.region == region) & is_unit(place.piece):
            able |= place.ready or (place.piece != KING and money >= price(UPGRADE, place.piece, rulebook))
    return bool(able)


@lean_kernel
def next_region(hexes: Array, rulebook: Array, seat: int, after: int) -> int:
    """Finds the seat's first capital after hex `after` whose region can act. Without one, it returns NOBODY."""
    for at in range(after + 1, len(hexes)):
        if (hexes[at].piece == CAPITAL) & (hexes[at].owner == seat) and can_act(hexes, rulebook, at):
            return at
    return NOBODY


@kernel
def carry_out(hexes: Array, neighbours: Ints, rulebook: Array, requests: Ints) -> Ints:
    """Carries out an order on each of several boards, which lie end to end, and returns each one's Effect.

    A request has the board's first hex and the one after its last, the seat, the cursor, and the order.
    """
    effects = np.empty((len(requests), _EFFECT_SIZE), np.int64)
    for number in range(len(requests)):
        first, last, seat, cursor, action, source, target = requests[number]
        effect = _carry_out(
            hexes[first:last], neighbours[first:last], rulebook, seat, cursor, action, source, target
        )
        for column in range(_EFFECT_SIZE):
            effects[number, column] = effect[column]
    return effects


@kernel
def _carry_out(
    hexes: Array,
    neighbours: Ints,
    rulebook: Array,
    seat: int,
    cursor: int,
    action: int,
    source: int,
    target: int,
) -> Effect:
    """Makes a move if it is legal, or goes on to the next region. It leaves any other order alone."""
    if action == NEXT_REGION and cursor != NOBODY:
        cursor = next_region(hexes, rulebook, seat, cursor)
    if not is_legal(hexes, neighbours, rulebook, seat, action, source, target):
        return cursor, NOBODY, NOBODY, NOBODY, 0
    owner, piece = hexes[target].owner, hexes[target].piece
    apply(hexes, neighbours, rulebook, action, source, target)
    if cursor != NOBODY and not can_act(hexes, rulebook, hexes[cursor].region):
        cursor = next_region(hexes, rulebook, seat, cursor)
    return cursor, count_units(hexes, seat), owner, piece, int(not _has_region(hexes, owner))


@lean_kernel
def _has_region(hexes: Array, seat: int) -> bool:
    found = False
    for place in hexes:
        found |= (place.owner == seat) & (place.piece == CAPITAL)
    return found
