"""The safe zone. Each person who arrives gets a place to stand, and each group gets room for its formation."""

from typing import Any

import numpy as np

from ai.arrays import Array, Ints
from ai.formations import slot_table
from ai.kernel import kernel_friendly
from games.evacuation.floorplan.plan import ASSEMBLY_SPACING
from games.evacuation.records import GONE, NONE, OUT
from games.evacuation.rules import MAX_GROUP


@kernel_friendly
def has_arrived(status: Any, remaining: Any, assembled: Any) -> Any:
    """Says whether a person has reached the zone, and has no place in it yet. It also takes arrays."""
    return (status == OUT) & (remaining == 0) & (assembled == 0)


class AssemblyArea:
    """The zone fills from the back, so that nobody has to walk through those who came first."""

    def __init__(self, sites: Array, spacing: float) -> None:
        self._sites, self._spacing = sites, spacing
        self._free = np.ones(len(sites), bool)

    def place_arrivals(self, people: Array, groups: Array, members: Ints) -> None:
        """Whoever finds the zone full goes home."""
        arrived = has_arrived(people["status"], people["remaining"], people["assembled"])
        for number in np.flatnonzero(arrived):
            person, group = people[number], people["group"][number]
            if group != NONE and not groups["assembled"][group]:
                self._place_group(people, groups[group], members[group, : groups["size"][group]])
            if person["assembled"]:
                continue
            if self._free.any():
                site = self._free.argmax()
                person["slot"], person["assembled"], self._free[site] = self._sites[site], 1, False
            else:
                person["status"] = GONE

    def _place_group(self, people: Array, group: np.void, own: Ints) -> None:
        """Places a group in formation, facing along the nearest axis. If it does not fit, it is left unplaced."""
        from scipy.optimize import linear_sum_assignment

        heading = max((1, 1j, -1, -1j), key=lambda way: (way.conjugate() * group["heading"]).real)
        slots = slot_table(MAX_GROUP)[group["formation"], len(own), : len(own)] * heading * self._spacing
        group["assembled"], people["formed"][own] = 1, 0
        free = self._sites[self._free]
        for middle in free:
            near = free[_squares(free - middle) < (abs(slots).max() + 2 * ASSEMBLY_SPACING) ** 2]
            if (_squares(near[:, None] - middle - slots).min(axis=0) < (0.72 * ASSEMBLY_SPACING) ** 2).all():
                walks = _squares(people["position"][own, None] - middle - slots).round(6)
                people["slot"][own] = middle + slots[linear_sum_assignment(walks)[1]]
                people["formed"][own] = people["assembled"][own] = 1
                gaps = _squares(self._sites[:, None] - middle - slots).min(axis=1)
                self._free &= gaps > (1.8 * ASSEMBLY_SPACING) ** 2
                return


def _squares(vectors: Array) -> Array:
    squares: Array = vectors.real * vectors.real + vectors.imag * vectors.imag
    return squares
