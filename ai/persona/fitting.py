"""Learns from games which features make content hard for each persona."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Floats

RIDGE = 0.03  # pulls weights towards 0, so that features which move together do not get large opposite ones


def fit_weights(
    features: Mapping[str, Floats], difficulty: Floats, losses: Mapping[str, Floats]
) -> dict[str, dict[str, float]]:
    """Returns each persona's weights, from -1 to 1. All have played the same content, and a loss is a 1.

    A ridge regression of a persona's losses finds what is hard for it. Most of that is hard for everyone,
    and would give them all the same content, so the mean of the others' weights is subtracted. The effect
    of general `difficulty` is removed first, because a `DifficultyBand` controls that separately.
    """
    table = np.column_stack(list(features.values()))
    table = table - table.mean(axis=0)
    level = difficulty - difficulty.mean()
    table -= np.outer(level, level @ table / (level @ level))
    covariance = table.T @ table / len(table)

    regressions = {}
    for name, lost in losses.items():
        weights = np.linalg.solve(covariance + RIDGE * np.eye(len(covariance)), table.T @ lost / len(table))
        # Without this scaling, the persona that content affects most would decide everyone's weights.
        regressions[name] = weights / ((table @ weights).std() or 1)
    fitted = {}
    for name, own in regressions.items():
        special = own - np.mean([other for each, other in regressions.items() if each != name], axis=0)
        fitted[name] = dict(zip(features, (special / (abs(special).max() or 1)).tolist(), strict=True))
    return fitted
