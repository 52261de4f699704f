"""A *decision tree* asks one question about a sense at each split, and gives an answer at each leaf.

Each example gives every answer a *regret*: how much worse the teacher thinks it is than the best answer.
So a small tree can spend its leaves on the mistakes that matter.

scikit-learn grows a large tree that predicts the regrets. It is greedy, so some of its splits are of little
use. *Pruning* then finds, for each number of leaves, the part of that tree with the least regret. It does so
by dynamic programming: the best tree with n leaves is the best way to share n between the two sides of its root.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from ai.arrays import Floats

SMALLEST_LEAF = 10  # examples; a leaf with fewer is mostly chance


@dataclass(frozen=True)
class Split:
    sense: int  # a column of the examples
    threshold: float
    below: Tree
    above: Tree


Tree: TypeAlias = Split | int  # a leaf is the number of its answer


class Pruned(NamedTuple):
    regret: float  # the mean over all the examples
    tree: Tree


def fit(senses: Floats, regrets: Floats, leaves: int, seed: int = 0) -> list[Pruned]:
    """Returns the best tree that has one leaf, the best that has up to two, and so on.

    `senses` is [example, sense], and `regrets` is [example, answer]. The list may be shorter than `leaves`.
    """
    grower = DecisionTreeRegressor(
        max_leaf_nodes=3 * leaves,
        min_samples_leaf=SMALLEST_LEAF,
        min_impurity_decrease=1e-12,
        random_state=seed,
    )
    # Only the differences between an example's regrets bear on the answer, so no split should predict their mean.
    means = regrets.mean(axis=1, keepdims=True, dtype=float)
    grown = grower.fit(_rounded(senses), regrets - means).tree_
    return [Pruned(regret + float(means.mean()), tree) for regret, tree in _prunings(grown, 0, leaves)]


def share_leaves(choices: Sequence[Sequence[Pruned]], weights: Sequence[float], leaves: int) -> list[Tree]:
    """Picks one tree from each list, with `leaves` in all, so that the weighted sum of regrets is least."""
    best: list[tuple[float, list[Tree]]] = [(0.0, [])]  # by the leaves beyond the first of each tree
    for prunings, weight in zip(choices, weights, strict=True):
        costs = [weight * each.regret for each in prunings]
        pairs = _best_pairs([cost for cost, _ in best], costs, leaves - len(choices) + 1)
        best = [(cost, [*best[first][1], prunings[second].tree]) for cost, first, second in pairs]
    return min(best, key=lambda each: each[0])[1]


def count_leaves(tree: Tree) -> int:
    return count_leaves(tree.below) + count_leaves(tree.above) if isinstance(tree, Split) else 1


def _rounded(senses: Floats) -> Floats:
    """Keeps two digits of each reading, so that thresholds are short. It also makes the growing quicker."""
    size = 10 ** np.floor(np.log10(np.abs(senses).clip(0.1)) - 1)
    return np.asarray(np.round(senses / size) * size, np.float32)


def _prunings(grown: Any, node: int, leaves: int) -> list[Pruned]:
    regrets, share = grown.value[node, :, 0], grown.n_node_samples[node] / grown.n_node_samples[0]
    found = [Pruned(float(share * regrets.min()), int(regrets.argmin()))]
    if grown.children_left[node] < 0:
        return found
    sense = int(grown.feature[node])
    threshold = float(f"{grown.threshold[node]:.3g}")
    below = _prunings(grown, grown.children_left[node], leaves)
    above = _prunings(grown, grown.children_right[node], leaves)
    for cost, left, right in _best_pairs([b.regret for b in below], [a.regret for a in above], leaves - 1):
        split = Pruned(cost, Split(sense, threshold, below[left].tree, above[right].tree))
        found.append(split if cost < found[-1].regret - 1e-12 else found[-1])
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
