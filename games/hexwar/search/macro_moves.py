"""The moves that a search tries. A *macro move* is a few orders that together put one piece on one hex.

Most legal orders only shuffle units about, and many pay off only with the next, as an upgrade does with
the conquest that it allows. Macro moves leave a search a few dozen choices instead of thousands.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, kernel_friendly, lean_kernel
from games.hexwar.moves import can_act
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    EMPTY,
    IDLE,
    KING,
    MOVE,
    NOBODY,
    SOLDIER,
    TOWER,
    UPGRADE,
)
from games.hexwar.regions import count_friends, is_neck, is_overgrown, joins
from games.hexwar.tactics import skill_moves
from games.hexwar.tactics.survey import Survey, survey_of

MAX_ORDERS = 4  # in a macro move: a purchase, two upgrades and a move
_FIELD = 4096  # more than the number of any hex
_NO_WAY = 0


class MacroMove(NamedTuple):
    """A search gets each macro move as one integer, which `pack` makes and `unpack` reads."""

    action: int  # MOVE, BUY_SOLDIER or BUY_TOWER
    source: int  # the unit's hex, or where a new unit is bought; a new soldier comes from the capital
    target: int
    piece: int  # what arrives, after any upgrades
    partner: int  # a unit that is first merged into it, or NOBODY


@kernel_friendly
def pack(action: int, source: int, target: int, piece: int, partner: int) -> int:
    return (((action * _FIELD + source) * _FIELD + target) * _FIELD + piece) * _FIELD + partner - NOBODY


@kernel_friendly
def unpack(code: int) -> MacroMove:
    action, source, target = code // _FIELD**4, code // _FIELD**3 % _FIELD, code // _FIELD**2 % _FIELD
    return MacroMove(action, source, target, code // _FIELD % _FIELD, code % _FIELD + NOBODY)


@kernel_friendly
def order_in(macro: MacroMove, rank: int, number: int) -> tuple[int, int, int]:
    """Returns one of a macro move's orders, or IDLE after the last. `rank` is what stood on its source at first."""
    action, source, target, piece, partner = macro
    if action == BUY_TOWER or (action == BUY_SOLDIER and piece == SOLDIER):
        return (action if number == 0 else IDLE), source, target
    if action == BUY_SOLDIER or partner != NOBODY:  # first buy the unit, or merge it
        if number == 0:
            return (BUY_SOLDIER, source, source) if action == BUY_SOLDIER else (MOVE, partner, source)
        rank, number = (SOLDIER if action == BUY_SOLDIER else rank + 1), number - 1
    if rank + number < piece:
        return UPGRADE, source, source
    return (MOVE if rank + number == piece else IDLE), source, target


@kernel
def find_macro_moves(hexes: Array, neighbours: Ints, rulebook: Array, seat: int) -> Ints:
    """Lists the seat's macro moves, the most promising first."""
    # At most three of the seat's regions touch a hex, and each has at most two ways to take it.
    codes, promises, count = np.full(7 * len(hexes), 0), np.full(7 * len(hexes), 0.0), 0
    for region in range(len(hexes)):
        if (
            hexes[region].piece == CAPITAL
            and hexes[region].owner == seat
            and can_act(hexes, rulebook, region)
        ):
            survey = survey_of(hexes, neighbours, rulebook, region)
            count = _add_region(codes, promises, count, hexes, neighbours, rulebook, region, survey)
    return codes[:count]


@lean_kernel
def _add_region(
    codes: Ints,
    promises: Floats,
    count: int,
    hexes: Array,
    neighbours: Ints,
    rulebook: Array,
    region: int,
    survey: Survey,
) -> int:
    """Adds a region's macro moves to the `count` that are listed already, and returns the new count."""
    rules, (post, cover) = rulebook[0], survey.post
    for rank in range(SOLDIER, KING + 1):
        too_easy = rules.strength[rank - 1]  # a lower rank can take a hex with less defence than this
        for way, outlay in _ways_to_get(hexes, rulebook, region, survey, rank):
            if way == _NO_WAY:
                continue
            for at in survey.targets:
                if too_easy <= hexes[at].defence < rules.strength[rank]:
                    promise = _guess_worth(hexes, neighbours, rulebook, region, at) - rules.thrift * outlay
                    count = _insert(codes, promises, count, way + at * _FIELD**2, promise)
            for at in survey.own:
                if rank == SOLDIER and (is_overgrown(hexes[at].piece) or (at == post and cover)):
                    worth = rules.compact * cover / 2 if at == post else rules.compact * 2
                    count = _insert(
                        codes, promises, count, way + at * _FIELD**2, worth - rules.thrift * outlay
                    )
    action, _, site = skill_moves.fortify(hexes, rulebook, region, survey.site)
    if action == BUY_TOWER:
        tower = pack(BUY_TOWER, region, site, TOWER, NOBODY)
        count = _insert(codes, promises, count, tower, rules.compact * survey.site[1])
    return count


@lean_kernel
def _insert(codes: Ints, promises: Floats, count: int, code: int, promise: float) -> int:
    """Takes one step of an insertion sort, and returns the new count."""
    place = count
    while place and (
        codes[place - 1] < code if promises[place - 1] == promise else promises[place - 1] < promise
    ):
        promises[place], codes[place] = promises[place - 1], codes[place - 1]
        place -= 1
    promises[place], codes[place] = promise, code
    return count + 1


@lean_kernel
def _guess_worth(hexes: Array, neighbours: Ints, rulebook: Array, region: int, at: int) -> float:
    """Guesses the worth of a conquest from what the skills look for."""
    rules, place = rulebook[0], hexes[at]
    return float(
        rules.join * joins(hexes, neighbours, region, at)
        + rules.cut * is_neck(hexes, neighbours, at)
        + rules.loot * (rules.cost[place.piece] + place.money)
        + rules.compact * count_friends(hexes, neighbours, at, hexes[region].owner)
    )


@lean_kernel
def _ways_to_get(
    hexes: Array, rulebook: Array, region: int, survey: Survey, rank: int
) -> tuple[tuple[int, int], tuple[int, int]]:
    """Finds two ways to get a unit of at least this rank: to send a ready one, and to raise a new one.

    Each is a macro move whose target is still 0, or _NO_WAY, and comes with its cost.
    """
    cost, money, units, (post, _) = rulebook[0].cost, hexes[region].money, survey.units, survey.post
    ready = raised = (_NO_WAY, 0)
    for higher in range(KING, rank - 1, -1):
        if units[higher] != NOBODY:
            ready = pack(MOVE, units[higher], 0, higher, NOBODY), cost[higher] - cost[rank]
    if units[rank] != NOBODY:
        return ready, raised
    lower = skill_moves.top_rank(units, rank - 1)
    outlay = cost[rank] - cost[lower]
    if lower == EMPTY:
        source = region if rank == SOLDIER else post
        if money >= outlay and source != NOBODY:
            raised = pack(BUY_SOLDIER, source, 0, rank, NOBODY), outlay
    elif money >= outlay:
        raised = pack(MOVE, units[lower], 0, rank, NOBODY), outlay
    elif money >= cost[rank] - cost[lower + 1]:
        partner = skill_moves.partner_of(hexes, survey.own, units[lower])
        if partner != NOBODY:
            raised = pack(MOVE, units[lower], 0, rank, partner), outlay
    return ready, raised
