"""What all trainers share: networks, their optimisers, and a state from which to resume."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Array
from ai.neural.experience import Experience
from ai.neural.model import ACTOR, Model
from ai.neural.training.adam import Adam
from ai.neural.training.network import Network


class DivergedError(ArithmeticError):
    """Training produced something that is not a number. The trainer's `model` is still the last good one."""


class Trainer(nn.Module, ABC):
    """`model` is what it has learnt so far. Its settings come from that model's spec."""

    def __init__(self, model: Model, device: str) -> None:
        super().__init__()
        self.model = model
        self.device = device
        self.actor = Network.actor_of(model)
        memory = model.spec.network_settings.memory
        self.sequence_length = memory.sequence_length if memory else 1

    @abstractmethod
    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        """Updates `model`, and returns figures for the log. `progress` goes from 0 to 1 over the run."""

    def _optimise(self, max_norm: float, **rates: float) -> None:
        """Takes the name of each network, with its learning rate."""
        self.optimiser = nn.ModuleDict(
            {name: Adam(self.get_submodule(name), rate, max_norm) for name, rate in rates.items()}
        )
        self.to(self.device)

    def _descend(self, network: str, loss: Tensor, fade: float) -> float:
        """One step down the gradient of `loss`, which it returns."""
        if not math.isfinite(figure := loss.item()):
            raise DivergedError
        cast(Adam, self.optimiser[network]).descend(loss, fade)
        return figure

    def _tensor(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def _publish(self, **more: Mapping[str, Tensor]) -> None:
        """Copies the actor, and any `more` networks, into `model`."""
        weights = {name: self.model.weights[name] for name in ("mean", "deviation")}
        for network, tensors in {ACTOR: self.actor.state_dict(), **more}.items():
            weights |= {f"{network}.{name}": _array(tensor) for name, tensor in tensors.items()}
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise DivergedError
        self.model = replace(self.model, weights=weights)

    def state(self) -> dict[str, Array]:
        return {name: _array(tensor) for name, tensor in self.state_dict().items()}

    def restore(self, state: Mapping[str, Array]) -> None:
        """Raises ValueError for the state of another kind of trainer."""
        try:
            self.load_state_dict({name: torch.tensor(array) for name, array in state.items()})
        except RuntimeError as error:
            raise ValueError(error) from None


def _array(tensor: Tensor) -> Array:
    return tensor.numpy(force=True).copy()
