"""Imitation by PPO. It is slower than DAgger, since a reward does not say what the right action was."""

from dataclasses import replace

import numpy as np

from ai.neural.agreement import agrees
from ai.neural.experience import Experience
from ai.neural.training.ppo import PPO


class ImitationByReward(PPO):
    """The reward is +1 for each output that agrees with the teacher's, and -1 for each that does not."""

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        agreed = agrees(self.model.outputs, experience.actions, experience.teacher_actions)
        rewards = np.where(agreed, 1.0, -1.0).sum(axis=1)
        # Every ending counts as a time-out, or a good imitator would learn to make its rounds last longer.
        return super().learn(replace(experience, rewards=rewards, timed_out=experience.last), progress)
