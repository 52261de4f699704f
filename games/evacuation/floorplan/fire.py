"""A fire that spreads at a steady speed along the floor, so that walls and closed doors hold it back."""

import numpy as np

from ai.arrays import Array, Floats, Ints
from games.evacuation import rules
from games.evacuation.floorplan.layout import BuildingGeometry
from games.evacuation.navigation.fields import march
from games.evacuation.records import FLAMES, SMOKE

KINDLING = 0.3  # the radius of a new fire
DREAD = 12.0  # what a metre costs at the flames' edge; it falls to 1 at the edge of the smoke


class SpreadingFire:
    """One distance field, from the flames as they were at `since`, tells where they are at any later time."""

    def __init__(self, definition: rules.Fire, shape: tuple[int, int]) -> None:
        self._rules = definition
        self.burning = False
        self.field: Floats = np.zeros(1, np.float32)
        self.picture: Array = np.zeros((shape[0] // 2, shape[1] // 2), np.uint8)
        self._since = 0.0

    def front(self, now: float) -> float:
        """The value of `field` up to which cells are alight."""
        return (now - self._since) * self._rules.spread

    def distances(self, cells: Ints, now: float) -> Floats:
        """From the flames, along the floor. Below zero is in them."""
        return (
            self.field[cells] - np.float64(self.front(now)) if self.burning else np.full(len(cells), np.inf)
        )

    def restart(self, layout: BuildingGeometry, now: float, lit: int | None = None) -> None:
        """After a change to the building, or with a new fire in the cell `lit`."""
        level = np.where(layout.open, 1.0, np.inf)
        old = (
            self.field - np.float32(self.front(now))
            if self.burning
            else np.full(level.size, np.inf, np.float32)
        )
        field = np.where(old <= 0, old, march(level, np.flatnonzero(old <= 0)).ravel())
        if lit is not None:
            field = np.minimum(field, march(level, np.array([lit])).ravel() - np.float32(KINDLING))
        self.field, self._since, self.burning = field, now, True
        self.redraw(now)

    def costs(self, layout: BuildingGeometry, now: float) -> Floats:
        """The layout's, with the flames as a wall and the smoke as something to keep out of."""
        distance = self.field.reshape(layout.shape) - np.float64(self.front(now))
        smoke = np.clip(1 - distance / self._rules.smoke, 0, 1)
        return np.where(distance <= 0, np.inf, layout.costs * (1 + (DREAD - 1) * smoke * smoke))

    def redraw(self, now: float) -> None:
        lines, columns = self.picture.shape
        cells = self.field.reshape(2 * lines, 2 * columns)
        pairs = np.minimum(cells[::2], cells[1::2])
        distance = np.minimum(pairs[:, ::2], pairs[:, 1::2]) - np.float64(self.front(now))
        self.picture = np.select([distance <= 0, distance <= self._rules.smoke], [FLAMES, SMOKE]).astype(
            np.uint8
        )
