"""What all trainers share: networks, an optimiser, and a state from which to resume."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Array
from ai.neural.experience import Experience
from ai.neural.model import ACTOR, Model
from ai.neural.training.network import Network

_OPTIMISER = "optimiser."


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

    def _optimise(self, *networks: tuple[nn.Module, float]) -> None:
        """Takes each network with its learning rate."""
        self.to(self.device)
        groups = [{"params": network.parameters(), "lr": rate, "full_lr": rate} for network, rate in networks]
        self._optimiser = torch.optim.Adam(groups, eps=1e-5, fused=True)

    def _descend(self, loss: Tensor, fade: float, max_norm: float) -> None:
        """One step down the gradient, which is first cut to a length of `max_norm` for each network."""
        if not loss.isfinite():
            raise DivergedError
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        for group in self._optimiser.param_groups:
            group["lr"] = group["full_lr"] * fade
            nn.utils.clip_grad_norm_(group["params"], max_norm, foreach=True)
        self._optimiser.step()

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
        tensors = dict(self.state_dict())
        for number, moments in self._optimiser.state_dict()["state"].items():
            tensors |= {f"{_OPTIMISER}{number}.{name}": tensor for name, tensor in moments.items()}
        return {name: _array(tensor) for name, tensor in tensors.items()}

    def restore(self, state: Mapping[str, Array]) -> None:
        """Raises ValueError for the state of another kind of trainer."""
        tensors = {name: torch.tensor(array) for name, array in state.items()}
        moments: dict[int, dict[str, Tensor]] = {}
        for name in [name for name in tensors if name.startswith(_OPTIMISER)]:
            _, number, moment = name.split(".")
            moments.setdefault(int(number), {})[moment] = tensors.pop(name)
        try:
            self.load_state_dict(tensors)
        except RuntimeError as error:
            raise ValueError(error) from None
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})


def _array(tensor: Tensor) -> Array:
    return tensor.numpy(force=True).copy()
