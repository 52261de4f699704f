"""Proximal policy optimisation (Schulman et al., 2017) with generalised advantage estimation.

The actor plays, drawing its choices by their probabilities. The critic estimates the reward to
come. Choices that turned out better than the critic expected are made more likely, but only by a
little at a time: that is the "proximal" part, and it is what keeps learning stable.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from ai.arrays import Floats, Mask
from ai.brain import Vocabulary
from ai.neural.model import Model
from ai.neural.policy import Policy
from ai.neural.training.experience import Episodes, Logbook, Playground
from ai.neural.training.network import HIDDEN, Actor, descend, perceptron, set_learning_rate


@dataclass(frozen=True)
class PPOSettings:
    learning_rate: float = 1e-3  # it falls to 0 over the run, and so does beta
    batch_size: int = 2048
    num_epoch: int = 3
    gamma: float = 0.985  # what a reward one decision later is worth
    lambd: float = 0.9  # 0 trusts the critic, 1 trusts the rewards that followed
    epsilon: float = 0.2  # how far one update may change a choice's probability
    beta: float = 0.01  # the bonus for entropy, which keeps it exploring
    critic_warm_up: int = 3  # iterations; an ignorant critic's advice would wreck a trained actor


def advantages_of(
    values: Floats, awake: Sequence[Mask], episodes: Episodes, gamma: float, lambd: float
) -> Floats:
    """How much better than expected each step turned out. `values` has one entry for each step.

    After a win or a defeat nothing more is to come. A time-out is only the clock's doing, so there
    the last value stands in for what would have followed.
    """
    advantages, end = np.zeros_like(values), len(values)
    next_earned = episodes.earned[-1].copy()
    next_value, next_advantage = np.full(len(next_earned), np.nan), np.zeros(len(next_earned))
    for t in reversed(range(len(awake))):
        agents = np.flatnonzero(awake[t])
        steps, end = slice(end - len(agents), end), end - len(agents)
        value = values[steps]
        to_come = np.where(
            np.isnan(next_value[agents]), value * episodes.timed_out[agents], next_value[agents]
        )
        delta = next_earned[agents] - episodes.earned[t, agents] + gamma * to_come - value
        advantages[steps] = next_advantage[agents] = delta + gamma * lambd * next_advantage[agents]
        next_value[agents], next_earned[agents] = value, episodes.earned[t, agents]
    return advantages


class PPO:
    def __init__(
        self, model: Model, vocabulary: Vocabulary, device: str = "cpu", settings: PPOSettings | None = None
    ) -> None:
        self.model = model
        self.steps = 0
        self._iterations = 0
        self._vocabulary = vocabulary
        self._settings = settings or PPOSettings()
        self._actor = Actor(model, device)
        self._critic = perceptron([len(model.senses), *HIDDEN, 1], last_gain=0.1).to(device)
        groups = [{"params": network.parameters()} for network in (self._actor, self._critic)]
        self._optimiser = torch.optim.Adam(groups, eps=1e-5, fused=True)

    def iterate(self, playground: Playground, progress: float) -> float:
        """Plays a batch and learns from it. Returns the share of that batch that it won."""
        settings = self._settings
        log = Logbook(Policy(self.model, self._vocabulary, sample=True))
        episodes = playground(log)
        inputs, picks = self._actor.tensors(log.inputs, log.picks)
        self.steps += len(inputs)
        self._iterations += 1

        with torch.no_grad():
            old_log_probabilities, _ = self._actor(inputs, picks)
            values = self._critic(inputs)[:, 0]
        estimates = advantages_of(
            values.numpy(force=True), log.awake, episodes, settings.gamma, settings.lambd
        )
        advantages = torch.from_numpy(estimates).to(values.device)
        returns = values + advantages
        advantages = (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-8)

        set_learning_rate(self._optimiser, settings.learning_rate * (1 - progress))
        for _ in range(settings.num_epoch):
            for batch in torch.randperm(len(inputs)).tensor_split(max(1, len(inputs) // settings.batch_size)):
                seen = inputs[batch]
                loss = (self._critic(seen)[:, 0] - returns[batch]).square().mean()
                if self._iterations > settings.critic_warm_up:
                    log_probability, entropy = self._actor(seen, picks[batch])
                    ratio = (log_probability - old_log_probabilities[batch]).exp()
                    clipped = ratio.clamp(1 - settings.epsilon, 1 + settings.epsilon)
                    gain = torch.min(ratio * advantages[batch], clipped * advantages[batch])
                    loss = loss - gain.mean() - settings.beta * (1 - progress) * entropy.mean()
                descend(self._optimiser, loss, max_norm=0.5)
        self.model = self._actor.to_model()
        return float(episodes.won.mean())
