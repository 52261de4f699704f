"""Imitation learning: a network learns to decide as a teacher does.

*Behaviour cloning* is supervised learning. Each example is a situation and the action that the teacher
took in it, and gradient descent makes that action more likely.

A network that only watches its teacher never learns to recover from its own mistakes, because the
teacher makes none. *DAgger* (dataset aggregation; Ross, Gordon and Bagnell, 2011) repeats three steps:

1. The network plays, while the teacher says what it would have done (see `RolloutCollector`).
2. Those answers are added to the dataset of all the earlier ones.
3. The network is trained on random samples from that dataset, by behaviour cloning.

The teacher does the playing at first, and the network takes over more of it in each batch.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from ai.neural.experience import Experience
from ai.neural.model import Model
from ai.neural.training.network import ActionDistribution, Categorical, masked_mean
from ai.neural.training.trainer import Trainer

MAX_DATASET = 600_000  # decisions; the oldest are dropped
LARGE_BATCH = (
    40_000  # decisions; one round of a crowd can have a million, and an update need not be that long
)
LABEL_SMOOTHING = 0.01  # leaves the other options a small probability, so that PPO can try them later


class Dataset(NamedTuple):
    """Each row is a sequence of decisions. Without an LSTM, a sequence is a single decision."""

    inputs: Tensor
    teacher_actions: Tensor
    mask: Tensor  # False where a short sequence is padded
    memory: Tensor  # the LSTM's, from before the sequence


class DAgger(Trainer):
    """With `aggregate=False` it learns from the latest batch alone, which is plain behaviour cloning."""

    def __init__(self, model: Model, device: str = "cpu", aggregate: bool = True) -> None:
        super().__init__(model, device)
        self._settings = model.spec.hyperparameters.for_cloning()
        self._aggregate = aggregate
        self._dataset: Dataset | None = None
        self._make_optimisers({"actor": self._settings.learning_rate}, max_grad_norm=1.0)

    def learn(self, experience: Experience, progress: float) -> dict[str, float]:
        settings, dataset = self._settings, self._add_to_dataset(experience)
        sequences = max(1, settings.batch_size // self.sequence_length)  # in a minibatch
        most = max(2 * settings.buffer_size, LARGE_BATCH) if self._aggregate else len(experience)
        updates = settings.num_epoch * max(
            1, min(len(experience), most) // (sequences * self.sequence_length)
        )
        total_loss = 0.0
        for rows in torch.randint(len(dataset.inputs), (updates, sequences)).to(self.device):
            inputs, teacher_actions, mask, memory = (column.index_select(0, rows) for column in dataset)
            policy = ActionDistribution(self.model.outputs, self.actor(inputs.flatten(0, 1), memory))
            log_probs = policy.log_prob(teacher_actions.flatten(0, 1))
            for part in policy.parts:
                if isinstance(part, Categorical):
                    log_probs = log_probs + LABEL_SMOOTHING * part.log_probs.mean(dim=0)
            loss = -masked_mean(log_probs, mask.flatten())  # the cross-entropy
            total_loss += self._step("actor", loss, settings.lr_scale(progress))
        self._update_model()
        return {"loss": total_loss / updates}

    def _add_to_dataset(self, experience: Experience) -> Dataset:
        rows, mask = experience.sequences(self.sequence_length)
        inputs = self.model.normalise(experience.senses)
        arrays = (inputs[rows], experience.teacher_actions[rows], mask, experience.memories[rows[:, 0]])
        columns = [self._tensor(array) for array in arrays]
        if self._dataset and self._aggregate:
            kept = MAX_DATASET // self.sequence_length
            columns = [torch.cat(pair)[-kept:] for pair in zip(self._dataset, columns, strict=True)]
        self._dataset = Dataset(*columns)
        return self._dataset
