"""Stores all that the trainer keeps from one lesson to the next, in one file."""

import os
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Array
from ai.brain import Decision
from ai.messages import N_
from ai.neural import Model, tensor_file
from games.engine.files import folders
from games.lab.sparring.partner import MAX_BYTES, Partner, reading
from games.lab.training.recordings import RecordedEpisode

CHECKPOINT_FILE = "notebook.safetensors"


@dataclass(frozen=True)
class SparringCheckpoint:
    network: Model
    trainer: dict[str, Array] = field(default_factory=dict)  # its critic and its optimiser
    clone: Model | None = None
    episodes: tuple[RecordedEpisode, ...] = ()  # the person's latest rounds, since replays may be deleted

    def save(self, partner: Partner) -> None:
        assert self.clone
        models = {"network": self.network, "clone": self.clone}
        tensors = {name: np.frombuffer(model.to_bytes(), np.uint8) for name, model in models.items()}
        tensors |= _prefixed("trainer.", self.trainer)
        for i, episode in enumerate(self.episodes):
            tensors |= _prefixed(f"take.{i}.sense.", episode.senses)
            tensors |= _prefixed(f"take.{i}.control.", episode.decision.controls)
        about = {"takes": [len(episode) for episode in self.episodes]}
        folders.write_atomically(partner.folder / CHECKPOINT_FILE, tensor_file.pack(tensors, about))

    @classmethod
    def load(cls, partner: Partner) -> "SparringCheckpoint":
        """If there is no file yet, the checkpoint holds only the current network."""
        path = partner.folder / CHECKPOINT_FILE
        if not os.path.exists(path):
            return cls(partner.network())
        with reading(path):
            tensors, about = tensor_file.unpack(folders.read_bytes(path, MAX_BYTES), N_("a checkpoint"))
            network, clone = (Model.from_bytes(tensors[name].tobytes()) for name in ("network", "clone"))
            episodes = []
            for i, length in enumerate(about["takes"]):
                decision = Decision(partner.game.vocabulary, length)
                decision.controls.update(_under(f"take.{i}.control.", tensors))
                episodes.append(RecordedEpisode(_under(f"take.{i}.sense.", tensors), decision))
            return cls(network, _under("trainer.", tensors), clone, tuple(episodes))


def _prefixed(prefix: str, arrays: dict[str, Array]) -> dict[str, Array]:
    return {prefix + name: array for name, array in arrays.items()}


def _under(prefix: str, tensors: dict[str, Array]) -> dict[str, Array]:
    return {name.removeprefix(prefix): array for name, array in tensors.items() if name.startswith(prefix)}
