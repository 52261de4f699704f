"""The codes and the array layout that the kernels share."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array
from games.engine.kernels.records import layout

NOBODY = -1  # no seat, no hex, no region
MIN_PLAYERS, MAX_PLAYERS = 2, 6

PIECES = ("empty", "soldier", "knight", "king", "tower", "capital", "grave", "tree")
EMPTY, SOLDIER, KNIGHT, KING, TOWER, CAPITAL, GRAVE, TREE = range(len(PIECES))

CONTROLS = ("action", "source", "target")
IDLE, MOVE, BUY_SOLDIER, BUY_TOWER, UPGRADE, NEXT_REGION, END_TURN, UNDO, RESIGN = range(9)
HINTED = 9  # says that a person's next move is the one that a hint gave them


class Order(NamedTuple):
    """One command. `source` is the unit that acts or, for a purchase, any hex of the region that pays."""

    action: int
    source: int = 0
    target: int = 0


# A region is known by the number of its capital's hex, and that hex holds the region's accounts.
HEX = layout(
    integers="owner piece ready"  # ready: a unit that may still act in this turn
    " region defence"  # a lone hex is in region NOBODY
    " money size income upkeep power"  # zero everywhere but on a capital
)


def from_bytes(data: bytes) -> Array:
    return np.frombuffer(bytearray(data), HEX)


def copy_of(hexes: Array) -> Array:
    return from_bytes(hexes.tobytes())  # `hexes.copy()` goes field by field, which is slow
