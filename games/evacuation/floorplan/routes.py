"""The distance fields of one building: to each exit, to the safe zone, and to each seat."""

from collections.abc import Iterable, Sequence

import numpy as np

from ai.arrays import Floats, Ints
from ai.flow_fields import distance_field
from games.evacuation.records import CELL


class Routes:
    """`fields` is indexed by [route, cell]. The exits come first, then the safe zone, and then the spots.

    A field is computed when `prepare` first asks for it. `penalty` multiplies the costs on the way to the
    safe zone.
    """

    def __init__(
        self, costs: Floats, exits: Sequence[Ints], zone: Ints, spots: Ints, penalty: Floats
    ) -> None:
        self.costs, self._penalty = costs, penalty
        self._goals = [*exits, zone, *spots[:, None]]
        self.to_safety, self.first_spot = len(exits), len(exits) + 1
        self.fields = np.empty((len(self._goals), costs.size), np.float32)
        self.ready = np.zeros(len(self._goals), bool)

    def prepare(self, routes: Iterable[int]) -> None:
        for route in routes:
            if not self.ready[route]:
                self.refresh(route)

    def refresh(self, route: int) -> None:
        costs = self.costs * self._penalty if route == self.to_safety else self.costs
        self.fields[route] = distance_field(costs, self._goals[route], CELL).ravel()
        self.ready[route] = True
