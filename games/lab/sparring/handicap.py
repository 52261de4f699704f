"""Weakens a network in steps, from its best play to doing almost nothing."""

from dataclasses import replace

from ai.neural import Model
from ai.neural.outputs import split

MAX_HANDICAP = 10
LOGIT_SCALE = 0.75  # the logits are multiplied by this at each step
HESITATION = 5.0  # added to the logit of using no skill, at the last step


def handicapped(model: Model, handicap: int) -> Model:
    """Scales the logits down, so that the network makes more mistakes. In the later steps it also hesitates.

    Both changes go into the last layer, which is linear. So the result is an ordinary brain, which a replay can
    hold and the inspector can show.
    """
    if not handicap:
        return model
    weight = LOGIT_SCALE**handicap * model.weights["actor.output.weight"]
    bias = LOGIT_SCALE**handicap * model.weights["actor.output.bias"]
    for output, logits in split(model.outputs, bias):
        if output.skills:
            logits[0] += HESITATION * (handicap / MAX_HANDICAP) ** 3
    last_layer = {"actor.output.weight": weight, "actor.output.bias": bias}
    return replace(model, weights=model.weights | last_layer).drawing()
