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


def traffic_through(cells, middle):
    """Betweenness, by counting shortest walks with powers of the adjacency matrix."""
    links, count = adjacency(cells).astype(float), len(cells)
    steps, paths, walks = np.zeros((count, count)), np.eye(count), np.eye(count)
    for length in range(1, count):
        walks = (walks @ links) * (paths == 0)
        steps[walks > 0] = length
        paths += walks
    on_the_way = steps[:, [middle]] + steps[middle] == steps
    shares = on_the_way * np.outer(paths[middle], paths[middle]) / paths
    return np.delete(np.delete(shares, middle, 0), middle, 1).sum() / ((count - 1) * (count - 2))
