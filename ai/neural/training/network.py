"""A model's layers in torch, and the probabilities that its scores stand for."""

import itertools
import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ai.neural.model import ACTOR, Model
from ai.neural.outputs import MIN_SPREAD, Output


class Network(nn.Module):
    """ReLU layers, an LSTM if it has `cells`, and a linear output."""

    def __init__(self, inputs: int, widths: Sequence[int], outputs: int, cells: int = 0) -> None:
        super().__init__()
        self.hidden = nn.ModuleList(_linear(*pair, 2**0.5) for pair in itertools.pairwise([inputs, *widths]))
        self.memory = nn.LSTM(widths[-1], cells, batch_first=True) if cells else None
        self.output = _linear(cells or widths[-1], outputs, 0.1)

    @classmethod
    def actor_of(cls, model: Model) -> "Network":
        scores, widths = sum(output.size for output in model.outputs), model.spec.network_settings.widths
        actor = cls(len(model.spec.inputs), widths, scores, model.memory_size // 2)
        actor.load_state_dict(
            {name: torch.tensor(model.weights[f"{ACTOR}.{name}"]) for name in actor.state_dict()}
        )
        return actor

    def forward(self, values: Tensor, memory: Tensor | None = None) -> Tensor:
        """`values` is [step, input]. For an LSTM, sequences of one length lie end to end in it.

        `memory` has a row for each of those, from before its first step.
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


def likelihood(outputs: Sequence[Output], scores: Tensor, actions: Tensor) -> tuple[Tensor, Tensor]:
    """The log-probability of each action, and the entropy of the choice. Outputs are independent."""
    # Options go first, since torch is several times slower along a last axis this short.
    parts = torch.split(scores.T.contiguous(), [output.size for output in outputs])
    log_probabilities, entropies = [], []
    for output, part, action in zip(outputs, parts, actions.T, strict=True):
        if output.continuous:  # a bell curve
            mean, spread = part[0], MIN_SPREAD + part[1].sigmoid()
            log_height = -(spread * math.sqrt(2 * math.pi)).log()
            log_probabilities.append((log_height - ((action - mean) / spread).square() / 2)[None])
            entropies.append((0.5 - log_height)[None])
        else:
            logs = part.log_softmax(dim=0)
            log_probabilities.append(logs.gather(0, action.long()[None]))
            entropies.append(-logs.exp() * logs)
    return torch.cat(log_probabilities).sum(dim=0), torch.cat(entropies).sum(dim=0)


def mean_of(values: Tensor, real: Tensor) -> Tensor:
    """Over the steps that are not padding."""
    return values.dot(real / real.sum())
