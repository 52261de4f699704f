"""Behaviour cloning with DAgger (Ross, Gordon and Bagnell, 2011).

A network that only watches its teacher never learns to recover from its own slips, because the
teacher makes none. So the student plays more and more of the episodes itself, the teacher says
what it would have done at each step, and the student is fitted to all the answers so far.
"""

from dataclasses import dataclass

import numpy as np
import torch

from ai.brain import Blueprint, Vocabulary
from ai.neural.model import Model
from ai.neural.policy import Policy
from ai.neural.training.experience import Logbook, Playground
from ai.neural.training.network import Actor, descend, set_learning_rate


@dataclass(frozen=True)
class ImitationSettings:
    learning_rate: float = 3e-3  # it falls to 0 over the run
    batch_size: int = 512
    updates: int = 300  # after each batch of episodes
    buffer_size: int = 600_000  # the latest steps are kept
    teacher_fade: float = 0.5  # the teacher's share of the play is multiplied by this at each iteration


class Imitation:
    def __init__(
        self,
        model: Model,
        vocabulary: Vocabulary,
        teacher: Blueprint,
        device: str = "cpu",
        settings: ImitationSettings | None = None,
    ) -> None:
        self.model = model
        self.steps = 0
        self._vocabulary = vocabulary
        self._teacher = teacher
        self._settings = settings or ImitationSettings()
        self._actor = Actor(model, device)
        self._optimiser = torch.optim.Adam(self._actor.parameters(), fused=True)
        self._teacher_share = 1.0
        self._inputs = torch.zeros((0, len(model.senses)), device=device)
        self._picks = torch.zeros((0, len(model.channels)), dtype=torch.int64, device=device)

    def iterate(self, playground: Playground, progress: float) -> float:
        """Plays a batch and learns from it. Returns the agreement in that batch, before learning."""
        settings = self._settings
        log = Logbook(Policy(self.model, self._vocabulary), self._teacher, self._teacher_share)
        playground(log)
        self._teacher_share *= settings.teacher_fade
        inputs, picks = self._actor.tensors(log.inputs, log.picks)
        self.steps += len(inputs)
        self._inputs = torch.cat([self._inputs, inputs])[-settings.buffer_size :]
        self._picks = torch.cat([self._picks, picks])[-settings.buffer_size :]

        set_learning_rate(self._optimiser, settings.learning_rate * (1 - progress))
        for batch in torch.randint(len(self._inputs), (settings.updates, settings.batch_size)):
            log_probability, _ = self._actor(self._inputs[batch], self._picks[batch])
            descend(self._optimiser, -log_probability.mean(), max_norm=1.0)
        self.model = self._actor.to_model()
        return float(np.concatenate(log.agreed).mean())

    def agreement(self, playground: Playground, batches: int) -> float:
        """With the student playing: the share of decisions on which every output equals the teacher's."""
        agreed = []
        for _ in range(batches):
            log = Logbook(Policy(self.model, self._vocabulary), self._teacher)
            playground(log)
            agreed += log.agreed
        return float(np.concatenate(agreed).mean())
