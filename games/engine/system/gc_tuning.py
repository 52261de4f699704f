"""The garbage collector's setting, for the program and for its workers."""

import gc

YOUNG_OBJECTS = 20_000  # between collections; Python's own figure is 700


def collect_less_often() -> None:
    """Importing numba and scipy makes many objects and little garbage: searching them took a fifth of a start."""
    gc.set_threshold(YOUNG_OBJECTS)
