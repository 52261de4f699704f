"""The intrinsic curiosity module (Pathak et al., 2017).

It learns to predict what an action will lead to, and rewards the agent where it is wrong: there the
agent has not been often. It predicts features and not senses. Those are learnt by guessing the action
from one step to the next, so they leave out whatever the agent cannot influence.
"""

import torch
from torch import Tensor, nn

from ai.neural.model import Model
from ai.neural.spec import Curiosity
from ai.neural.training.network import Network, likelihood

FEATURES = 32
FORWARD_SHARE = 0.2  # of the loss; the paper's beta


class CuriosityModule(nn.Module):
    def __init__(self, model: Model, settings: Curiosity) -> None:
        super().__init__()
        self._outputs, widths = model.outputs, settings.network_settings.widths
        scores = sum(output.size for output in model.outputs)
        action_width = sum(1 if output.continuous else output.size for output in model.outputs)
        self.encoder = Network(len(model.spec.inputs), widths, FEATURES)
        self.inverse_model = Network(2 * FEATURES, widths[-1:], scores)
        self.forward_model = Network(FEATURES + action_width, widths[-1:], FEATURES)

    def surprise(self, inputs: Tensor, actions: Tensor, next_inputs: Tensor) -> Tensor:
        return self._error(self._features(inputs), actions, self._features(next_inputs))

    def loss(self, inputs: Tensor, actions: Tensor, next_inputs: Tensor) -> Tensor:
        features, next_features = self._features(inputs), self._features(next_inputs)
        guess = self.inverse_model(torch.cat([features, next_features], dim=1))
        inverse_loss = -likelihood(self._outputs, guess, actions)[0].mean()
        # Detached, or the encoder would make prediction easy by saying the same of everything.
        forward_loss = self._error(features.detach(), actions, next_features.detach()).mean()
        return (1 - FORWARD_SHARE) * inverse_loss + FORWARD_SHARE * forward_loss

    def _features(self, inputs: Tensor) -> Tensor:
        """Of a fixed length, so that surprise cannot grow just because the encoder's weights do."""
        return nn.functional.layer_norm(self.encoder(inputs), [FEATURES])

    def _error(self, features: Tensor, actions: Tensor, next_features: Tensor) -> Tensor:
        columns = [
            action[:, None] if output.continuous else nn.functional.one_hot(action.long(), output.size)
            for output, action in zip(self._outputs, actions.unbind(1), strict=True)
        ]
        predicted: Tensor = self.forward_model(torch.cat([features, *columns], dim=1))
        return (predicted - next_features).square().mean(dim=1)
