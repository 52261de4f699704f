"""The island's influence map. Every unit, tower and capital is a source, with its strength in the rules."""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.influence import spread
from ai.kernel import kernel

DECAY = 0.5  # for each hex


@kernel
def own_and_enemy(hexes: Array, neighbours: Ints, strength: Ints, seat: int) -> tuple[Floats, Floats]:
    """All the other players together are the enemy. `strength` has an entry for each kind of piece."""
    own, enemy = np.zeros(len(hexes)), np.zeros(len(hexes))
    for at, place in enumerate(hexes):
        side = own if place.owner == seat else enemy
        side[at] = strength[place.piece]
    return spread(own, neighbours, DECAY), spread(enemy, neighbours, DECAY)
