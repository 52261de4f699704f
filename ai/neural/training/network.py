"""A model's layers in torch, and the way back to numpy."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Floats, Ints
from ai.brain import Vocabulary
from ai.neural.model import Model, squash

HIDDEN = (128, 128)
MIN_DEVIATION = 0.25  # so that a sense that happened not to vary is not blown up when it does


class DivergedError(ArithmeticError):
    """Training produced something that is not a number."""


def perceptron(widths: Sequence[int], last_gain: float) -> nn.Sequential:
    """Orthogonal weights keep signals the same size from layer to layer; a small last gain starts it undecided."""
    layers: list[nn.Module] = []
    for i, (inputs, outputs) in enumerate(itertools.pairwise(widths), start=2):
        linear = nn.Linear(inputs, outputs)
        nn.init.orthogonal_(linear.weight, last_gain if i == len(widths) else 2**0.5)
        nn.init.zeros_(linear.bias)
        layers += [linear, nn.ReLU()]
    return nn.Sequential(*layers[:-1])


def fresh_model(vocabulary: Vocabulary, hidden: Sequence[int] = HIDDEN) -> Model:
    """An untrained network from every sense to every skill."""
    count = len(vocabulary.senses)
    choices = len(vocabulary.skills) + len(vocabulary.channels)
    layers = _arrays(perceptron([count, *hidden, choices], last_gain=0.01))
    mean, deviation = np.zeros(count, np.float32), np.ones(count, np.float32)
    return Model(list(vocabulary.senses), vocabulary.channels, mean, deviation, layers)


def calibrated(model: Model, inputs: Floats) -> Model:
    """The model with its normaliser fitted to typical inputs."""
    values = squash(inputs)
    return replace(model, mean=values.mean(axis=0), deviation=np.maximum(values.std(axis=0), MIN_DEVIATION))


class Actor(nn.Module):
    def __init__(self, model: Model, device: str) -> None:
        super().__init__()
        self._model = model
        self._device = device
        self.layers = perceptron([len(model.senses), *(len(bias) for _, bias in model.layers)], 1.0)
        for linear, (weight, bias) in zip(self.layers[::2].children(), model.layers, strict=True):
            linear.load_state_dict({"weight": torch.tensor(weight), "bias": torch.tensor(bias)})
        self.to(device)

    def tensors(self, inputs: Floats, picks: Ints) -> tuple[Tensor, Tensor]:
        """Senses, normalised, and picks, both on the actor's device."""
        return torch.from_numpy(self._model.normalise(inputs)).to(self._device), torch.from_numpy(picks).to(
            self._device
        )

    def forward(self, inputs: Tensor, picks: Tensor) -> tuple[Tensor, Tensor]:
        """The log-probability of each row of picks, and the entropy of the choice. Channels are independent."""
        log_probability, entropy = torch.zeros(2, len(inputs), device=inputs.device)
        for channel, scores in enumerate(self.layers(inputs).split(self._model.branches, dim=1)):
            logs = scores.log_softmax(dim=1)
            log_probability = log_probability + logs.gather(1, picks[:, channel, None])[:, 0]
            entropy = entropy - (logs.exp() * logs).sum(dim=1)
        return log_probability, entropy

    def to_model(self) -> Model:
        return replace(self._model, layers=_arrays(self.layers))


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, max_norm: float) -> None:
    """One step down the gradient, which is first cut to a length of `max_norm`."""
    if not loss.isfinite():
        raise DivergedError
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    for group in optimiser.param_groups:
        nn.utils.clip_grad_norm_(group["params"], max_norm)
    optimiser.step()


def set_learning_rate(optimiser: torch.optim.Optimizer, rate: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = rate


def _arrays(layers: nn.Sequential) -> list[tuple[Floats, Floats]]:
    linears = [layer for layer in layers if isinstance(layer, nn.Linear)]
    return [(layer.weight.numpy(force=True).copy(), layer.bias.numpy(force=True).copy()) for layer in linears]
