"""What training pays for: a win, and each step towards a lead over the other players."""

import numpy as np

from ai.arrays import Array, Floats
from ai.kernel import kernel
from games.hexwar.records import NOBODY

ASSETS = ("land", "income", "upkeep", "coins", "army")  # keys of the `rewards` table


@kernel
def leads(hexes: Array, rulebook: Array, status: Array, seats: int, points: Floats) -> Floats:
    """Returns [row, seat]: the worth of a seat's assets, less the mean of the others'. `points` follows ASSETS."""
    worth, costs = np.zeros((len(status), seats)), rulebook[0].cost
    land, income, upkeep, coins, army = points
    for row in range(len(status)):
        total = 0.0
        for place in hexes[status[row].first : status[row].last]:
            if place.owner != NOBODY:
                accounts = income * place.income + upkeep * place.upkeep + coins * place.money
                value = land + accounts + army * costs[place.piece]
                worth[row, place.owner] += value
                total += value
        for seat in range(seats):
            worth[row, seat] -= (total - worth[row, seat]) / (seats - 1)
    return worth
