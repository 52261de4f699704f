"""Compiles the kernels that a match's first moments may not call, so that no frame has to wait for them."""

import numpy as np

from ai.navigation import shortest_path
from games.engine.kernels.tiles import ray
from games.engine.setup import Setup
from games.squad.expedition.brush import brush
from games.squad.rules import outdoors
from games.squad.sight import look_round


def warm_up(setup: Setup) -> None:
    opaque, height = np.ones((1, 1), bool), np.zeros((1, 1), np.float32)
    look_round(opaque, height, 0j, np.zeros(0, complex), np.zeros(0))
    ray(opaque, 0.0, 0.0, 1.0, 0.0, 1.0)
    shortest_path(np.ones((1, 1), np.float32), 0, 0)
    if outdoors(setup):
        nothing = np.zeros(0, np.float32)
        brush(np.zeros(0, np.uint32), 0, nothing, nothing, np.arange(4, dtype=np.float32))
