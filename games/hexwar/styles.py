"""Measures seven styles of play by comparing the first and last state of a turn."""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, lean_kernel
from ai.messages import N_
from games.hexwar.records import EMPTY, KING, NOBODY, SOLDIER, TOWER
from games.hexwar.regions import count_friends, count_units, is_unit, on_front

STYLE_NAMES = {
    "expansion": N_("expansion"),
    "army_size": N_("army size"),
    "army_type": N_("army type"),
    "spending": N_("spending"),
    "compactness": N_("compactness"),
    "protection": N_("protection"),
    "boldness": N_("boldness"),
}
STYLES = tuple(STYLE_NAMES)


@kernel
def measure_turn(
    first: Array, last: Array, neighbours: Ints, rulebook: Array, seat: int, most_units: int
) -> tuple[tuple[float, ...], float]:
    """Returns the styles and the turn's weight. A style that the turn could not show is NaN.

    `most_units` is the largest number of units that the seat had at one time during the turn.
    """
    conquests = money_before = money_after = towers = compactness = 0.0
    for at in range(len(last)):
        if last[at].owner != seat:
            continue
        money_after += last[at].money
        towers += last[at].piece == TOWER
        if first[at].owner == seat:
            money_before += first[at].money
        else:
            conquests += 1
            on_board = 0
            for other in neighbours[at]:
                on_board += other != NOBODY
            compactness += count_friends(last, neighbours, at, seat) / on_board
    units = float(count_units(last, seat))
    chances = float(min(_conquerable(first, neighbours, rulebook, seat), most_units))
    styles = (
        _share(conquests, chances),
        _army_size(last, seat),
        _share(units, units + towers),
        1 - _share(money_after, money_before),
        _share(compactness, conquests),
        _protection(first, last, neighbours, seat),
        _boldness(first, last, neighbours, seat),
    )
    # The square root keeps a few rich turns at the end from outweighing the rest of the game.
    choices = count_units(first, seat) + money_before // rulebook[0].cost[SOLDIER]
    return styles, math.sqrt(choices)


@lean_kernel
def _share(part: float, whole: float) -> float:
    return min(part / whole, 1.0) if whole > 0 else np.nan


@kernel
def _conquerable(hexes: Array, neighbours: Ints, rulebook: Array, seat: int) -> int:
    """Counts the hexes that the seat could take with the strongest unit that a region has or can pay for."""
    rules = rulebook[0]
    best = np.full(len(hexes), EMPTY)  # by region
    for place in hexes:
        if place.region != NOBODY and is_unit(place.piece):
            best[place.region] = max(best[place.region], place.piece)
    for at in range(len(hexes)):
        budget = hexes[at].money + rules.cost[best[at]]
        while best[at] < KING and rules.cost[best[at] + 1] <= budget:
            best[at] += 1
    count = 0
    for at in range(len(hexes)):
        reach = 0
        for side in range(6):
            other = neighbours[at, side]
            ours = (other != NOBODY) & (hexes[other].owner == seat) & (hexes[other].region != NOBODY)
            reach = max(reach, ours * rules.strength[best[hexes[other].region]])
        count += (hexes[at].owner != seat) & (reach > hexes[at].defence)
    return count


@lean_kernel
def _mean_share(parts: Floats, wholes: Floats) -> float:
    """Averages part ÷ whole over the entries whose whole is above 0."""
    total = count = 0.0
    for at in range(len(parts)):
        if wholes[at] > 0:
            total += _share(parts[at], wholes[at])
            count += 1
    return _share(total, count)


@kernel
def _army_size(hexes: Array, seat: int) -> float:
    units, room = np.full(len(hexes), 0.0), np.full(len(hexes), 0.0)  # by region
    for place in hexes:
        if place.owner == seat and place.region != NOBODY:
            units[place.region] += is_unit(place.piece)
            room[place.region] += 0.5
    return _mean_share(units, room)


@kernel
def _protection(first: Array, last: Array, neighbours: Ints, seat: int) -> float:
    guarded, front = np.full(len(last), 0.0), np.full(len(last), 0.0)  # by region
    for at in range(len(last)):
        place = last[at]
        if first[at].owner != seat or place.region == NOBODY or not on_front(last, neighbours, at):
            continue
        beside_conquest = count_friends(last, neighbours, at, seat) > count_friends(
            first, neighbours, at, seat
        )
        if not beside_conquest:
            front[place.region] += 1
            guarded[place.region] += place.defence > 0
    return _mean_share(guarded, front)


@kernel
def _boldness(first: Array, last: Array, neighbours: Ints, seat: int) -> float:
    """Compares the power of each region attacked with that of the strongest that could have been attacked."""
    powers = np.full(len(first), 0.0)  # of the enemy region that each hex was in; a lone hex has none
    for at in range(len(first)):
        if first[at].owner != seat and first[at].region != NOBODY:
            powers[at] = first[first[at].region].power
    strongest = np.full(len(first), 0.0)  # by attacking region
    for at in range(len(first)):
        if first[at].owner == seat and last[at].region != NOBODY:
            for other in neighbours[at]:
                if other != NOBODY:
                    strongest[last[at].region] = max(strongest[last[at].region], powers[other])
    rivals = np.full(len(first), 0.0)  # by conquered hex
    for at in range(len(first)):
        if last[at].owner == seat and first[at].owner != seat:
            rivals[at] = max(strongest[last[at].region], powers[at])
    return _mean_share(powers, rivals)
