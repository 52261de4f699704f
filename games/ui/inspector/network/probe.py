"""Runs a network again on the senses in a frame, to see inside it. A replay stores no activations."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from ai.neural import Model
from ai.neural.outputs import split
from games.engine.frame import Frame

MOST_REPLAYED = 64  # decisions from which a memory is rebuilt after a leap in time


@dataclass(frozen=True, eq=False)
class Reading:
    """One decision."""

    layers: list[Floats]  # each hidden layer's activations
    memory: Floats  # what the LSTM passes on, if there is one
    scores: list[Floats]  # for each output; row 0 is the real one, and in row i + 1 input i is at its average

    def pushes(self, output: int, option: int | None) -> Floats:
        """How far each input, by not being at its average, raises the option's log-odds.

        With no option, the output is continuous, and it is how far the input raises its setting.
        """
        scores = self.scores[output]
        if option is None:
            leaning = scores[:, 0]
        else:
            leaning = scores[:, option] - np.logaddexp.reduce(np.delete(scores, option, axis=1), axis=1)
        pushes: Floats = np.nan_to_num(leaning[0] - leaning[1:], posinf=0, neginf=0)
        return pushes


class Probe:
    """It has to be shown every decision in turn, since an LSTM's memory comes of all of them."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.exact = True  # the memory has been followed since it was empty
        self._recalled = self._memory = np.zeros((1, model.memory_size), np.float32)  # before and after
        self._reading: tuple[bytes, Reading] | None = None
        means = model.weights["mean"]
        self._averages = np.copysign(np.expm1(np.abs(means)), means)  # undoes `squash`

    def forget(self, exact: bool) -> None:
        self.exact = exact
        self._recalled = self._memory = np.zeros_like(self._memory)

    def follow(self, decisions: list[Frame], inputs_of: Callable[[Frame], Floats]) -> None:
        self.exact &= len(decisions) <= MOST_REPLAYED
        for frame in decisions[-MOST_REPLAYED:] if self.model.memory_size else ():
            self._recalled = self._memory
            with np.errstate(all="ignore"):
                _, self._memory = self.model.step(inputs_of(frame)[None], self._recalled)

    def read(self, inputs: Floats) -> Reading:
        """Of the latest decision, which had these inputs."""
        key = inputs.tobytes() + self._recalled.tobytes()
        if self._reading is None or self._reading[0] != key:
            with np.errstate(all="ignore"):
                self._reading = key, self._run(inputs)
        return self._reading[1]

    def _run(self, inputs: Floats) -> Reading:
        model = self.model
        trials = np.tile(inputs, (len(inputs) + 1, 1))
        np.fill_diagonal(trials[1:], self._averages)
        scores, memory = model.step(trials, self._recalled.repeat(len(trials), axis=0))
        layers = [layer[0] for layer in model.activations(model.normalise(trials[:1]))]
        parts = [part for _, part in split(model.outputs, scores)]
        return Reading(layers, memory[0, : model.memory_size // 2], parts)
