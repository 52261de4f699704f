"""What happens to a player's land at the start of their turn."""

from typing import Any

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel
from games.engine.kernels.maths import uniform
from games.hexwar.moves import next_region
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, NOBODY, TREE
from games.hexwar.regions import count_units, is_unit, update_accounts, update_defences_round


@kernel
def begin_turn(
    hexes: Array, neighbours: Ints, rulebook: Array, seat: int, key: Any, turn: int
) -> tuple[int, int]:
    """Trees grow, regions earn and pay, and units that nobody pays for die.

    It returns the first region that can act, or NOBODY, and the number of units that are left.
    """
    _grow_trees(hexes, neighbours, rulebook[0].tree_spread, seat, key, turn)
    update_accounts(hexes, rulebook)
    for place in hexes:
        if place.owner == seat and place.piece == CAPITAL:
            place.money += place.income - place.upkeep
    for at in range(len(hexes)):
        place = hexes[at]
        place.ready = 0
        if place.owner == seat and is_unit(place.piece):
            if place.region == NOBODY or hexes[place.region].money < 0:
                place.piece = GRAVE
                update_defences_round(hexes, neighbours, rulebook, at)
            else:
                place.ready = 1
    for place in hexes:
        place.money = max(place.money, 0)
    update_accounts(hexes, rulebook)
    return next_region(hexes, rulebook, seat, NOBODY), count_units(hexes, seat)


@kernel
def _grow_trees(hexes: Array, neighbours: Ints, chance: float, seat: int, key: Any, turn: int) -> None:
    seeded = np.full(len(hexes), 0)  # found first, so that a new tree does not spread at once
    for at in range(len(hexes)):
        if hexes[at].piece == TREE:
            for other in neighbours[at]:
                if other != NOBODY:
                    seeded[other] = 1
    for at in range(len(hexes)):
        place = hexes[at]
        sprouts = place.piece == EMPTY and seeded[at] and uniform(key, turn, at) < chance
        if place.owner == seat and (sprouts or place.piece == GRAVE):
            place.piece = TREE
