"""The moves that a search tries. A *macro move* is a few orders that together put one piece on one hex.

Most legal orders only shuffle units about, and many pay off only with the next, as an upgrade does with
the conquest that it allows. Macro moves leave a search a few dozen choices instead of thousands.
"""

from typing import NamedTuple, TypeAlias

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar import tactics
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    EMPTY,
    KING,
    MOVE,
    NOBODY,
    SOLDIER,
    TOWER,
    UPGRADE,
)
from games.hexwar.regions import count_friends, is_overgrown


class MacroMove(NamedTuple):
    action: int  # MOVE, BUY_SOLDIER or BUY_TOWER
    source: (
        int  # the unit's hex, or where a new unit is bought; a new soldier comes straight from the capital
    )
    target: int
    piece: int  # what arrives, after any upgrades
    partner: int  # a unit that is first merged into it, or NOBODY


Row: TypeAlias = tuple[int, int, int, int, int]  # a MacroMove, as kernels take it
Ranked: TypeAlias = list[tuple[float, Row]]  # each with a score


@kernel
def orders_of(hexes: Array, macro: Row) -> list[tuple[int, int, int]]:
    action, source, target, piece, partner = macro
    if action == BUY_TOWER or (action == BUY_SOLDIER and piece == SOLDIER):
        return [(action, source, target)]
    orders, rank = [(MOVE, source, target)], hexes[source].piece
    if action == BUY_SOLDIER:
        orders, rank = [(BUY_SOLDIER, source, source), *orders], SOLDIER
    if partner != NOBODY:
        orders, rank = [(MOVE, partner, source), *orders], rank + 1
    for _ in range(rank, piece):
        orders.insert(len(orders) - 1, (UPGRADE, source, source))
    return orders


@kernel
def find_macro_moves(hexes: Array, neighbours: Ints, rulebook: Array, seat: int, most: int) -> list[Row]:
    """Lists the seat's macro moves, the most promising first."""
    found = [(0.0, (0, 0, 0, 0, 0)) for _ in range(0)]  # which tells numba the list's type
    for region in range(len(hexes)):
        if hexes[region].piece == CAPITAL and hexes[region].owner == seat:
            _add_region(found, hexes, neighbours, rulebook, region)
    found.sort()
    return [macro for _, macro in found[::-1][:most]]


@kernel
def _add_region(found: Ranked, hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> None:
    rules, units = rulebook[0], tactics.spare_units(hexes, neighbours, rulebook, region)
    if tactics.top_rank(units, KING) == EMPTY and hexes[region].money < min(
        rules.cost[SOLDIER], rules.cost[TOWER]
    ):
        return
    post, cover = tactics.best_post(hexes, neighbours, region, rules.strength[SOLDIER])
    ways = [_ways_to_get(hexes, rulebook, region, units, post, rank) for rank in range(SOLDIER, KING + 1)]

    def offer(target: int, rank: int, promise: float) -> None:
        for outlay, (action, source, _, piece, partner) in ways[rank - SOLDIER]:
            found.append((promise - rules.thrift * outlay, (action, source, target, piece, partner)))

    for at in tactics.frontier(hexes, neighbours, region):
        for rank in range(SOLDIER, KING + 1):
            if rules.strength[rank] > hexes[at].defence:
                offer(at, rank, _guess_worth(hexes, neighbours, rulebook, region, at))
                break
    for at in range(len(hexes)):
        if hexes[at].region == region and is_overgrown(hexes[at].piece):
            offer(at, SOLDIER, rules.compact * 2)
    if cover:
        offer(post, SOLDIER, rules.compact * cover / 2)
    site, cover = tactics.best_post(hexes, neighbours, region, rules.strength[TOWER])
    if cover and hexes[region].money >= rules.cost[TOWER]:
        found.append((rules.compact * cover, (BUY_TOWER, region, site, TOWER, NOBODY)))


@lean_kernel
def _guess_worth(hexes: Array, neighbours: Ints, rulebook: Array, region: int, at: int) -> float:
    """Guesses the worth of a conquest from what the skills look for."""
    rules, place = rulebook[0], hexes[at]
    return float(
        rules.join * tactics.joins(hexes, neighbours, region, at)
        + rules.cut * tactics.is_neck(hexes, neighbours, at)
        + rules.loot * (rules.cost[place.piece] + place.money)
        + rules.compact * count_friends(hexes, neighbours, at, hexes[region].owner)
    )


@kernel
def _ways_to_get(hexes: Array, rulebook: Array, region: int, units: Ints, post: int, rank: int) -> Ranked:
    """Lists the ways to get a unit of at least this rank, each with its cost. They have no target yet."""
    cost, money = rulebook[0].cost, hexes[region].money
    ways = [(0.0, (0, 0, 0, 0, 0)) for _ in range(0)]
    for higher in range(rank, KING + 1):
        if units[higher] != NOBODY:
            ways.append((float(cost[higher] - cost[rank]), (MOVE, units[higher], NOBODY, higher, NOBODY)))
            if higher == rank:
                return ways
            break
    lower = tactics.top_rank(units, rank - 1)
    if lower == EMPTY:
        source = region if rank == SOLDIER else post
        if money >= cost[rank] and source != NOBODY:
            ways.append((float(cost[rank]), (BUY_SOLDIER, source, NOBODY, rank, NOBODY)))
    elif money >= cost[rank] - cost[lower]:
        ways.append((float(cost[rank] - cost[lower]), (MOVE, units[lower], NOBODY, rank, NOBODY)))
    elif money >= cost[rank] - cost[lower + 1]:
        for at in range(len(hexes)):
            if (
                hexes[at].region == region
                and hexes[at].ready
                and hexes[at].piece == lower
                and at != units[lower]
            ):
                ways.append((float(cost[rank] - cost[lower]), (MOVE, units[lower], NOBODY, rank, at)))
                break
    return ways
