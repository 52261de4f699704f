"""A network as plain arrays: senses, squashed and normalised; ReLU layers; perhaps an LSTM; scores."""

import itertools
from dataclasses import dataclass, field, replace

import numpy as np

from ai.arrays import Floats, Json
from ai.neural import tensor_file
from ai.neural.outputs import Output, sigmoid
from ai.neural.spec import Spec
from ai.schema import DefinitionError, parse

INPUT_LIMIT = 5.0  # in standard deviations
MIN_DEVIATION = 0.25  # so that a sense that happened not to vary is not blown up when it does
ACTOR, CRITIC = "actor", "critic"


@dataclass(frozen=True)
class Model:
    """The *actor* chooses. A model that learnt by reward also has a *critic*, which says how well things stand."""

    spec: Spec  # a completed one
    weights: dict[str, Floats]  # named as in `shapes`
    notes: Json = field(default_factory=dict)  # its game, and how it was trained

    @classmethod
    def fresh(cls, spec: Spec, seed: int = 0) -> "Model":
        """Orthogonal weights keep signals the same size from layer to layer. A faint last layer is undecided."""
        rng, weights = np.random.default_rng(seed), {}
        for name, shape in shapes(spec).items():
            gain = 0.01 if ".output." in name else 1.0 if ".memory." in name else 2**0.5
            weights[name] = gain * _orthogonal(rng, *shape) if len(shape) == 2 else np.zeros(shape)
        weights["deviation"] += 1
        if memory := spec.network_settings.memory:
            cells = memory.memory_size // 2
            weights["actor.memory.bias_ih_l0"][cells : 2 * cells] = 1  # it starts out forgetting little
        return cls(spec, {name: array.astype(np.float32, order="C") for name, array in weights.items()})

    @property
    def outputs(self) -> tuple[Output, ...]:
        assert isinstance(self.spec.outputs, tuple)
        return self.spec.outputs

    @property
    def memory_size(self) -> int:
        memory = self.spec.network_settings.memory
        return memory.memory_size if memory else 0

    def calibrated(self, senses: Floats) -> "Model":
        """With its normaliser fitted to typical senses [step, input]."""
        values = squash(senses)
        fitted = {"mean": values.mean(axis=0), "deviation": np.maximum(values.std(axis=0), MIN_DEVIATION)}
        return replace(self, weights=self.weights | fitted)

    def drawing(self) -> "Model":
        """The same network, drawing its options by their probabilities in a match."""
        network = self.spec.network_settings.model_copy(update={"deterministic": False})
        return replace(self, spec=self.spec.model_copy(update={"network_settings": network}))

    def without_critic(self) -> "Model":
        kept = {name: array for name, array in self.weights.items() if not name.startswith(CRITIC)}
        return replace(self, weights=kept)

    def normalise(self, senses: Floats) -> Floats:
        inputs = (squash(senses) - self.weights["mean"]) / self.weights["deviation"]
        return inputs.clip(-INPUT_LIMIT, INPUT_LIMIT).astype(np.float32, copy=False)

    def activations(self, inputs: Floats, network: str = ACTOR) -> list[Floats]:
        """Of each hidden layer, [agent, unit], for normalised inputs."""
        layers = [inputs]
        for i in range(len(self.spec.network_settings.widths)):
            layers.append(np.maximum(self._linear(f"{network}.hidden.{i}", layers[-1]), 0))
        return layers[1:]

    def step(self, senses: Floats, memory: Floats) -> tuple[Floats, Floats]:
        """One decision for each agent: its scores, and its next memory. A round starts with zeros."""
        values = self.activations(self.normalise(senses))[-1]
        if self.memory_size:
            values, cells = self._remember(values, *np.split(memory, 2, axis=1))
            memory = np.concatenate([values, cells], axis=1)
        return self._linear("actor.output", values), memory

    def value(self, senses: Floats, memory: Floats) -> Floats | None:
        """The reward that the critic expects from here on. It reads the actor's memory from before the step."""
        if "critic.output.bias" not in self.weights:
            return None
        seen = np.concatenate([self.normalise(senses), memory[:, : self.memory_size // 2]], axis=1)
        return self._linear("critic.output", self.activations(seen, CRITIC)[-1])[:, 0]

    def _linear(self, layer: str, values: Floats) -> Floats:
        sums: Floats = values @ self.weights[f"{layer}.weight"].T
        sums += self.weights[f"{layer}.bias"]
        return sums

    def _remember(self, values: Floats, said: Floats, cells: Floats) -> tuple[Floats, Floats]:
        """An LSTM: gates decide what its cells take in, what they keep, and what it tells of them."""
        own = {name.rpartition(".")[2]: array for name, array in self.weights.items() if ".memory." in name}
        gates = values @ own["weight_ih_l0"].T + said @ own["weight_hh_l0"].T
        take, keep, news, tell = np.split(gates + own["bias_ih_l0"] + own["bias_hh_l0"], 4, axis=1)
        cells = sigmoid(keep) * cells + sigmoid(take) * np.tanh(news)
        return sigmoid(tell) * np.tanh(cells), cells

    def to_bytes(self) -> bytes:
        return tensor_file.pack(self.weights, {"spec": self.spec.to_json(), "notes": self.notes})

    @classmethod
    def from_bytes(cls, data: bytes) -> "Model":
        weights, about = tensor_file.unpack(data, "a trained brain")
        if "course" in about:
            raise DefinitionError("this is a run's checkpoint; its network is brain.safetensors, beside it")
        try:
            spec, notes = parse(Spec, about["spec"]), dict(about["notes"])
            whole = isinstance(spec.outputs, tuple) and all(
                output.skills or None not in (output.least, output.most) for output in spec.outputs
            )
        except (LookupError, ValueError, TypeError):
            whole = False
        if not whole:
            raise DefinitionError("this is not a trained brain, or it is damaged")
        found = {name: array.shape for name, array in weights.items()}
        if found not in (shapes(spec), shapes(spec, with_critic=True)):
            raise DefinitionError("the network is damaged: its layers do not match its inputs and outputs")
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise DefinitionError("the network has weights that are not numbers")
        return cls(spec, weights, notes)


def shapes(spec: Spec, with_critic: bool = False) -> dict[str, tuple[int, ...]]:
    """Every array of a model. The names and layouts are torch's."""
    assert isinstance(spec.outputs, tuple)
    inputs, widths, memory = len(spec.inputs), spec.network_settings.widths, spec.network_settings.memory
    cells = memory.memory_size // 2 if memory else 0
    linears = {"actor.output": (cells or widths[-1], sum(output.size for output in spec.outputs))}
    linears |= {f"actor.hidden.{i}": pair for i, pair in enumerate(itertools.pairwise([inputs, *widths]))}
    if with_critic:
        pairs = itertools.pairwise([inputs + cells, *widths])
        linears |= {f"critic.hidden.{i}": pair for i, pair in enumerate(pairs)}
        linears["critic.output"] = (widths[-1], 1)
    found: dict[str, tuple[int, ...]] = {"mean": (inputs,), "deviation": (inputs,)}
    for layer, (taken, given) in linears.items():
        found |= {f"{layer}.weight": (given, taken), f"{layer}.bias": (given,)}
    for side, width in (("ih", widths[-1]), ("hh", cells)) if memory else ():
        found[f"actor.memory.weight_{side}_l0"] = (4 * cells, width)
        found[f"actor.memory.bias_{side}_l0"] = (4 * cells,)
    return found


def squash(values: Floats) -> Floats:
    """A signed logarithm: the difference between 1 m and 2 m matters more than that between 51 and 52."""
    squashed: Floats = np.copysign(np.log(1 + np.abs(values)), values)  # `log1p` is ten times slower
    return squashed


def _orthogonal(rng: np.random.Generator, rows: int, columns: int) -> Floats:
    left, _, right = np.linalg.svd(rng.normal(size=(rows, columns)), full_matrices=False)
    matrix: Floats = left @ right
    return matrix
