"""A trained network as plain arrays, and its file: safetensors, with a description in the metadata."""

import json
import struct
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from ai.arrays import Floats, Json
from ai.schema import DefinitionError

FORMAT_VERSION = 1
METADATA_KEY = "mindfield"
INPUT_LIMIT = 5.0  # in standard deviations


@dataclass(frozen=True)
class Model:
    """A multi-layer perceptron: senses squashed and normalised, ReLU layers, then a score for every choice.

    The scores are laid out channel after channel, each starting with "no skill".
    """

    senses: list[str]
    channels: dict[str, list[str]]
    mean: Floats
    deviation: Floats
    layers: list[tuple[Floats, Floats]]  # weight [outputs, inputs] and bias
    notes: Json = field(default_factory=dict)  # its game, and how it was trained

    @property
    def branches(self) -> list[int]:
        """How many choices each channel has."""
        return [len(skills) + 1 for skills in self.channels.values()]

    def normalise(self, inputs: Floats) -> Floats:
        return np.clip((squash(inputs) - self.mean) / self.deviation, -INPUT_LIMIT, INPUT_LIMIT).astype(
            np.float32
        )

    def scores(self, inputs: Floats) -> list[Floats]:
        """For inputs [agent, sense], each channel's scores [agent, choice]."""
        values = self.normalise(inputs)
        for weight, bias in self.layers[:-1]:
            values = np.maximum(values @ weight.T + bias, 0)
        weight, bias = self.layers[-1]
        return np.split(values @ weight.T + bias, np.cumsum(self.branches)[:-1], axis=1)

    def to_bytes(self) -> bytes:
        tensors = {"mean": self.mean, "deviation": self.deviation}
        for i, (weight, bias) in enumerate(self.layers):
            tensors |= {f"layers.{i}.weight": weight, f"layers.{i}.bias": bias}
        about = {
            "version": FORMAT_VERSION,
            "senses": self.senses,
            "channels": self.channels,
            "notes": self.notes,
        }
        return safetensors.numpy.save(
            {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in tensors.items()},
            {METADATA_KEY: json.dumps(about)},
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Model":
        try:
            tensors = safetensors.numpy.load(data)
            about = _read_description(data)
            count = sum(name.endswith(".weight") for name in tensors)
            layers = [(tensors[f"layers.{i}.weight"], tensors[f"layers.{i}.bias"]) for i in range(count)]
            model = cls(
                about["senses"],
                about["channels"],
                tensors["mean"],
                tensors["deviation"],
                layers,
                dict(about["notes"]),
            )
            scores = model.scores(np.zeros((1, len(model.senses))))
        except DefinitionError:
            raise
        except (SafetensorError, LookupError, ValueError, TypeError, AttributeError):
            raise DefinitionError("this is not a trained brain, or it is damaged") from None
        if [part.shape[1] for part in scores] != model.branches:
            raise DefinitionError("the network's outputs do not match its skills")
        if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
            raise DefinitionError("the network has weights that are not numbers")
        return model


def _read_description(data: bytes) -> Any:
    # The library reads metadata from paths only, and a model may come from inside a replay.
    (length,) = struct.unpack_from("<Q", data)
    about = json.loads(json.loads(data[8 : 8 + length])["__metadata__"][METADATA_KEY])
    if about["version"] > FORMAT_VERSION:
        raise DefinitionError(f"this brain is in format {about['version']}; it needs a newer Mindfield")
    return about


def squash(values: Floats) -> Floats:
    """A signed logarithm: the difference between 1 m and 2 m matters more than that between 51 and 52."""
    squashed: Floats = np.copysign(np.log1p(np.abs(values)), values)
    return squashed


def softmax(scores: Floats) -> Floats:
    """Scores as probabilities, along the last axis."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return probabilities
