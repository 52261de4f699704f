"""A model's layers in torch, and the probability distribution that its logits stand for."""

import itertools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.distributions import Normal

from ai.neural.model import ACTOR, Model
from ai.neural.outputs import MIN_STD, Output, logit_count


class Network(nn.Module):
    """ReLU layers, then an LSTM if `lstm_size` is above 0, and then a linear layer."""

    def __init__(self, inputs: int, widths: Sequence[int], outputs: int, lstm_size: int = 0) -> None:
        super().__init__()
        self.hidden = nn.ModuleList(_linear(*pair, 2**0.5) for pair in itertools.pairwise([inputs, *widths]))
        self.memory = nn.LSTM(widths[-1], lstm_size, batch_first=True) if lstm_size else None
        self.output = _linear(lstm_size or widths[-1], outputs, 0.1)

    @classmethod
    def actor_of(cls, model: Model) -> "Network":
        widths = model.spec.network_settings.widths
        actor = cls(len(model.spec.inputs), widths, logit_count(model.outputs), model.lstm_size)
        actor.load_state_dict(
            {name: torch.tensor(model.weights[f"{ACTOR}.{name}"]) for name in actor.state_dict()}
        )
        return actor

    def forward(self, values: Tensor, memory: Tensor | None = None) -> Tensor:
        """`values` has a row for each step. For an LSTM, those are sequences of equal length, end to end.

        `memory` then has a row for each sequence: the LSTM's state before its first step.
        """
        for layer in self.hidden:
            values = layer(values).relu_()
        if self.memory and memory is not None:
            before = [half.contiguous() for half in memory[None].chunk(2, dim=-1)]
            values = self.memory(values.view(len(memory), -1, values.shape[1]), before)[0].flatten(0, 1)
        result: Tensor = self.output(values)
        return result


def _linear(inputs: int, outputs: int, gain: float) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.orthogonal_(layer.weight, gain)
    nn.init.zeros_(layer.bias)
    return layer


class Categorical:
    """A choice among options. `logits` has a row for each option, and a column for each decision.

    Torch's own class has the options last, which is three times slower when they are so few.
    """

    def __init__(self, logits: Tensor) -> None:
        self.log_probs = logits.log_softmax(dim=0)

    def log_prob(self, options: Tensor) -> Tensor:
        return self.log_probs.gather(0, options.long()[None])[0]

    def entropy(self) -> Tensor:
        return -(self.log_probs.exp() * self.log_probs).sum(dim=0)


class ActionDistribution:
    """A categorical distribution for each discrete output, and a normal one for each continuous output.

    The outputs are independent of each other, so their log-probabilities add up, and so do their entropies.
    """

    def __init__(self, outputs: Sequence[Output], logits: Tensor) -> None:
        by_output = torch.split(logits.T.contiguous(), [output.size for output in outputs])
        self.parts: list[Any] = [
            # The trainer checks the loss, so torch need not check the arguments.
            Normal(part[0], MIN_STD + part[1].sigmoid(), validate_args=False)
            if output.continuous
            else Categorical(part)
            for output, part in zip(outputs, by_output, strict=True)
        ]

    def log_prob(self, actions: Tensor) -> Tensor:
        pairs = zip(self.parts, actions.T, strict=True)
        return torch.stack([part.log_prob(action) for part, action in pairs]).sum(dim=0)

    def entropy(self) -> Tensor:
        return torch.stack([part.entropy() for part in self.parts]).sum(dim=0)


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    return values.dot(mask / mask.sum())
