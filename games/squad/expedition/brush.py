"""The hot loop of painting land. It is outside the view so that `Squad.warm_up` can have it compiled."""

import numpy as np

from ai.arrays import Array
from ai.kernel import lean_kernel


@lean_kernel
def brush(pixels: Array, colour: int, amount: Array, noise: Array, settings: Array) -> None:
    """Blends a colour into 32-bit pixels: none where `amount` is at `low`, and `opacity` from `high` on.

    Where the amount is between 0 and 1, the noise moves it by up to `rough`. Every number has 32 bits,
    so that the processor can work on many pixels at once.
    """
    low, high, rough, opacity = settings[0], settings[1], settings[2], settings[3]
    zero, one, gain = np.float32(0), np.float32(1), np.float32(1) / (high - low)
    outer, inner = np.uint32(colour & 0xFF00FF), np.uint32(colour & 0xFF00)  # red with blue, and green
    for index in range(len(pixels)):
        value, old = amount[index], pixels[index]
        value += noise[index] * rough * min(max(np.float32(8) * value * (one - value), zero), one)
        new = np.uint32(np.int32(min(max((value - low) * gain, zero), one) * opacity))
        kept = np.uint32(256 - new)
        ends = np.uint32((old & 0xFF00FF) * kept + outer * new) >> 8 & 0xFF00FF
        middle = np.uint32((old & 0xFF00) * kept + inner * new) >> 8 & 0xFF00
        pixels[index] = ends | middle


def compile_brush() -> None:
    nothing = np.zeros(0, np.float32)
    brush(np.zeros(0, np.uint32), 0, nothing, nothing, np.arange(4, dtype=np.float32))
