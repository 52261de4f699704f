"""A *decision tree* asks one question about a sense at each split, and gives an answer at each leaf.

scikit-learn grows a large tree from examples of what a teacher chose. It is greedy, so some of its splits
are of little use. *Pruning* then finds, for each number of leaves, the part of that tree with the fewest
mistakes. It does so by dynamic programming: the best tree with n leaves is the best way to share n between
the two sides of its root.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from ai.arrays import Floats, Ints

SMALLEST_LEAF = 10  # examples; a leaf with fewer is mostly chance


@dataclass(frozen=True)
class Split:
    sense: int  # a column of the examples
    threshold: float
    below: Tree
    above: Tree


Tree: TypeAlias = Split | int  # a leaf is the number of its answer


class Pruned(NamedTuple):
    mistakes: float  # as a share of the examples
    tree: Tree


def fit(senses: Floats, answers: Ints, leaves: int, seed: int = 0) -> list[Pruned]:
    """Returns the best tree that has one leaf, the best that has up to two, and so on.

    `senses` is [example, sense]. The list is shorter than `leaves` if so many are not needed.
    """
    senses = _rounded(senses)
    grower = DecisionTreeClassifier(
        max_leaf_nodes=3 * leaves, min_samples_leaf=SMALLEST_LEAF, random_state=seed
    ).fit(senses, answers)
    return _prunings(grower.tree_, grower.classes_, 0, leaves)


def share_leaves(choices: Sequence[Sequence[Pruned]], weights: Sequence[float], leaves: int) -> list[Tree]:
    """Picks one tree from each list, with `leaves` in all, so that the weighted sum of mistakes is least."""
    best: list[tuple[float, list[Tree]]] = [(0.0, [])]  # by the leaves beyond the first of each tree
    for prunings, weight in zip(choices, weights, strict=True):
        costs = [weight * each.mistakes for each in prunings]
        pairs = _best_pairs([cost for cost, _ in best], costs, leaves - len(choices) + 1)
        best = [(cost, [*best[first][1], prunings[second].tree]) for cost, first, second in pairs]
    return min(best, key=lambda each: each[0])[1]


def count_leaves(tree: Tree) -> int:
    return count_leaves(tree.below) + count_leaves(tree.above) if isinstance(tree, Split) else 1


def _rounded(senses: Floats) -> Floats:
    """Keeps two digits of each reading, so that thresholds are short. It also makes the growing quicker."""
    size = 10 ** np.floor(np.log10(np.abs(senses).clip(0.1)) - 1)
    return np.asarray(np.round(senses / size) * size, np.float32)


def _prunings(grown: Any, classes: Ints, node: int, leaves: int) -> list[Pruned]:
    shares = grown.value[node, 0]
    mistakes = (1 - shares.max()) * grown.n_node_samples[node] / grown.n_node_samples[0]
    found = [Pruned(float(mistakes), int(classes[shares.argmax()]))]
    if grown.children_left[node] < 0:
        return found
    sense = int(grown.feature[node])
    threshold = float(f"{grown.threshold[node]:.3g}")
    below = _prunings(grown, classes, grown.children_left[node], leaves)
    above = _prunings(grown, classes, grown.children_right[node], leaves)
    for cost, left, right in _best_pairs(
        [b.mistakes for b in below], [a.mistakes for a in above], leaves - 1
    ):
        split = Pruned(cost, Split(sense, threshold, below[left].tree, above[right].tree))
        found.append(split if cost < found[-1].mistakes - 1e-12 else found[-1])
    return found


def _best_pairs(first: Sequence[float], second: Sequence[float], limit: int) -> list[tuple[float, int, int]]:
    """For each total of two indices below `limit`, gives the least `first[i] + second[j]`, with its i and j."""
    sums = np.add.outer(first, second)[:, ::-1]  # each total is now a diagonal
    pairs = []
    for total in range(min(len(first) + len(second) - 1, limit)):
        diagonal = sums.diagonal(len(second) - 1 - total)
        i = int(diagonal.argmin()) + max(total - len(second) + 1, 0)
        pairs.append((float(diagonal.min()), i, total - i))
    return pairs
