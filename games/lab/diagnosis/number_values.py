"""Chooses the values to try in place of one of a brain's numbers."""

import numpy as np

from ai.arrays import Floats
from ai.parameters import Parameter

MOST_VALUES = 6
FACTORS = (1 / 2, 2, 1 / 4, 4)
SHARES = (0.1, 0.9, 0.5, 0.3, 0.7)  # places within a range
LEAST_GAP = 0.04  # a value is left out if it splits the sense's readings almost as another does


def values_to_try(number: Parameter, readings: Floats | None, keep_in_range: bool) -> list[float]:
    """Returns the values, the most promising first. `readings` are of the sense that the number is compared with.

    Halving and doubling suit a number that is roughly right. One that is far off needs values from the range
    that the sense really had.
    """
    scaled = [number.value * factor for factor in FACTORS]
    seen = np.unique(() if readings is None else readings)
    if len(seen) < 2:
        spread = [number.low + share * (number.high - number.low) for share in SHARES]
        proposed = [*scaled[:2], *spread] if keep_in_range else [*scaled, *spread]
    else:
        scaled = np.clip(scaled, seen[0], seen[-1]).tolist()  # beyond the readings, all values play alike
        spread = np.quantile(seen, SHARES, method="nearest").tolist()
        proposed = [*scaled[:2], *spread[:3], *scaled[2:], *spread[3:]]
    values = [number.value]
    for exact in proposed:
        value = float(f"{exact:.2g}") + 0.0  # a student will type it
        value = number.rounded(value) if keep_in_range else value
        least_gap = 1e-9 if exact in scaled[:2] else LEAST_GAP
        is_new = len(seen) < 2 or all(
            abs(_rank(value, seen) - _rank(old, seen)) >= least_gap for old in values
        )
        if is_new and value not in values:
            values.append(value)
    return values[1 : 1 + MOST_VALUES]


def _rank(value: float, seen: Floats) -> float:
    """Returns the share of the readings that lie below a value. One that equals it counts half."""
    return float(np.mean(seen < value) + np.mean(seen <= value)) / 2
