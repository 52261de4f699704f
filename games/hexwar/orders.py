"""What an order does within a turn. `battle.py` does the rest: undo, the end of a turn and the end of a game.

A brain visits its regions in turn. The *cursor* is a hex of the region that it is visiting, or NOBODY after
the last. It is a hex and not a region, so that the order of visits holds when regions join.
"""

from typing import TypeAlias

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar import moves
from games.hexwar.records import CAPITAL, NEXT_REGION, NOBODY
from games.hexwar.regions import count_units

Effect: TypeAlias = tuple[int, int, int, int, int]
"""The new cursor and, if a move was made: how many units the seat now has, the owner and the piece that the
target had, and whether that owner has lost its last region. With no move, the number of units is NOBODY."""


@kernel
def carry_out(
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
        cursor = moves.next_region(hexes, rulebook, seat, cursor)
    if not moves.is_legal(hexes, neighbours, rulebook, seat, action, source, target):
        return cursor, NOBODY, NOBODY, NOBODY, 0
    owner, piece = hexes[target].owner, hexes[target].piece
    moves.apply(hexes, neighbours, rulebook, action, source, target)
    if cursor != NOBODY and not moves.can_act(hexes, rulebook, hexes[cursor].region):
        cursor = moves.next_region(hexes, rulebook, seat, cursor)
    return cursor, count_units(hexes, seat), owner, piece, int(not _has_region(hexes, owner))


@lean_kernel
def _has_region(hexes: Array, seat: int) -> bool:
    found = False
    for place in hexes:
        found |= (place.owner == seat) & (place.piece == CAPITAL)
    return found
