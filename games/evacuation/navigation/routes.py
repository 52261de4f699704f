"""The distance fields of one building: to each exit, to the safe zone, and to each seat."""

from collections.abc import Iterable, Sequence

import numpy as np

from ai.arrays import Floats, Ints
from games.evacuation.navigation.fields import march


class Routes:
    """`fields` is [route, cell]: the exits' first, then the safe zone's, then the spots'.

    Each is worked out by `prepare`. `dread` multiplies the costs of somebody who has got out.
    """

    def __init__(self, costs: Floats, exits: Sequence[Ints], zone: Ints, spots: Ints, dread: Floats) -> None:
        self.costs, self._dread = costs, dread
        self._goals = [*exits, zone, *spots[:, None]]
        self.to_safety, self.first_spot = len(exits), len(exits) + 1
        self.fields = np.empty((len(self._goals), costs.size), np.float32)
        self._ready = np.zeros(len(self._goals), bool)

    def prepare(self, routes: Iterable[int]) -> None:
        for route in routes:
            if not self._ready[route]:
                self.refresh(route)

    def refresh(self, route: int) -> None:
        costs = self.costs * self._dread if route == self.to_safety else self.costs
        self.fields[route], self._ready[route] = march(costs, self._goals[route]).ravel(), True
