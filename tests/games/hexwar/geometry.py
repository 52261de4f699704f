"""Plain searches that share no code with the game, to check it against."""

import numpy as np
from scipy.sparse.csgraph import connected_components


def adjacency(cells):
    q, r = np.array(cells).T
    dq, dr = q[:, None] - q, r[:, None] - r
    return abs(dq) + abs(dr) + abs(dq + dr) == 2


def holdings(cells, owners):
    count, labels = connected_components(adjacency(cells) & (owners[:, None] == owners))
    return [np.flatnonzero(labels == label) for label in range(count)]
