"""Proximal policy optimisation, or PPO (Schulman et al., 2017): learning from rewards.

Two networks learn together. The *actor* gives each action a probability, and plays by drawing
actions at random. The *critic* estimates the *value* of a situation: the reward still to come.
An *episode* is one run of play, from its start to its end.
After a batch of episodes, `PPO.learn` works out each action's *advantage*, which is how much better
it turned out than the critic expected. Gradient descent then makes actions with a positive advantage
more likely, and the others less likely. It gains nothing from changing a probability by more than a
factor of 1 ± epsilon, so the actor stays near ("proximal" to) the one that played, and learns steadily.
"""

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Floats, Mask
from ai.kernel import kernel
from ai.neural.experience import Experience
from ai.neural.model import Model
from ai.neural.spec import Curiosity, Extrinsic
from ai.neural.training.curiosity import CuriosityModule
from ai.neural.training.network import ActionDistribution, Network, masked_mean
from ai.neural.training.trainer import Trainer

MAX_GRAD_NORM = 0.5  # a longer gradient is shortened to this
CRITIC_WARM_UP = 3  # batches; advantages from an untrained critic would spoil a trained actor


@kernel
def gae(rewards: Floats, values: Floats, last: Mask, timed_out: Mask, gamma: float, lambd: float) -> Floats:
    """Generalised advantage estimation. `last` marks the last step of each episode.

    `delta` is the critic's error over one step. An advantage is the sum of the deltas from there on.
    A delta that is k steps later has the weight `(gamma * lambd) ** k`. `gamma` is called the discount.
    """
    advantages = np.zeros(len(rewards))
    for t in range(len(rewards) - 1, -1, -1):
        if last[t]:
            # After a time-out, the critic estimates the reward still to come. Other endings leave none.
            next_value = values[t] if timed_out[t] else 0.0
            advantages[t] = rewards[t] + gamma * next_value - values[t]
        else:
            delta = rewards[t] + gamma * values[t + 1] - values[t]
            advantages[t] = delta + gamma * lambd * advantages[t + 1]
    return advantages


class PPO(Trainer):
    """With `warm_up`, only the critic learns at first. Use it for a model that has been trained before."""

    def __init__(self, model: Model, device: str = "cpu", warm_up: bool = False) -> None:
        super().__init__(model, device)
        spec = model.spec
        extrinsic, curiosity = spec.reward_signals.extrinsic, spec.reward_signals.curiosity
        # A signal is a source of reward: the game, and perhaps curiosity. The critic has an output for each.
        self._signals: list[Extrinsic | Curiosity] = [extrinsic, curiosity] if curiosity else [extrinsic]
        critic_inputs = len(spec.inputs) + model.lstm_size
        self.critic = Network(critic_inputs, spec.network_settings.widths, len(self._signals))
        self.curiosity = CuriosityModule(model, curiosity) if curiosity else None
        self.warm_up_left = nn.Buffer(torch.tensor(CRITIC_WARM_UP if warm_up else 0))
        # For each signal: the sum of all its squared returns so far, and their count.
        self.return_sizes = nn.Buffer(torch.zeros(len(self._signals), 2, dtype=torch.float64))
        rates = dict.fromkeys(("actor", "critic"), spec.hyperparameters.learning_rate)
        self._make_optimisers(
            rates | ({"curiosity": curiosity.learning_rate} if curiosity else {}), MAX_GRAD_NORM
        )

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        settings, outputs = self.model.spec.hyperparameters, self.model.outputs
        lr_scale = settings.lr_scale(progress)
        inputs = self._tensor(self.model.normalise(experience.senses))
        actions, memories = self._tensor(experience.actions), self._tensor(experience.memories)
        ruled_out = self._tensor(self.model.mask(experience.senses)) if self.model.masks_options else None
        # If the actor has an LSTM, the critic also reads its hidden state.
        critic_inputs = torch.cat([inputs, memories[:, : self.model.lstm_size]], dim=1)

        # 1. Find how likely each action was when it was played, and what the critic expected.
        with torch.no_grad():
            old_policy = ActionDistribution(outputs, self._tensor(experience.logits))
            old_log_probs = old_policy.log_prob(actions)
            values = torch.cat([self.critic(chunk) for chunk in torch.split(critic_inputs, 1024)])

        # 2. Estimate the advantages, and the returns, which are the values that the critic should have given.
        columns = [self._advantages(0, experience.rewards, values, experience.last, experience.timed_out)]
        log = {"entropy": float(old_policy.entropy().mean())}
        if self.curiosity:
            # Curiosity treats every ending as a time-out. Otherwise the agent would delay winning,
            # to collect more reward for surprises.
            surprise = self.curiosity.rewards(inputs, actions, experience.last)
            columns.append(self._advantages(1, surprise, values, experience.last, timed_out=experience.last))
            log["curiosity"] = float(surprise.mean())
        by_signal = torch.stack(columns, dim=1)
        returns = values + by_signal
        advantages = by_signal @ by_signal.new_tensor([signal.strength for signal in self._signals])
        advantages = (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-8)

        # 3. Improve both networks on small random parts of the batch. `mask` leaves out any padding.
        minibatches = list(self._minibatches(experience))

        def improve_critic() -> float:
            losses = []
            for rows, mask in minibatches:
                errors = self.critic(critic_inputs.index_select(0, rows)) - returns[rows]
                losses.append(self._step("critic", masked_mean(errors.square().sum(dim=1), mask), lr_scale))
            return float(np.mean(losses))

        with self._alongside(improve_critic) as value_loss:  # neither network reads the other from here on
            for rows, mask in minibatches:
                if not self.warm_up_left:
                    logits = self.actor(inputs.index_select(0, rows), memories[rows[:: self.sequence_length]])
                    policy = ActionDistribution(
                        outputs, logits if ruled_out is None else logits + ruled_out[rows]
                    )
                    ratio = (policy.log_prob(actions[rows]) - old_log_probs[rows]).clamp(max=10).exp()
                    clipped_ratio = ratio.clamp(1 - settings.epsilon, 1 + settings.epsilon)
                    advantage = advantages[rows]
                    objective = torch.min(ratio * advantage, clipped_ratio * advantage)
                    entropy_bonus = settings.beta * lr_scale * policy.entropy()  # keeps it exploring
                    self._step("actor", -masked_mean(objective + entropy_bonus, mask), lr_scale)

                if self.curiosity and len(before := rows[mask & ~self._tensor(experience.last)[rows]]):
                    loss = self.curiosity.loss(inputs[before], actions[before], inputs[before + 1])
                    self._step("curiosity", loss, lr_scale)
            log["loss"] = value_loss()

        self.warm_up_left.sub_(1).clamp_(min=0)
        self._update_model(critic=self._critic_in_reward_units())
        return log

    def _advantages(
        self, signal: int, rewards: Floats, values: Tensor, last: Mask, timed_out: Mask
    ) -> Tensor:
        """Runs `gae` for one signal, with its rewards scaled so that its returns are about 1 in size."""
        gamma, lambd = self._signals[signal].gamma, self.model.spec.hyperparameters.lambd
        # With values of 0 and a lambda of 1, `gae` gives the plain discounted returns.
        returns = self._tensor(gae(rewards, np.zeros(len(rewards)), last, timed_out, gamma, 1.0))
        self.return_sizes[signal, 0] += returns.square().sum()
        self.return_sizes[signal, 1] += len(returns)
        expected = values[:, signal].double().numpy(force=True).copy()
        with np.errstate(invalid="ignore"):
            scaled = rewards / self._return_scale(signal)
        return self._tensor(gae(scaled, expected, last, timed_out, gamma, lambd)).float()

    def _return_scale(self, signal: int) -> float:
        squares, count = self.return_sizes[signal].tolist()
        return float(squares / count) ** 0.5 or 1.0

    def _critic_in_reward_units(self) -> dict[str, Tensor]:
        """The saved critic keeps only its output for the game's reward, without the scaling."""
        return {
            name: tensor[:1] * self._return_scale(0) if name.startswith("output.") else tensor
            for name, tensor in self.critic.state_dict().items()
        }
