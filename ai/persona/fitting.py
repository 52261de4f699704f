"""Learns from games what troubles each persona."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Floats

RIDGE = 0.03  # pulls weights towards 0, so that features which move together do not get large opposite ones


def fit_weights(
    features: Mapping[str, Floats], difficulty: Floats, losses: Mapping[str, Floats]
) -> dict[str, dict[str, float]]:
    """Each persona's weights, from -1 to 1. All have played the same content; `losses` holds 1 for a loss.

    A regression of its losses finds what troubles a persona, but most of that troubles everyone, and would
    give them all the same content. So the others' weights are taken from its own. What is left is where
    its habits fail and theirs do not. `difficulty` is held constant, as a window will hold it.
    """
    table = np.column_stack(list(features.values()))
    table = table - table.mean(axis=0)
    level = difficulty - difficulty.mean()
    table -= np.outer(level, level @ table / (level @ level))
    spread = table.T @ table / len(table)

    troubles = {}
    for name, lost in losses.items():
        weights = np.linalg.solve(spread + RIDGE * np.eye(len(spread)), table.T @ lost / len(table))
        # To equal effect, or the persona that content sways most would decide the weights of all.
        troubles[name] = weights / ((table @ weights).std() or 1)
    fitted = {}
    for name, own in troubles.items():
        special = own - np.mean([other for each, other in troubles.items() if each != name], axis=0)
        fitted[name] = dict(zip(features, (special / (abs(special).max() or 1)).tolist(), strict=True))
    return fitted
