"""What the senses, the skills and the search all need to know of a region. It is worked out once for a decision."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from games.hexwar.records import EMPTY, KING, NOBODY, SOLDIER, TOWER
from games.hexwar.regions import on_front


class Survey(NamedTuple):
    own: Ints  # the region's hexes
    front: Ints  # those of them that touch an enemy region
    targets: Ints  # the hexes of other owners that touch it
    units: Ints  # for each rank, the ready unit that is least needed where it stands, or NOBODY
    post: tuple[
        int, int
    ]  # the best empty hex for a soldier, or NOBODY, and how many hexes it would strengthen
    site: tuple[int, int]  # the same for a tower


@kernel
def survey_of(hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> Survey:
    own, count = np.full(len(hexes), 0), 0
    for at in range(len(hexes)):
        own[count] = at  # the next hex overwrites it, unless it is counted
        count += hexes[at].region == region
    own = own[:count]

    front, count = np.full(len(own), 0), 0
    beside = np.full(len(hexes) + 1, 0)  # with a spare last entry for NOBODY
    for at in own:
        front[count] = at
        count += on_front(hexes, neighbours, at)
        for side in range(6):
            beside[neighbours[at, side]] = 1
    front = front[:count]

    targets, count = np.full(len(hexes), 0), 0
    for at in range(len(hexes)):
        targets[count] = at
        count += beside[at] & (hexes[at].region != region)

    units, strength = _spare_units(hexes, neighbours, rulebook, own), rulebook[0].strength
    post = _best_post(hexes, neighbours, own, front, strength[SOLDIER])
    site = _best_post(hexes, neighbours, own, front, strength[TOWER])
    return Survey(own, front, targets[:count], units, post, site)


@kernel
def _spare_units(hexes: Array, neighbours: Ints, rulebook: Array, own: Ints) -> Ints:
    units, least = np.full(KING + 1, NOBODY), np.full(KING + 1, 0)
    for at in own:
        if hexes[at].ready:
            rank, missed = hexes[at].piece, guarded_only_by(hexes, neighbours, rulebook, at)
            if units[rank] == NOBODY or missed < least[rank]:
                units[rank], least[rank] = at, missed
    return units


@lean_kernel
def guarded_only_by(hexes: Array, neighbours: Ints, rulebook: Array, post: int) -> int:
    """Counts the front hexes that only the piece on `post` guards."""
    strength, region, count = rulebook[0].strength, hexes[post].region, 0
    for side in range(-1, 6):
        at = post if side < 0 else neighbours[post, side]
        if at == NOBODY or hexes[at].region != region or not on_front(hexes, neighbours, at):
            continue
        guards = int(strength[hexes[at].piece] >= strength[SOLDIER])
        for way in range(6):
            other = neighbours[at, way]
            strong = strength[hexes[other].piece] >= strength[SOLDIER]
            guards += (other != NOBODY) & (hexes[other].region == region) & strong
        count += guards == 1
    return count


@kernel
def _best_post(hexes: Array, neighbours: Ints, own: Ints, front: Ints, strength: int) -> tuple[int, int]:
    """Finds the empty hex beside the most front hexes with a defence below `strength`, and counts those."""
    cover = np.full(len(hexes) + 1, 0)  # with a spare last entry for NOBODY
    for at in front:
        weak = hexes[at].defence < strength
        cover[at] += weak
        for side in range(6):
            cover[neighbours[at, side]] += weak
    best, most = NOBODY, -1
    for at in own:
        if (hexes[at].piece == EMPTY) & (cover[at] > most):
            best, most = at, cover[at]
    return best, max(most, 0)
