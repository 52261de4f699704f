"""Finds personas by clustering a set of games, and measures how closely two styles are related."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints

MAX_CLUSTERS = 6  # unless more are asked for


class Branch(NamedTuple):
    """One merge in a dendrogram: up from one part, across, and down to the other."""

    points: list[tuple[float, float]]
    cluster: int | None  # None above the cut


@dataclass(frozen=True)
class Clustering:
    tree: Floats  # scipy's linkage matrix: a row for each merge, with its height in column 2
    labels: Ints  # by game; cluster 0 is the largest
    centres: Floats  # a row for each cluster; NaN for a style that none of its games showed

    def branches(self, leaves: int = 60) -> list[Branch]:
        """Returns the top of the tree for drawing, scaled to go from 0 to 1 both across and up."""
        from scipy.cluster.hierarchy import dendrogram

        node_clusters = self.labels.tolist()  # for the games, and then for the merges
        for left, right in self.tree[:, :2].astype(int).tolist():
            node_clusters.append(node_clusters[left] if node_clusters[left] == node_clusters[right] else None)
        drawn = dendrogram(self.tree, leaves, "lastp", no_plot=True, link_color_func=str)
        width, top = 10 * len(drawn["leaves"]), float(self.tree[-1, 2]) or 1
        return [
            Branch([(x / width, y / top) for x, y in zip(across, up, strict=True)], node_clusters[int(node)])
            for across, up, node in zip(drawn["icoord"], drawn["dcoord"], drawn["color_list"], strict=True)
        ]


def cluster(styles: Floats, count: int | None = None) -> Clustering:
    """Clusters games (rows) by Ward's method, which keeps merging the two clusters that add least variance.

    Without a `count` the tree is cut at its longest branch. An unknown style counts as the mean of all games.
    """
    from scipy.cluster.hierarchy import fcluster, linkage

    tree = linkage(np.where(np.isnan(styles), np.nan_to_num(_known_mean(styles)), styles), "ward")
    if count is None:
        branches = -np.diff(tree[::-1, 2][:MAX_CLUSTERS], append=0)[: MAX_CLUSTERS - 1]
        count = 2 + int(branches.argmax())
    found = fcluster(tree, count, "maxclust") - 1
    by_size = np.argsort(-np.bincount(found), kind="stable")
    labels = np.argsort(by_size)[found]
    return Clustering(tree, labels, np.array([_known_mean(styles[found == each]) for each in by_size]))


def agreement(labels: Ints, truth: Ints) -> float:
    """The share of games in the right cluster, with each cluster paired to a different true group."""
    from scipy.optimize import linear_sum_assignment

    table = np.zeros((labels.max() + 1, truth.max() + 1))
    np.add.at(table, (labels, truth), 1)
    return float(table[linear_sum_assignment(table, maximize=True)].sum() / len(labels))


def r_squared(first: Floats, second: Floats) -> float | None:
    """The share of variance that a straight line explains, over the games that show both styles."""
    known = ~np.isnan(first + second)
    if known.sum() < 3 or np.ptp(first[known]) == 0 or np.ptp(second[known]) == 0:
        return None
    return float(np.corrcoef(first[known], second[known])[0, 1] ** 2)


def _known_mean(styles: Floats) -> Floats:
    known = (~np.isnan(styles)).sum(axis=0)
    return np.where(known, np.nansum(styles, axis=0) / np.maximum(known, 1), np.nan)
