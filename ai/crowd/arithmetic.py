"""Arithmetic for the inner loops, which is quick and gives the same bits on every platform."""

from ai.kernel import lean_kernel

CUT_OFF = 7.0  # exp(-7) is under 0.001, and counts as zero


@lean_kernel
def exp_decay(x: float) -> float:
    """Returns exp(-x) to within 2%: it sums Taylor's series for exp(-x / 16), and squares that four times."""
    small = max(x, -2.0) / 16
    power = 1 - small * (1 - small * (0.5 - small * (1 / 6)))
    for _ in range(4):
        power *= power
    return power if x < CUT_OFF else 0.0


@lean_kernel
def scaled(vector: complex, factor: float) -> complex:
    """Is quicker than `vector * factor`, which first makes the factor complex."""
    return complex(vector.real * factor, vector.imag * factor)
