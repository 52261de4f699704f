"""Holds a network back, by steps, from its best play to doing next to nothing."""

from dataclasses import replace

import numpy as np

from ai.neural import Model
from ai.neural.outputs import split

MAX_HANDICAP = 10
IDLE_SCORE = 4.0  # of using no skill, where every other option scores 0


def handicapped(model: Model, handicap: int) -> Model:
    """Its scores are blended with those of a network that idles, so it errs more and hesitates more.

    The last layer is linear, so the blend can be baked into it. The result is an ordinary brain, which a
    replay can hold and the inspector can show.
    """
    if not handicap:
        return model
    share, weight, bias = handicap / MAX_HANDICAP, "actor.output.weight", "actor.output.bias"
    idle = np.zeros_like(model.weights[bias])
    for output, scores in split(model.outputs, idle):
        if output.skills:
            scores[0] = IDLE_SCORE
    blended = {
        weight: (1 - share) * model.weights[weight],
        bias: (1 - share) * model.weights[bias] + share * idle,
    }
    return replace(model, weights=model.weights | blended).drawing()
