"""The safe zone: each who reaches it is given a place to stand, and each group a patch for its formation."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from ai.arrays import Array, Ints
from games.evacuation.crowd.shapes import slot_table
from games.evacuation.floorplan.plan import MUSTER_APART
from games.evacuation.records import GONE, NONE, OUT


class AssemblyArea:
    """It fills from the back, so that nobody has to walk through those who came first."""

    def __init__(self, sites: Array, spacing: float) -> None:
        self._sites, self._spacing = sites, spacing
        self._free = np.ones(len(sites), bool)

    def welcome(self, people: Array, groups: Array, members: Ints) -> None:
        """Whoever finds the zone full goes home."""
        for number in np.flatnonzero(
            (people["status"] == OUT) & (people["remaining"] == 0) & (people["mustered"] == 0)
        ):
            person, group = people[number], people["group"][number]
            if group != NONE and not groups["mustered"][group]:
                self._place_group(people, groups[group], members[group, : groups["size"][group]])
            if person["mustered"]:
                continue
            if self._free.any():
                site = self._free.argmax()
                person["slot"], person["mustered"], self._free[site] = self._sites[site], 1, False
            else:
                person["status"] = GONE

    def _place_group(self, people: Array, group: np.void, own: Ints) -> None:
        """It faces along the nearest axis. If there is no patch for it, its members are placed one by one."""
        heading = max((1, 1j, -1, -1j), key=lambda way: (way.conjugate() * group["heading"]).real)
        slots = slot_table()[group["formation"], len(own), : len(own)] * heading * self._spacing
        group["mustered"], people["formed"][own] = 1, 0
        free = self._sites[self._free]
        for middle in free:
            near = free[_squares(free - middle) < (abs(slots).max() + 2 * MUSTER_APART) ** 2]
            if (_squares(near[:, None] - middle - slots).min(axis=0) < (0.72 * MUSTER_APART) ** 2).all():
                _, ranks = linear_sum_assignment(
                    _squares(people["position"][own, None] - middle - slots).round(6)
                )
                people["slot"][own], people["formed"][own], people["mustered"][own] = (
                    middle + slots[ranks],
                    1,
                    1,
                )
                self._free &= (
                    _squares(self._sites[:, None] - middle - slots).min(axis=1) > (1.8 * MUSTER_APART) ** 2
                )
                return


def _squares(vectors: Array) -> Array:
    squares: Array = vectors.real * vectors.real + vectors.imag * vectors.imag
    return squares
