"""The inner loop of painting the land. It is outside the view so that `warm_up` can compile it."""

import numpy as np

from ai.arrays import Array
from ai.kernel import lean_kernel


@lean_kernel
def brush(pixels: Array, colour: int, amount: Array, noise: Array, settings: Array) -> None:
    """Blends a colour into 32-bit pixels: none where `amount` is at `low`, and `opacity` from `high` on.

    Where the amount is between 0 and 1, the noise moves it by up to `rough`. The arithmetic is all in
    32-bit floats, so that the processor can work on eight pixels at once.
    """
    low, high, rough, opacity = settings[0], settings[1], settings[2], settings[3]
    gain = opacity / (high - low)
    for index in range(len(pixels)):
        value, old, new = amount[index], pixels[index], np.int32(0)
        if rough:
            edge = np.float32(8) * value * (np.float32(1) - value)
            value += noise[index] * rough * _up_to(np.float32(1), edge)
        share = _up_to(opacity, (value - low) * gain)
        for shift in (0, 8, 16):
            under, over = np.float32(np.int32(old >> shift & 255)), np.float32(colour >> shift & 255)
            new |= np.int32(under + (over - under) * share + np.float32(0.5)) << shift
        pixels[index] = new


@lean_kernel
def _up_to(most: np.float32, value: np.float32) -> np.float32:
    value = value if value > np.float32(0) else np.float32(0)
    return value if value < most else most
