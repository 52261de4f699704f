"""Evaluates a position as a weighted sum of a few counts.

The counts allow for the rivals' next turn without playing it: an army that will starve is worth
nothing, and a hex that a rival can take is partly lost already.
"""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, lean_kernel
from games.engine.kernels.records import Record, layout
from games.hexwar.records import CAPITAL, EMPTY, KING, MAX_PLAYERS, NOBODY, SOLDIER
from games.hexwar.regions import is_neck, is_unit
from games.hexwar.rules import EvaluationWeights

COUNTS = layout(" ".join(EvaluationWeights.model_fields))
_SIZE = len(EvaluationWeights.model_fields)


@kernel
def count(hexes: Array, neighbours: Ints, rulebook: Array, seat: int) -> Floats:
    """Subtracts the rivals' COUNTS from the player's. Each rival is weighted by its land."""
    counts = np.zeros(MAX_PLAYERS, COUNTS)
    numbers = counts.view(np.float64)  # the same, one player after another
    best = _count_holdings(counts, hexes, rulebook)
    _count_dangers(counts[seat], hexes, neighbours, rulebook, seat, best)
    rival_land = 0.0
    for rival in range(MAX_PLAYERS):
        rival_land += counts[rival].land if rival != seat else 0.0
    lead: Floats = numbers[seat * _SIZE : (seat + 1) * _SIZE]
    for rival in range(MAX_PLAYERS):
        if rival != seat and counts[rival].land:
            for column in range(_SIZE):
                lead[column] -= numbers[rival * _SIZE + column] * counts[rival].land / rival_land
    return lead


@kernel
def _count_holdings(counts: Array, hexes: Array, rulebook: Array) -> Ints:
    """Fills in `counts`, and returns each region's best unit that will still be alive next turn."""
    cost, best = rulebook[0].cost, np.full(len(hexes), EMPTY)
    for place in hexes:
        if place.owner == NOBODY:
            continue
        own = counts[place.owner]
        own.land += 1
        if place.region == NOBODY:
            continue
        capital = hexes[place.region]
        paid = capital.money + capital.income >= capital.upkeep
        if is_unit(place.piece) and paid:
            own.army += cost[place.piece]
            own.upkeep += rulebook[0].upkeep[place.piece]
            best[place.region] = max(best[place.region], place.piece)
        elif is_unit(place.piece):
            own.income -= 1  # for its grave
        elif place.piece == CAPITAL:
            own.alive = 1
            own.regions += 1
            own.income += capital.income
            own.heartland = max(own.heartland, capital.size)
            own.coins += capital.money if paid else 0
    return best


@kernel
def _count_dangers(
    own: Record, hexes: Array, neighbours: Ints, rulebook: Array, seat: int, best: Ints
) -> None:
    cost, strength = rulebook[0].cost, rulebook[0].strength
    # The strength that each rival region can field next turn, with a spare last entry for NOBODY.
    reach = np.full(len(hexes) + 1, 0)
    for at in range(len(hexes)):
        capital = hexes[at]
        if capital.piece == CAPITAL and capital.owner != seat:
            means = max(capital.money + capital.income - capital.upkeep, 0) + cost[best[at]]
            for rank in range(SOLDIER, KING + 1):
                reach[at] = strength[rank] if cost[rank] <= means else reach[at]
    for at in range(len(hexes)):
        place, threat = hexes[at], 0
        if place.owner != seat or place.region == NOBODY:
            continue
        for side in range(6):
            other = neighbours[at, side]
            threat = max(threat, (other != NOBODY) * reach[hexes[other].region])
        if threat > place.defence:
            ease = 1 / (1 + place.defence)  # a rival can spare a soldier more easily than a king
            own.exposed += ease
            own.at_stake += ease * (cost[place.piece] + place.money)
            own.necks += ease * is_neck(hexes, neighbours, at) * np.sqrt(hexes[place.region].size)


@lean_kernel
def weigh(counts: Floats, weights: Floats) -> float:
    total = 0.0
    for column in range(len(counts)):  # not a matrix product, whose last bits differ between computers
        total += counts[column] * weights[column]
    return total
