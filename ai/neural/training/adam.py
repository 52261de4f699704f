"""Adam (Kingma and Ba, 2015): gradient descent in which each weight finds its own size of step.

Torch has one, but takes over a second to load it, and on a network this small its bookkeeping for
each layer costs more than the arithmetic. Here a network's gradient is a single vector.
"""

import torch
from torch import Tensor, nn

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-5


class Adam(nn.Module):
    """A gradient longer than `max_norm` is first cut to that length, so that one odd batch does little harm."""

    def __init__(self, network: nn.Module, learning_rate: float, max_norm: float) -> None:
        super().__init__()
        self._weights = list(network.parameters())
        self._sizes = [weights.numel() for weights in self._weights]
        self._learning_rate, self._max_norm = learning_rate, max_norm
        self.steps = nn.Buffer(torch.tensor(0))
        self.mean = nn.Buffer(torch.zeros(sum(self._sizes)))  # of the recent gradients
        self.mean_square = nn.Buffer(torch.zeros(sum(self._sizes)))

    def descend(self, loss: Tensor, fade: float) -> None:
        """One step, at `fade` times the learning rate."""
        gradient = torch.cat([part.flatten() for part in torch.autograd.grad(loss, self._weights)])
        gradient *= min(1.0, self._max_norm / (gradient.dot(gradient).item() ** 0.5 + 1e-6))
        self.mean.lerp_(gradient, 1 - BETA_1)
        self.mean_square.lerp_(gradient.square_(), 1 - BETA_2)
        t = int(self.steps.add_(1))
        # Both means began at 0, so at first they are too small by a known factor.
        size = (self.mean_square / (1 - BETA_2**t)).sqrt_().add_(EPSILON)
        rate = fade * self._learning_rate / (1 - BETA_1**t)
        for weights, step in zip(self._weights, torch.split(self.mean / size, self._sizes), strict=True):
            weights.data.view(-1).sub_(step, alpha=rate)
