"""What all trainers share: the actor, an Adam optimiser for each network, and a state to resume from."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Adam

from ai.arrays import Array
from ai.neural.experience import Experience
from ai.neural.model import ACTOR, Model
from ai.neural.training.network import Network

# A checkpoint holds each of Adam's two running averages as one vector for a whole network.
ADAM_AVERAGES = {"mean": "exp_avg", "mean_square": "exp_avg_sq"}  # the checkpoint's name, and torch's

# Torch loads more of itself for its first optimiser, which takes over a second. Making one now keeps
# that time out of a run that is measured by the clock.
Adam([torch.zeros(1)])


class DivergedError(ArithmeticError):
    """Training produced something that is not a number. The trainer's `model` is still the last good one."""


class Trainer(nn.Module, ABC):
    """`model` is what it has learnt so far. Its settings come from that model's spec."""

    def __init__(self, model: Model, device: str) -> None:
        super().__init__()
        self.model = model
        self.device = device
        self.uses_two_threads = False  # the result is the same either way
        self.actor = Network.actor_of(model)
        memory = model.spec.network_settings.memory
        self.sequence_length = memory.sequence_length if memory else 1

    @abstractmethod
    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        """Updates `model`, and returns figures for the log. `progress` goes from 0 to 1 over the run."""

    def _make_optimisers(self, learning_rates: Mapping[str, float], max_grad_norm: float) -> None:
        """`learning_rates` is by the name of the network. A longer gradient is cut to `max_grad_norm`."""
        self.to(self.device)
        self._max_grad_norm = max_grad_norm
        self._optimisers = {  # on networks this small, `fused` makes a step three times faster
            name: Adam(self.get_submodule(name).parameters(), rate, eps=1e-5, fused=True)
            for name, rate in learning_rates.items()
        }

    def _minibatches(self, experience: Experience) -> Iterator[tuple[Tensor, Tensor]]:
        """Shuffles the sequences for each epoch. Yields rows, and a mask of those that are not padding."""
        settings = self.model.spec.hyperparameters
        sequences, mask = map(self._tensor, experience.sequences(self.sequence_length))
        count = min(max(1, len(experience) // settings.batch_size), len(sequences))
        for _ in range(settings.num_epoch):
            for chosen in torch.randperm(len(sequences), device=self.device).tensor_split(count):
                yield sequences.index_select(0, chosen).flatten(), mask.index_select(0, chosen).flatten()

    @contextmanager
    def _alongside(self, work: Callable[[], float]) -> Iterator[Callable[[], float]]:
        """Does `work` in a second thread, if it may. It gives a function that returns the result."""
        if not self.uses_two_threads:
            yield work
            return
        with ThreadPoolExecutor(1) as thread:
            yield thread.submit(work).result

    def _step(self, network: str, loss: Tensor, lr_scale: float) -> float:
        """Takes one step of gradient descent, at `lr_scale` times the learning rate. Returns the loss."""
        if not math.isfinite(loss.item()):
            raise DivergedError
        optimiser = self._optimisers[network]
        [group] = optimiser.param_groups
        group["lr"] = lr_scale * optimiser.defaults["lr"]
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(group["params"], self._max_grad_norm)
        optimiser.step()
        return loss.item()

    def _tensor(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def _update_model(self, **other_networks: Mapping[str, Tensor]) -> None:
        """Copies the weights of the actor, and of any other networks, into `model`."""
        weights = {name: self.model.weights[name] for name in ("mean", "deviation")}
        for network, tensors in {ACTOR: self.actor.state_dict(), **other_networks}.items():
            weights |= {f"{network}.{name}": each.numpy(force=True).copy() for name, each in tensors.items()}
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise DivergedError
        self.model = replace(self.model, weights=weights)

    def state(self) -> dict[str, Array]:
        tensors = self.state_dict()
        for network, optimiser in self._optimisers.items():
            tensors |= _adam_state(optimiser, f"optimiser.{network}.")
        return {name: tensor.numpy(force=True).copy() for name, tensor in tensors.items()}

    def restore(self, state: Mapping[str, Array]) -> None:
        """Raises ValueError for the state of another kind of trainer."""
        own = self.state()
        if own.keys() != state.keys() or any(own[name].shape != state[name].shape for name in own):
            raise ValueError("this is the state of another kind of trainer")
        tensors = {name: torch.tensor(array) for name, array in state.items()}
        self.load_state_dict({name: tensors[name] for name in self.state_dict()})
        for network, optimiser in self._optimisers.items():
            _restore_adam(optimiser, f"optimiser.{network}.", tensors)


def _adam_state(optimiser: Adam, prefix: str) -> dict[str, Tensor]:
    """Torch keeps a state for each parameter, which is empty until the first step."""
    states = {each: optimiser.state.get(each, {}) for each in optimiser.param_groups[0]["params"]}
    stored = {prefix + "steps": torch.tensor(max(int(state.get("step", 0)) for state in states.values()))}
    for name, key in ADAM_AVERAGES.items():
        averages = [state.get(key, torch.zeros_like(parameter)) for parameter, state in states.items()]
        stored[prefix + name] = torch.cat([average.flatten() for average in averages])
    return stored


def _restore_adam(optimiser: Adam, prefix: str, stored: Mapping[str, Tensor]) -> None:
    parameters = optimiser.param_groups[0]["params"]
    states = {i: {"step": torch.tensor(float(stored[prefix + "steps"]))} for i in range(len(parameters))}
    for name, key in ADAM_AVERAGES.items():
        for i, average in enumerate(
            torch.split(stored[prefix + name], [each.numel() for each in parameters])
        ):
            states[i][key] = average.view_as(parameters[i])
    optimiser.load_state_dict(optimiser.state_dict() | {"state": states})
