"""Long short-term memory, or LSTM (Hochreiter and Schmidhuber, 1997): a layer that remembers.

A feed-forward network sees only the present. An LSTM also carries two rows of numbers from one step to
the next. The *cell state* is what it remembers, and the *hidden state* is what it shows to the next layer.

At each step it computes a *candidate*, which is what it could store, and three *gates*. A gate is a
number from 0 (shut) to 1 (open) for each cell. All four are computed from the inputs and the previous
hidden state, with weights that are learnt, so the network learns what is worth remembering. While a
forget gate stays open and the input gate shut, a cell keeps its value for any number of steps.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats


class LstmWeights(NamedTuple):
    """Each array holds four blocks of rows: for the input gate, forget gate, candidate and output gate."""

    input_weight: Floats
    hidden_weight: Floats
    input_bias: Floats
    hidden_bias: Floats


def lstm_step(inputs: Floats, hidden: Floats, cell: Floats, weights: LstmWeights) -> tuple[Floats, Floats]:
    """Returns the next hidden state and cell state. Both start as zeros, and have a row for each agent."""
    sums = inputs @ weights.input_weight.mT + hidden @ weights.hidden_weight.mT
    blocks = np.split(sums + weights.input_bias + weights.hidden_bias, 4, axis=-1)
    input_gate = sigmoid(blocks[0])  # how much of the candidate to store
    forget_gate = sigmoid(blocks[1])  # how much of the old cell state to keep
    candidate = np.tanh(blocks[2])
    output_gate = sigmoid(blocks[3])  # how much of the new cell state to show

    cell = forget_gate * cell + input_gate * candidate
    hidden = output_gate * np.tanh(cell)
    return hidden, cell


def sigmoid(values: Floats) -> Floats:
    """Maps any number to between 0 and 1. This form equals 1 / (1 + exp(-x)), but cannot overflow."""
    result: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return result
