"""A fire that spreads at a steady speed along the floor, so that walls and closed doors hold it back."""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.flow_fields import distance_field
from games.evacuation import rules
from games.evacuation.floorplan.layout import BuildingGeometry
from games.evacuation.records import CELL, FLAMES, SMOKE

START_RADIUS = 0.3  # the radius of a new fire
SMOKE_COST = 12.0  # what a metre costs at the flames' edge; it falls to 1 at the edge of the smoke


class SpreadingFire:
    """One distance field, from the flames as they were at `since`, tells where they are at any later time."""

    def __init__(self, definition: rules.Fire, shape: tuple[int, int]) -> None:
        self._rules = definition
        self.burning = False
        self.field: Floats = np.zeros(1, np.float32)
        self.picture: Array = np.zeros((shape[0] // 2, shape[1] // 2), np.uint8)
        self._since = 0.0

    def front(self, now: float) -> float:
        """Returns the value of `field` up to which cells are burning."""
        return (now - self._since) * self._rules.spread

    def distances(self, cells: Ints, now: float) -> Floats:
        """Returns each cell's distance from the flames of a burning fire, along the floor. It is below zero in them."""
        return self.field[cells] - np.float64(self.front(now))

    def restart(self, layout: BuildingGeometry, now: float, lit: int | None = None) -> None:
        """Recomputes the field after a change to the building, or with a new fire in the cell `lit`."""
        level = np.where(layout.open, 1.0, np.inf)
        old: Floats = np.full(level.size, np.inf, np.float32)
        if self.burning:
            old = self.field - np.float32(self.front(now))
        field = np.where(old <= 0, old, distance_field(level, np.flatnonzero(old <= 0), CELL).ravel())
        if lit is not None:
            from_new_fire = distance_field(level, np.array([lit]), CELL).ravel() - np.float32(START_RADIUS)
            field = np.minimum(field, from_new_fire)
        self.field, self._since, self.burning = field, now, True
        self.redraw(now)

    def costs(self, layout: BuildingGeometry, now: float) -> Floats:
        """Returns the layout's costs, with flames as walls and with smoke as costly to cross."""
        distance = self.field.reshape(layout.shape) - np.float64(self.front(now))
        smoke = np.clip(1 - distance / self._rules.smoke, 0, 1)
        return np.where(distance <= 0, np.inf, layout.costs * (1 + (SMOKE_COST - 1) * smoke * smoke))

    def redraw(self, now: float) -> None:
        lines, columns = self.picture.shape
        cells = self.field.reshape(2 * lines, 2 * columns)
        pairs = np.minimum(cells[::2], cells[1::2])
        distance = np.minimum(pairs[:, ::2], pairs[:, 1::2]) - np.float64(self.front(now))
        codes = np.select([distance <= 0, distance <= self._rules.smoke], [FLAMES, SMOKE])
        self.picture = codes.astype(np.uint8)
