"""A frame's thoughts in a game with a crowd. They read like a tuple, but each is put together on request."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ai.arrays import Array, Json
from ai.batch_thoughts import BatchThoughts


@dataclass(frozen=True)
class CrowdThoughts(Sequence[Json]):
    layers: tuple[BatchThoughts, ...]  # the world's and then each brain's, each over all the agents

    def __len__(self) -> int:
        return len(self.layers[0].kind_of)

    def __getitem__(self, agent: Any) -> Any:
        return {key: value for layer in self.layers for key, value in layer[agent].items()}

    def pack(self, name: str, tensors: dict[str, Array]) -> list[Json]:
        """Prepares it for a replay: returns its JSON part, and adds its arrays to `tensors`."""
        for number, layer in enumerate(self.layers):
            tensors[f"{name}.{number}.kinds"] = layer.kind_of
            tensors[f"{name}.{number}.numbers"] = layer.numbers
        return [{"kinds": layer.kinds, "paths": layer.paths} for layer in self.layers]

    @classmethod
    def unpack(cls, text: list[Json], name: str, tensors: dict[str, Array]) -> "CrowdThoughts":
        layers = []
        for number, layer in enumerate(text):
            kind_of, numbers = tensors[f"{name}.{number}.kinds"], tensors[f"{name}.{number}.numbers"]
            layers.append(BatchThoughts(layer["kinds"], kind_of, [*map(tuple, layer["paths"])], numbers))
        return cls(tuple(layers))


def thinking_of(key: str, thoughts: Sequence[Json]) -> list[int]:
    """Lists the agents whose thoughts have something under `key`. It is quick even for a crowd."""
    if not isinstance(thoughts, CrowdThoughts):
        return [agent for agent, own in enumerate(thoughts) if own.get(key)]
    found = set[int]()
    for layer in thoughts.layers:
        if kinds := [number for number, kind in enumerate(layer.kinds) if kind.get(key)]:
            found.update(np.flatnonzero(np.isin(layer.kind_of, kinds)).tolist())
    return sorted(found)
