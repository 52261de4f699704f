"""Keeps a player between boredom and frustration."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Floats, Mask


def ranks(values: Floats) -> Floats:
    """Returns each value's rank, scaled from 0 to 1. Equal values share a rank."""
    ordered = np.sort(values)
    below, through = np.searchsorted(ordered, values), np.searchsorted(ordered, values, "right")
    return (below + through) / (2 * len(ordered))


def dips(fortunes: Sequence[float]) -> list[float]:
    """`fortunes` says how well a player stood over time. Returns each fall, as a share of its start."""
    changes = [(before, after) for before, after in itertools.pairwise(fortunes) if before != after]
    runs = itertools.groupby(changes, key=lambda change: change[1] < change[0])
    falls = [list(run) for falling, run in runs if falling]
    return [1 - fall[-1][1] / fall[0][0] for fall in falls]


def felt_difficulty(
    fortunes: Sequence[float], lost: bool, per_dip: float, per_depth: float, most: float = 1.0
) -> float:
    """Returns 1 for a loss, or else 0 to `most`. Setbacks make a game feel hard; its length does not."""
    return 1.0 if lost else min(sum(per_dip + per_depth * depth for depth in dips(fortunes)), most)


@dataclass(frozen=True)
class DifficultyBand:
    """The band of difficulty, within 0 to 1, that suits a player."""

    low: float
    width: float

    @property
    def high(self) -> float:
        return self.low + self.width

    @property
    def progress(self) -> float:
        """This is 0 when the band is as easy as it can be, and 1 when it is as hard as it can be."""
        return self.low / (1 - self.width)

    def moved(self, felt: float, step: float) -> "DifficultyBand":
        """Moves the band up after a game that felt easy, and down after a hard one."""
        return replace(self, low=min(max(self.low + step * (0.5 - felt), 0.0), 1 - self.width))

    def distance(self, difficulties: Floats) -> Floats:
        """Says how far outside the band each difficulty lies."""
        outside: Floats = np.maximum(np.maximum(self.low - difficulties, difficulties - self.high), 0)
        return outside

    def admits(self, difficulties: Floats) -> Mask:
        """Says which difficulties lie inside the band. If none does, it picks the nearest."""
        outside = self.distance(difficulties)
        admitted: Mask = outside == outside.min()
        return admitted
