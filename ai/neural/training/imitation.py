"""Learning to decide as a teacher does."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ai.neural.agreement import agrees
from ai.neural.experience import Experience
from ai.neural.model import Model
from ai.neural.outputs import split
from ai.neural.training.network import likelihood, mean_of
from ai.neural.training.ppo import PPO
from ai.neural.training.trainer import Trainer

REMEMBERED = 600_000  # the latest decisions
DOUBT = 0.01  # left for the options that the teacher did not take, so that PPO can try them later


class _Lessons(NamedTuple):
    """[sequence, place, ...], but for the memory, which is from before each first place."""

    inputs: Tensor
    advice: Tensor
    real: Tensor
    memory: Tensor


class DAgger(Trainer):
    """Behaviour cloning: it makes the teacher's actions likelier.

    A network that only watches its teacher never learns to recover from its own slips, because the
    teacher makes none. So in DAgger (Ross, Gordon and Bagnell, 2011) the pupil does more and more of the
    playing, the teacher says what it would have done, and the pupil is fitted to all the answers so far.
    For recordings, which come again and again, set `aggregate` to False.
    """

    def __init__(self, model: Model, device: str = "cpu", aggregate: bool = True) -> None:
        super().__init__(model, device)
        self._settings = model.spec.hyperparameters.for_cloning()
        self._aggregate = aggregate
        self._lessons: _Lessons | None = None
        self._optimise(max_norm=1.0, actor=self._settings.learning_rate)

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        settings, lessons = self._settings, self._add_lessons(experience)
        sequences = max(1, settings.batch_size // self.sequence_length)  # in a batch
        updates = settings.num_epoch * max(1, len(experience) // (sequences * self.sequence_length))
        total = 0.0
        for batch in torch.randint(len(lessons.inputs), (updates, sequences)).to(self.device):
            inputs, advice, real, memory = (column.index_select(0, batch) for column in lessons)
            fit = self._fit(self.actor(inputs.flatten(0, 1), memory), advice.flatten(0, 1))
            total += self._descend("actor", -mean_of(fit, real.flatten()), settings.fade(progress))
        self._publish()
        return {"loss": total / updates}

    def _fit(self, scores: Tensor, advice: Tensor) -> Tensor:
        fit = likelihood(self.model.outputs, scores, advice)[0]
        for output, part in split(self.model.outputs, scores):
            if not output.continuous:
                fit = fit + DOUBT * part.movedim(-1, 0).log_softmax(dim=0).mean(dim=0)
        return fit

    def _add_lessons(self, experience: Experience) -> _Lessons:
        rows, real = experience.sequences(self.sequence_length)
        inputs = self.model.normalise(experience.senses)
        new = map(
            self._tensor, (inputs[rows], experience.advice[rows], real, experience.memories[rows[:, 0]])
        )
        if self._lessons and self._aggregate:
            kept = REMEMBERED // self.sequence_length
            self._lessons = _Lessons(
                *(torch.cat(pair)[-kept:] for pair in zip(self._lessons, new, strict=True))
            )
        else:
            self._lessons = _Lessons(*new)
        return self._lessons


class ImitationByReward(PPO):
    """PPO with +1 for each output that agrees with the teacher's, and -1 for each that does not.

    It is told how well it did and not what it should have done, so it is the slow way.
    """

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        agreed = agrees(self.model.outputs, experience.actions, experience.advice)
        rewards = np.where(agreed, 1.0, -1.0).sum(axis=1)
        # Every ending is a time-out here, or a good pupil would learn to drag its rounds out.
        return super().learn(replace(experience, rewards=rewards, timed_out=experience.last), progress)
