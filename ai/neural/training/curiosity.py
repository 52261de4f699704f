"""The intrinsic curiosity module (Pathak et al., 2017): a reward for exploring.

A *forward model* learns to predict what an action leads to. Its error is the reward, since it is wrong
where the agent has seldom been. It predicts *features*, which an encoder computes from the senses. The
encoder learns by helping an *inverse model* to guess which action was taken between two steps, so the
features leave out whatever the agent cannot influence.
"""

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Floats, Mask
from ai.neural.model import Model
from ai.neural.outputs import logit_count
from ai.neural.spec import Curiosity
from ai.neural.training.network import ActionDistribution, Network

FEATURES = 32
FORWARD_SHARE = 0.2  # of the loss; the paper's beta


class CuriosityModule(nn.Module):
    def __init__(self, model: Model, settings: Curiosity) -> None:
        super().__init__()
        self._outputs, widths = model.outputs, settings.network_settings.widths
        action_width = sum(1 if output.continuous else output.size for output in model.outputs)
        self.encoder = Network(len(model.spec.inputs), widths, FEATURES)
        self.inverse_model = Network(2 * FEATURES, widths[-1:], logit_count(model.outputs))
        self.forward_model = Network(FEATURES + action_width, widths[-1:], FEATURES)

    @torch.no_grad()
    def rewards(self, inputs: Tensor, actions: Tensor, last: Mask) -> Floats:
        """The last step of an episode has no next step to predict, so it gets an average reward."""
        errors = self._error(self._features(inputs), actions, self._features(inputs.roll(-1, 0)))
        surprise = errors.double().numpy(force=True)
        return np.where(last, surprise[~last].sum() / len(surprise), surprise)

    def loss(self, inputs: Tensor, actions: Tensor, next_inputs: Tensor) -> Tensor:
        features, next_features = self._features(inputs), self._features(next_inputs)
        logits = self.inverse_model(torch.cat([features, next_features], dim=1))
        inverse_loss = -ActionDistribution(self._outputs, logits).log_prob(actions).mean()
        # Without `detach`, the encoder would make prediction easy by giving everything the same features.
        forward_loss = self._error(features.detach(), actions, next_features.detach()).mean()
        return (1 - FORWARD_SHARE) * inverse_loss + FORWARD_SHARE * forward_loss

    def _features(self, inputs: Tensor) -> Tensor:
        """Features are normalised, so that the reward cannot grow just because the encoder's weights do."""
        return nn.functional.layer_norm(self.encoder(inputs), [FEATURES])

    def _error(self, features: Tensor, actions: Tensor, next_features: Tensor) -> Tensor:
        columns = [
            action[:, None] if output.continuous else nn.functional.one_hot(action.long(), output.size)
            for output, action in zip(self._outputs, actions.unbind(1), strict=True)
        ]
        predicted: Tensor = self.forward_model(torch.cat([features, *columns], dim=1))
        return (predicted - next_features).square().mean(dim=1)
