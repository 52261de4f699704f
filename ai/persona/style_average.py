"""How someone plays, on average."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats


class StyleAverage:
    """A weighted mean of each style, over only those observations that could show it."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self.totals = np.zeros(len(names))
        self.weights = np.zeros(len(names))

    def add(self, values: Floats | Sequence[float], weight: float | Floats = 1.0) -> None:
        """Adds one observation, in which an unknown style is NaN. `weight` may differ by style."""
        known = ~np.isnan(values)
        self.totals += np.where(known, values, 0.0) * weight
        self.weights += known * weight

    def fade(self, keep: float) -> None:
        """Multiplies the weight of all earlier observations by `keep`, since people change."""
        self.totals *= keep
        self.weights *= keep

    def styles(self) -> dict[str, float | None]:
        columns = zip(self.names, self.totals.tolist(), self.weights.tolist(), strict=True)
        return {name: total / weight if weight else None for name, total, weight in columns}
