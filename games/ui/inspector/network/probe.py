"""Runs a network again on the senses in a frame, to see inside it. A replay stores no activations."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from ai.neural import Model
from ai.neural.outputs import split
from games.engine.frame import Frame

MAX_REPLAYED = 64  # decisions from which a memory is rebuilt after a jump in time


@dataclass(frozen=True, eq=False)
class Activations:
    """What happened inside the network in one decision."""

    layers: list[Floats]  # each hidden layer's activations
    memory: Floats  # what the LSTM passes on, if there is one
    logits: list[Floats]  # by output; row 0 is real, and in row i + 1 input i is set to its average

    def effects(self, output: int, option: int | None) -> Floats:
        """How much each input raises the option's log-odds, compared with that input being at its average.

        A continuous output has no option. Then it is how much each input raises the output's value.
        """
        logits = self.logits[output]
        if option is None:
            score = logits[:, 0]
        else:
            score = logits[:, option] - np.logaddexp.reduce(np.delete(logits, option, axis=1), axis=1)
        effects: Floats = np.nan_to_num(score[0] - score[1:], posinf=0, neginf=0)
        return effects


class Probe:
    """It has to be given every decision in order, since an LSTM's memory depends on all of them."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.exact = True  # the memory has been followed since it was empty
        self._before = self._after = np.zeros((1, model.memory_size), np.float32)  # the LSTM's memory
        self._latest: tuple[bytes, Activations] | None = None
        means = model.weights["mean"]
        self._averages = np.copysign(np.expm1(np.abs(means)), means)  # undoes the model's symlog

    def forget(self, exact: bool) -> None:
        self.exact = exact
        self._before = self._after = np.zeros_like(self._after)

    def follow(self, decisions: list[Frame], inputs_of: Callable[[Frame], Floats]) -> None:
        self.exact &= len(decisions) <= MAX_REPLAYED
        for frame in decisions[-MAX_REPLAYED:] if self.model.memory_size else ():
            self._before = self._after
            with np.errstate(all="ignore"):
                _, self._after = self.model.step(inputs_of(frame)[None], self._before)

    def read(self, inputs: Floats) -> Activations:
        """Gives the activations in the latest decision, which had these inputs."""
        key = inputs.tobytes() + self._before.tobytes()
        if self._latest is None or self._latest[0] != key:
            with np.errstate(all="ignore"):
                self._latest = key, self._run(inputs)
        return self._latest[1]

    def _run(self, inputs: Floats) -> Activations:
        model = self.model
        batch = np.tile(inputs, (len(inputs) + 1, 1))
        np.fill_diagonal(batch[1:], self._averages)
        logits, memory = model.step(batch, self._before.repeat(len(batch), axis=0))
        layers = [layer[0] for layer in model.activations(model.normalise(batch[:1]))]
        parts = [part for _, part in split(model.outputs, logits)]
        return Activations(layers, memory[0, : model.memory_size // 2], parts)
