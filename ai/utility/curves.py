"""A *response curve* turns a number that an agent knows into a score from 0 to 1.

Metres and health points cannot be compared, but such scores can. The number is first *normalised*, so that it
runs from 0 to 1 over the range that matters. The curve's shape then says how soon the agent starts to care.

No curve uses `exp` or a power, whose last bits differ between computers. So `smoothstep` stands in for the
logistic curve.
"""

from collections.abc import Callable

import numpy as np

from ai.arrays import Floats

CURVES: dict[str, Callable[[Floats], Floats]] = {
    "linear": lambda x: x,
    "quadratic": lambda x: x * x,  # slow at first
    "square_root": np.sqrt,  # fast at first
    "smoothstep": lambda x: x * x * (3 - 2 * x),  # an S, which is steepest in the middle
    "bell": lambda x: 4 * x * (1 - x),  # 1 in the middle, and 0 at both ends
}


def normalise(value: Floats, start: Floats, end: Floats) -> Floats:
    """Returns 0 at `start` and 1 at `end`, and goes no further. `end` may be the lower of the two."""
    with np.errstate(all="ignore"):
        return clamp((value - start) / (end - start), 1)


def respond(curve: str, x: Floats, floor: Floats) -> Floats:
    """The response never falls below the `floor`. With a floor of 0, it can rule an option out."""
    response: Floats = floor + (1 - floor) * CURVES[curve](x)
    return response


def clamp(values: Floats, most: float) -> Floats:
    """Keeps values between 0 and `most`. A NaN, such as 0 / 0, becomes 0."""
    clamped: Floats = np.fmin(np.fmax(values, 0), most)
    return clamped
