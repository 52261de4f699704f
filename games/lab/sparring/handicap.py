"""Holds a network back, by steps, from its best play to doing next to nothing."""

from dataclasses import replace

from ai.neural import Model
from ai.neural.outputs import split

MAX_HANDICAP = 10
KEPT = 0.75  # of the scores at each step; by a factor, since they grow as a network learns
HESITATION = 5.0  # added to the score of using no skill, at the last step


def handicapped(model: Model, handicap: int) -> Model:
    """It draws its options from flatter scores, so it errs more. In the later steps it also hesitates.

    Both go into the last layer, which is linear. The result is an ordinary brain, which a replay can hold
    and the inspector can show.
    """
    if not handicap:
        return model
    weight, bias = (KEPT**handicap * model.weights[f"actor.output.{part}"] for part in ("weight", "bias"))
    for output, scores in split(model.outputs, bias):
        if output.skills:
            scores[0] += HESITATION * (handicap / MAX_HANDICAP) ** 3
    last_layer = {"actor.output.weight": weight, "actor.output.bias": bias}
    return replace(model, weights=model.weights | last_layer).drawing()
