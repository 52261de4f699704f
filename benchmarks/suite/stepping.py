"""The clock for anything that goes step by step, ours or a peer's."""

import time
from collections.abc import Callable

Stepper = Callable[[], int]  # takes a step, and says how many that counts as


def rate(step: Stepper, seconds: float = 1.0) -> float:
    """Steps for each second of CPU time."""
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += step()
    return steps / spent
