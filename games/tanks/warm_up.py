"""Compiles the kernel that only the view calls, so that no frame has to wait for it."""

import numpy as np

from games.engine.kernels.tiles import ray
from games.engine.setup import Setup


def warm_up(setup: Setup) -> None:
    ray(np.ones((1, 1), bool), 0.0, 0.0, 1.0, 0.0, 0.0)
