"""Compares entrants that played the same seeds against the same rivals, two at a time."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats
from games.lab.intervals import SIGNIFICANCE, holm, paired_difference, pairs_needed
from games.lab.tournament.options import PairDifference


def differences_among(
    names: Sequence[str], scores: Floats, counts: Floats, rounds: int, are_shares: bool = False
) -> list[PairDifference]:
    """`scores` and `counts` are totals by [seed, entrant]. `rounds` is what the tournament was asked for.

    The rounds of one seed are not independent, so each seed makes one pair of observations.
    """
    if not len(scores):
        return []
    full = counts.max(axis=1, keepdims=True)
    by_seed = np.where(
        counts == full, scores / full.mean(), np.nan
    ).T  # a seed that is half played is left out
    pairs = list(itertools.combinations(range(len(names)), 2))
    found = [paired_difference(by_seed[first], by_seed[second], are_shares) for first, second in pairs]
    corrected = holm([each.p for each in found])
    close = sum(p >= SIGNIFICANCE for p in corrected)  # Holm's method would share the 5% among only these
    differences = []
    for (first, second), each, p in zip(pairs, found, corrected, strict=True):
        settling = None
        if p >= SIGNIFICANCE:
            seeds = pairs_needed(by_seed[first], by_seed[second], SIGNIFICANCE / close)
            # With few seeds the formula is too hopeful, and what has been played was clearly not enough.
            settling = _rounded_up(rounds * max(seeds / len(scores), 2)) if math.isfinite(seeds) else None
        interval = (_figure(each.low), _figure(each.high)) if math.isfinite(each.low) else None
        differences.append(
            PairDifference(names[first], names[second], _figure(each.value), interval, p, settling)
        )
    return differences


def _figure(value: float) -> float:
    return round(value, 4) + 0.0  # adding zero turns -0.0 into 0.0


def _rounded_up(rounds: float) -> int:
    """Keeps two digits, since this is a rough guess."""
    unit = 10 ** max(math.floor(math.log10(rounds)) - 1, 0)
    return int(math.ceil(rounds / unit) * unit)
