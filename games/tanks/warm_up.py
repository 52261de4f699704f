"""Compiles the kernels that only the window calls, so that no frame has to wait for them."""

import numpy as np

from games.engine.kernels.tiles import ray
from games.engine.setup import Setup


def warm_up(setup: Setup) -> None:
    """The view casts rays. Loading that kernel would wait for whatever another thread is compiling."""
    ray(np.ones((1, 1), bool), 0.0, 0.0, 1.0, 0.0, 0.0)
