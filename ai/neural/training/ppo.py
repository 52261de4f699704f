"""Proximal policy optimisation (Schulman et al., 2017) with generalised advantage estimation.

The actor plays, drawing its actions by their probabilities. The critic estimates the reward to
come. Actions that turned out better than the critic expected are made more likely, but only by a
little at a time: that is the "proximal" part, and it is what keeps learning stable.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ai.arrays import Floats, Mask
from ai.kernel import kernel
from ai.neural.experience import Experience
from ai.neural.model import Model
from ai.neural.training.curiosity import CuriosityModule
from ai.neural.training.network import Network, likelihood, mean_of
from ai.neural.training.trainer import Trainer

CRITIC_WARM_UP = 3  # batches; an ignorant critic's advice would wreck an actor that has learnt something


@kernel
def advantages_of(
    rewards: Floats, values: Floats, last: Mask, timed_out: Mask, gamma: float, lambd: float
) -> Floats:
    """How much better than expected each step turned out.

    After a win or a defeat nothing more is to come. A time-out is only the clock's doing, so there
    the last value stands in for what would have followed.
    """
    advantages = np.zeros(len(rewards))
    for t in range(len(rewards) - 1, -1, -1):
        if last[t]:
            advantages[t] = rewards[t] + gamma * values[t] * timed_out[t] - values[t]
        else:
            delta = rewards[t] + gamma * values[t + 1] - values[t]
            advantages[t] = delta + gamma * lambd * advantages[t + 1]
    return advantages


class Signal(NamedTuple):
    """A source of reward. The critic has one output for each."""

    rewards: Floats
    timed_out: Mask
    gamma: float
    strength: float


class _Steps(NamedTuple):
    """Experience, ready to learn from."""

    inputs: Tensor
    memories: Tensor
    actions: Tensor
    old_log_probabilities: Tensor
    advantages: Tensor
    returns: Tensor  # what the critic should have said


class PPO(Trainer):
    """With `warm_up`, for a model that has been trained before, only the critic learns at first."""

    def __init__(self, model: Model, device: str = "cpu", warm_up: bool = False) -> None:
        super().__init__(model, device)
        spec, rate = model.spec, model.spec.hyperparameters.learning_rate
        curious = spec.reward_signals.curiosity
        signals = 2 if curious else 1
        self.critic = Network(
            len(spec.inputs) + model.memory_size // 2, spec.network_settings.widths, signals
        )
        self.curiosity = CuriosityModule(model, curious) if curious else None
        self.warm_up_left = nn.Buffer(torch.tensor(CRITIC_WARM_UP if warm_up else 0))
        # For each signal, over all steps so far: the sum of squared returns, and the count.
        self.return_sizes = nn.Buffer(torch.zeros(signals, 2, dtype=torch.float64))
        extra = {"curiosity": curious.learning_rate} if curious else {}
        self._optimise(max_norm=0.5, actor=rate, critic=rate, **extra)

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        settings, outputs = self.model.spec.hyperparameters, self.model.outputs
        inputs = self._tensor(self.model.normalise(experience.senses))
        actions = self._tensor(experience.actions)
        memories, last = self._tensor(experience.memories), self._tensor(experience.last)
        with torch.no_grad():
            # From the scores that it really played by, so the experience may be of a slightly older model.
            old_log_probabilities, old_entropy = likelihood(outputs, self._tensor(experience.scores), actions)
            signals = self._signals(experience, inputs, actions)
            values = torch.cat(
                list(map(self._values, torch.split(inputs, 1024), torch.split(memories, 1024)))
            )
            advantages, returns = self._estimate(signals, values, experience.last)
        steps = _Steps(inputs, memories, actions, old_log_probabilities, advantages, returns)

        fade, value_losses = settings.fade(progress), []
        for rows, real in self._minibatches(experience):
            batch = _Steps(*(column.index_select(0, rows) for column in steps))
            errors = self._values(batch.inputs, batch.memories) - batch.returns
            value_losses.append(self._descend("critic", mean_of(errors.square().sum(dim=1), real), fade))
            if not self.warm_up_left:
                self._descend("actor", -mean_of(self._objective(batch, settings.beta * fade), real), fade)
            if self.curiosity and len(before := rows[real & ~last[rows]]):
                loss = self.curiosity.loss(inputs[before], actions[before], inputs[before + 1])
                self._descend("curiosity", loss, fade)
        self.warm_up_left.sub_(1).clamp_(min=0)
        self._publish(critic=self._critic_in_reward_units())
        figures = {"loss": float(np.mean(value_losses)), "entropy": float(old_entropy.mean())}
        return figures | ({"curiosity": float(signals[1].rewards.mean())} if self.curiosity else {})

    def _objective(self, batch: _Steps, beta: float) -> Tensor:
        """The clipped objective: changing an action's probability by more than epsilon gains nothing more."""
        epsilon = self.model.spec.hyperparameters.epsilon
        scores = self.actor(batch.inputs, batch.memories[:: self.sequence_length])
        log_probability, entropy = likelihood(self.model.outputs, scores, batch.actions)
        ratio = (log_probability - batch.old_log_probabilities).clamp(max=10).exp()
        clipped = ratio.clamp(1 - epsilon, 1 + epsilon)
        return torch.min(ratio * batch.advantages, clipped * batch.advantages) + beta * entropy

    def _values(self, inputs: Tensor, memories: Tensor) -> Tensor:
        """The critic has no memory of its own, but reads what the actor's last said."""
        said = memories[:, : self.model.memory_size // 2]
        values: Tensor = self.critic(torch.cat([inputs, said], dim=1) if said.numel() else inputs)
        return values

    def _minibatches(self, experience: Experience) -> Iterator[tuple[Tensor, Tensor]]:
        """Rows, and which of them are not padding. Without an LSTM, a sequence is a single step."""
        settings = self.model.spec.hyperparameters
        sequences, real = map(self._tensor, experience.sequences(self.sequence_length))
        count = min(max(1, len(experience) // settings.batch_size), len(sequences))
        for _ in range(settings.num_epoch):
            for chosen in torch.randperm(len(sequences), device=self.device).tensor_split(count):
                yield sequences.index_select(0, chosen).flatten(), real.index_select(0, chosen).flatten()

    def _signals(self, experience: Experience, inputs: Tensor, actions: Tensor) -> list[Signal]:
        written = self.model.spec.reward_signals
        extrinsic, curious = written.extrinsic, written.curiosity
        signals = [Signal(experience.rewards, experience.timed_out, extrinsic.gamma, extrinsic.strength)]
        if self.curiosity and curious:
            surprise = (
                self.curiosity.surprise(inputs, actions, inputs.roll(-1, 0)).double().numpy(force=True)
            )
            # To curiosity every ending is a time-out, or it would put off winning in order to see more.
            rewards = np.where(experience.last, surprise[~experience.last].sum() / len(surprise), surprise)
            signals.append(Signal(rewards, experience.last, curious.gamma, curious.strength))
        return signals

    def _estimate(self, signals: list[Signal], values: Tensor, last: Mask) -> tuple[Tensor, Tensor]:
        """The advantages, and what the critic should have said. Each signal is scaled to returns of about 1."""
        lambd, columns = self.model.spec.hyperparameters.lambd, []
        for i, (rewards, timed_out, gamma, _) in enumerate(signals):
            # Where nothing is expected and lambda is 1, the advantages are the plain discounted returns.
            earned = self._tensor(advantages_of(rewards, np.zeros(len(rewards)), last, timed_out, gamma, 1.0))
            self.return_sizes[i, 0] += earned.square().sum()
            self.return_sizes[i, 1] += len(earned)
            expected = values[:, i].double().numpy(force=True).copy()
            with np.errstate(invalid="ignore"):
                columns.append(
                    advantages_of(rewards / self._scale(i), expected, last, timed_out, gamma, lambd)
                )
        each = self._tensor(np.stack(columns, axis=1)).float()
        advantages = each @ each.new_tensor([signal.strength for signal in signals])
        return (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-8), values + each

    def _scale(self, signal: int) -> float:
        squares, count = self.return_sizes[signal].tolist()
        return float(squares / count) ** 0.5 or 1.0

    def _critic_in_reward_units(self) -> dict[str, Tensor]:
        return {
            name: tensor[:1] * self._scale(0) if name.startswith("output.") else tensor
            for name, tensor in self.critic.state_dict().items()
        }
