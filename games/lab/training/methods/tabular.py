"""Trains a Q-table, by Q-learning or SARSA."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import cast

import numpy as np

from ai.messages import N_
from ai.tabular import QTable
from games.lab.training.config import RolloutProgress
from games.lab.training.methods.method import BatchResult, DivergenceError, Method
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.rollouts import RolloutSupply

_DIVERGED = N_("the table's values are no longer numbers: lower gamma, or the size of the rewards")


class Tabular(Method):
    model: QTable

    def __init__(self, prepared: PreparedRun) -> None:
        self.model = cast(QTable, prepared.plan.model)
        if not prepared.resumed:
            self.model = replace(self.model, epsilon=self.model.spec.exploration.first)
        self._supply = RolloutSupply(prepared, self.model.spec.buffer_size)

    def running(self) -> AbstractContextManager[None]:
        return self._supply.running(jobs=1)  # an update takes almost no time, so a worker would not help

    def learn_batch(self, steps: int, progress: float) -> BatchResult:
        experience, figures = self._supply.next_batch(self.model)
        with np.errstate(all="ignore"):
            table = self.model.after_learning(experience, progress)
        if not np.isfinite(table.values).all():
            raise DivergenceError(_DIVERGED)
        figures |= {"epsilon": self.model.epsilon, "tried": float((table.visits > 0).mean())}
        self.model = table
        return BatchResult(len(experience), figures, self._supply.rewards)

    def to_resume_from(self) -> RolloutProgress:
        return self._supply.to_resume_from()
