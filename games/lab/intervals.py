"""A mean with its 95% interval."""

from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ai.arrays import Floats


class Estimate(NamedTuple):
    """A field is None if there were too few values to work it out."""

    value: float | None
    low: float | None
    high: float | None


def mean_of(values: Floats, least: float = -np.inf, most: float = np.inf) -> Estimate:
    """Uses Student's t, and leaves out NaNs. The interval is cut to lie between `least` and `most`."""
    known = values[~np.isnan(values)]
    if len(known) < 2:
        return Estimate(float(known[0]) if len(known) else None, None, None)
    mean = float(known.mean())
    spread = float(stdtrit(len(known) - 1, 0.975) * known.std(ddof=1) / np.sqrt(len(known)))
    return Estimate(mean, max(mean - spread, least), min(mean + spread, most))
