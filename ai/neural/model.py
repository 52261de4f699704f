"""A whole network as plain arrays: how it is made, run, saved and loaded."""

import itertools
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ai.arrays import Floats, Json
from ai.neural import feedforward, tensor_file
from ai.neural.feedforward import hidden_activations, linear, orthogonal_weights, symlog
from ai.neural.lstm import LstmWeights, lstm_step
from ai.neural.outputs import Output, logit_count, mask_weights
from ai.neural.spec import Spec
from ai.schema import DefinitionError, parse

MIN_DEVIATION = 0.25  # so that a sense that happened not to vary is not magnified when it does
ACTOR, CRITIC = "actor", "critic"
LSTM_ARRAYS = [f"actor.memory.{kind}_{side}_l0" for kind in ("weight", "bias") for side in ("ih", "hh")]


@dataclass(frozen=True)
class Model:
    """The *actor* network chooses actions. After PPO there is also a *critic*, which predicts the reward."""

    spec: Spec  # as `Spec.completed` returns it
    weights: dict[str, Floats]  # named as in `shapes`
    notes: Json = field(default_factory=dict)  # its game, and how it was trained

    @classmethod
    def fresh(cls, spec: Spec, seed: int = 0) -> "Model":
        """Makes an untrained model. Its last layer has tiny weights, so all options start equally likely."""
        rng, weights = np.random.default_rng(seed), {}
        for name, shape in shapes(spec).items():
            gain = 0.01 if ".output." in name else 1.0 if ".memory." in name else 2**0.5
            weights[name] = gain * orthogonal_weights(rng, *shape) if len(shape) == 2 else np.zeros(shape)
        weights["deviation"] += 1
        if size := spec.network_settings.lstm_size:
            weights["actor.memory.bias_ih_l0"][size : 2 * size] = 1  # the forget gates start mostly open
        return cls(spec, {name: array.astype(np.float32, order="C") for name, array in weights.items()})

    @property
    def outputs(self) -> tuple[Output, ...]:
        assert isinstance(self.spec.outputs, tuple)
        return self.spec.outputs

    @property
    def lstm_size(self) -> int:
        return self.spec.network_settings.lstm_size

    @property
    def memory_size(self) -> int:
        """An agent's memory is the LSTM's hidden state, followed by its cell state."""
        return 2 * self.lstm_size

    def calibrated(self, senses: Floats) -> "Model":
        """Returns a copy that normalises by the mean and deviation of these typical senses."""
        values = symlog(senses)
        fitted = {"mean": values.mean(axis=0), "deviation": np.maximum(values.std(axis=0), MIN_DEVIATION)}
        return replace(self, weights=self.weights | fitted)

    def drawing(self) -> "Model":
        """Returns a copy that draws its options by their probabilities in a match."""
        network = self.spec.network_settings.model_copy(update={"deterministic": False})
        return replace(self, spec=self.spec.model_copy(update={"network_settings": network}))

    def without_critic(self) -> "Model":
        kept = {name: array for name, array in self.weights.items() if not name.startswith(CRITIC)}
        return replace(self, weights=kept)

    def normalise(self, senses: Floats) -> Floats:
        return feedforward.normalise(senses, self.weights["mean"], self.weights["deviation"])

    def activations(self, inputs: Floats, network: str = ACTOR) -> list[Floats]:
        """Returns the values of each hidden layer, for inputs that are normalised already."""
        count = len(self.spec.network_settings.widths)
        return hidden_activations(inputs, [self._layer(f"{network}.hidden.{i}") for i in range(count)])

    def step(self, senses: Floats, memory: Floats) -> tuple[Floats, Floats]:
        """Returns each agent's logits and its next memory. At the start of a round the memory is zeros."""
        values = self.activations(self.normalise(senses))[-1]
        if self.lstm_size:
            hidden, cell = np.split(memory, 2, axis=-1)
            weights = LstmWeights(*(self.weights[name] for name in LSTM_ARRAYS))
            values, cell = lstm_step(values, hidden, cell, weights)
            memory = np.concatenate([values, cell], axis=-1)
        logits = linear(values, *self._layer("actor.output"))
        return logits + self.mask(senses) if self.masks_options else logits, memory

    @cached_property
    def masks_options(self) -> bool:
        return any(output.needs for output in self.outputs)

    @cached_property
    def mask_weights(self) -> Floats:
        return mask_weights(self.outputs, self.spec.inputs)

    def mask(self, senses: Floats) -> Floats:
        """Returns what to add to the logits, to rule out each option whose `needs` is not met."""
        added: Floats = (senses == 0).astype(np.float32) @ self.mask_weights
        return added

    def value(self, senses: Floats, memory: Floats) -> Floats | None:
        """Returns the reward that the critic expects from here on. `memory` is from before the step."""
        if "critic.output.bias" not in self.weights:
            return None
        inputs = np.concatenate([self.normalise(senses), memory[:, : self.lstm_size]], axis=1)
        return linear(self.activations(inputs, CRITIC)[-1], *self._layer("critic.output"))[:, 0]

    def _layer(self, name: str) -> tuple[Floats, Floats]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def to_bytes(self) -> bytes:
        return tensor_file.pack(self.weights, {"spec": self.spec.to_json(), "notes": self.notes})

    @classmethod
    def from_bytes(cls, data: bytes) -> "Model":
        weights, about = tensor_file.unpack(data, "a trained brain")
        if "course" in about:
            raise DefinitionError("this is a run's checkpoint; its network is brain.safetensors, beside it")
        try:
            spec, notes = parse(Spec, about["spec"]), dict(about["notes"])
            complete = isinstance(spec.outputs, tuple) and all(
                (output.skills or None not in (output.low, output.high))
                and set(output.needs.values()) <= set(spec.inputs)
                for output in spec.outputs
            )
        except (LookupError, ValueError, TypeError):
            complete = False
        if not complete:
            raise DefinitionError("this is not a trained brain, or it is damaged")
        found = {name: array.shape for name, array in weights.items()}
        if found not in (shapes(spec), shapes(spec, with_critic=True)):
            raise DefinitionError("the network is damaged: its layers do not match its inputs and outputs")
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise DefinitionError("the network has weights that are not numbers")
        return cls(spec, weights, notes)


def shapes(spec: Spec, with_critic: bool = False) -> dict[str, tuple[int, ...]]:
    """Returns the shape of every array of a model. The names and layouts are torch's."""
    assert isinstance(spec.outputs, tuple)
    inputs, widths, cells = len(spec.inputs), spec.network_settings.widths, spec.network_settings.lstm_size
    linears = {"actor.output": (cells or widths[-1], logit_count(spec.outputs))}
    linears |= {f"actor.hidden.{i}": pair for i, pair in enumerate(itertools.pairwise([inputs, *widths]))}
    if with_critic:
        pairs = itertools.pairwise([inputs + cells, *widths])
        linears |= {f"critic.hidden.{i}": pair for i, pair in enumerate(pairs)}
        linears["critic.output"] = (widths[-1], 1)
    found: dict[str, tuple[int, ...]] = {"mean": (inputs,), "deviation": (inputs,)}
    for layer, (fan_in, fan_out) in linears.items():
        found |= {f"{layer}.weight": (fan_out, fan_in), f"{layer}.bias": (fan_out,)}
    for side, width in (("ih", widths[-1]), ("hh", cells)) if cells else ():
        found[f"actor.memory.weight_{side}_l0"] = (4 * cells, width)
        found[f"actor.memory.bias_{side}_l0"] = (4 * cells,)
    return found
