"""Means and paired differences with their 95% intervals, and a correction for making many comparisons."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri, stdtr, stdtrit

from ai.arrays import Array, Floats

SIGNIFICANCE = 0.05  # a p-value below this is taken for more than chance
POWER = 0.8  # how often an experiment of the planned size should find a real difference
MIN_GROUPS = 5  # fewer say too little about how much groups differ


class Estimate(NamedTuple):
    """A field is None if there were too few values to work it out."""

    value: float | None
    low: float | None
    high: float | None


UNKNOWN = Estimate(None, None, None)


class Difference(NamedTuple):
    """`p` is how often chance alone would give a difference this large, in either direction."""

    value: float
    low: float
    high: float
    p: float


def mean_of(values: Floats, least: float = -np.inf, most: float = np.inf) -> Estimate:
    """Uses Student's t, and leaves out NaNs. The interval is cut to lie between `least` and `most`."""
    known = values[~np.isnan(values)]
    if len(known) < 2:
        return Estimate(float(known[0]) if len(known) else None, None, None)
    mean = float(known.mean())
    spread = float(stdtrit(len(known) - 1, 0.975) * known.std(ddof=1) / np.sqrt(len(known)))
    return Estimate(mean, max(mean - spread, least), min(mean + spread, most))


def ratio_of(totals: Array, counts: Array, most: float = np.inf) -> Estimate:
    """Estimates a mean from the total and the count of each group, such as the rounds of one seed.

    Values within a group may depend on each other, so the interval comes from how much the groups differ.
    """
    groups, count = int(np.count_nonzero(counts)), float(counts.sum())
    if not groups:
        return UNKNOWN
    mean = float(totals.sum()) / count
    if groups < MIN_GROUPS:
        return Estimate(mean, None, None)
    variance = float(((totals - mean * counts) ** 2).sum()) * groups / (groups - 1) / count**2
    margin = float(stdtrit(groups - 1, 0.975)) * math.sqrt(variance)
    return Estimate(mean, max(mean - margin, 0.0 if totals.min() >= 0 else -np.inf), min(mean + margin, most))


def median_of(values: Sequence[float]) -> Estimate:
    """The interval runs between two of the values, chosen by how many heads a fair coin could give."""
    ordered = sorted(values)
    beyond = math.floor((len(ordered) - 1.96 * math.sqrt(len(ordered))) / 2)
    median = float(np.median(ordered))
    return (
        Estimate(median, ordered[beyond - 1], ordered[-beyond])
        if beyond > 0
        else Estimate(median, None, None)
    )


def paired_difference(first: Array, second: Array, are_shares: bool = False) -> Difference:
    """Estimates the mean of `first - second`, by the paired t-test. Entries in the same place share a seed.

    The luck of a seed is the same for both, so it cancels. A pair with a NaN is left out. With fewer than two
    pairs the interval is infinite. `are_shares` says that the values lie from 0 to 1, as wins do.
    """
    differences = np.asarray(first, float) - np.asarray(second, float)
    differences = differences[~np.isnan(differences)]
    count = len(differences)
    if count < 2:
        return Difference(float(differences.sum()), -math.inf, math.inf, 1.0)
    mean, error = float(differences.mean()), float(differences.std(ddof=1)) / math.sqrt(count)
    margin = float(stdtrit(count - 1, 0.975)) * error
    low, high = mean - margin, mean + margin
    p = 2 * float(stdtr(count - 1, -abs(mean) / error)) if error else 0.0
    # The t-test is too sure when only a few pairs differ. By chance, they would all point one way this often.
    one_way = min(2.0 ** (1 - int(np.count_nonzero(differences))), 1.0)
    if one_way >= SIGNIFICANCE:
        low, high = min(low, 0.0), max(high, 0.0)
    if are_shares:
        # Even if every pair went the same way, the "rule of three" allows for a few that would not.
        slack = 0 if error else 3 / count
        low, high = max(min(low, mean - slack), -1.0), min(max(high, mean + slack), 1.0)
    return Difference(mean, low, high, max(p, one_way))


def pairs_needed(first: Array, second: Array, significance: float = SIGNIFICANCE) -> float:
    """Says how many pairs in all would probably show the difference, if it is as large as it seems here."""
    differences = np.asarray(first, float) - np.asarray(second, float)
    differences = differences[~np.isnan(differences)]
    if len(differences) < 2 or abs(differences.mean()) < 1e-12:
        return math.inf
    z = ndtri(1 - significance / 2)
    pairs = ((z + ndtri(POWER)) * differences.std(ddof=1) / differences.mean()) ** 2
    return float(pairs + z * z / 2)  # a few more, since the t-test must estimate the spread too


def holm(p_values: Sequence[float] | Floats) -> list[float]:
    """Corrects p-values by Holm's method, and returns them in the same order.

    Among many comparisons, some look significant by luck. After the correction, the chance that any of them
    does is at most 5%. The smallest of n values is multiplied by n, the next by n - 1, and so on.
    """
    order = np.argsort(p_values, kind="stable")
    scaled = np.asarray(p_values, float)[order] * np.arange(len(order), 0, -1)
    corrected = np.empty(len(order))
    corrected[order] = np.minimum(np.maximum.accumulate(scaled), 1.0)
    return [float(p) for p in corrected]
