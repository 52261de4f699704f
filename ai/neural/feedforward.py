"""A feed-forward neural network (a multilayer perceptron), in numpy.

A network turns a row of numbers, its inputs, into another row of numbers. It works in three stages:

1. `normalise` brings inputs of very different sizes, such as metres and degrees, to about -1 to 1.
2. Each *hidden layer* has many *units*. A unit adds up the values of the layer before, each times a
   *weight*, and adds a *bias*. It then replaces a negative sum by 0, which is called ReLU. Without
   ReLU, many layers together could compute only what a single layer can.
3. A last `linear` layer gives a *logit* for each option: the higher it is, the better the option
   looks. `softmax` turns logits into probabilities.

All that a network knows is in its weights and biases. They start out random, and training changes them.
Every array of values has a row for each agent, so one matrix product serves a whole batch of agents.
`Model.step` in `model.py` runs the three stages in turn.
"""

from collections.abc import Iterable

import numpy as np

from ai.arrays import Floats

INPUT_LIMIT = 5.0  # in standard deviations


def symlog(values: Floats) -> Floats:
    """A logarithm that keeps the sign. It makes 1 m and 2 m differ more than 51 m and 52 m do."""
    logs: Floats = np.copysign(np.log(1 + np.abs(values)), values)  # `log1p` is ten times slower
    return logs


def normalise(senses: Floats, mean: Floats, deviation: Floats) -> Floats:
    """Says how many standard deviations the `symlog` of each input is from its mean, up to a limit."""
    inputs = (symlog(senses) - mean) / deviation
    return inputs.clip(-INPUT_LIMIT, INPUT_LIMIT).astype(np.float32, copy=False)


def linear(values: Floats, weight: Floats, bias: Floats) -> Floats:
    """`weight` has a row for each unit of this layer, and a column for each unit of the layer before."""
    sums: Floats = values @ weight.mT  # `mT` transposes a matrix, or each one in a stack of them
    sums += bias
    return sums


def hidden_activations(values: Floats, layers: Iterable[tuple[Floats, Floats]]) -> list[Floats]:
    """Passes the inputs through the hidden layers, and returns each layer's values: its *activations*."""
    activations = []
    for weight, bias in layers:
        values = np.maximum(linear(values, weight, bias), 0)  # ReLU
        activations.append(values)
    return activations


def softmax(logits: Floats) -> Floats:
    """Gives probabilities that add up to 1. Subtracting the largest logit keeps `exp` from overflowing."""
    exponentials = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return probabilities


def orthogonal_weights(rng: np.random.Generator, rows: int, columns: int) -> Floats:
    """Makes random first weights that keep the values about the same size from layer to layer."""
    left, _, right = np.linalg.svd(rng.normal(size=(rows, columns)), full_matrices=False)
    matrix: Floats = left @ right
    return matrix
