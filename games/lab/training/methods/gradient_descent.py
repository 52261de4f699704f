"""Trains a network in torch: by PPO, or by imitation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import torch

from ai.arrays import Array, Json
from ai.messages import N_
from ai.neural import Model
from ai.neural.training import PPO, DAgger, DivergedError, ImitationByReward, Trainer
from ai.rng import CounterRng
from games.engine.brains.networks import Trained
from games.engine.errors import InputError
from games.lab.training.config import RolloutProgress
from games.lab.training.evaluation import agreement_report
from games.lab.training.methods.method import BatchResult, DivergenceError, Method
from games.lab.training.plan import BY_REWARD, DAGGER, FROM_RECORDINGS, REINFORCEMENT
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.recordings import Recordings
from games.lab.training.rollouts import RolloutSupply

_DIVERGED = N_("the loss is no longer a number: lower the learning rate, or the size of the rewards")


def prepare_torch(device: str) -> None:
    if device not in ("cpu", "cuda"):
        raise InputError("--device is cpu or cuda, not {device!r}", device=device)
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("torch finds no CUDA GPU here; leave out --device to train on the CPU")
    torch.set_num_threads(1)  # the network is small, and one thread gives the same bits every time


class GradientDescent(Method):
    model: Model

    def __init__(self, prepared: PreparedRun) -> None:
        prepare_torch(prepared.config.device)
        self._prepared, self.model = prepared, cast(Model, prepared.plan.model)
        self._source = self._make_source()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self._source.running(self._prepared.config.jobs):
            self._trainer = self._make_trainer()
            yield

    def learn_batch(self, steps: int, progress: float) -> BatchResult:
        source = self._source
        experience, figures = source.next_batch(self._trainer.model)
        torch.manual_seed(int(CounterRng.seeded(self._prepared.seed, steps).keys[0]))
        try:
            figures |= self._trainer.learn(experience, progress)
        except DivergedError:
            raise DivergenceError(_DIVERGED) from None
        self.model = self._trainer.model
        by_reward = self._prepared.plan.method == REINFORCEMENT and isinstance(source, RolloutSupply)
        return BatchResult(
            len(experience), figures, cast(RolloutSupply, source).rewards if by_reward else None
        )

    def to_resume_from(self) -> RolloutProgress:
        return self._source.to_resume_from()

    def state(self) -> dict[str, Array]:
        return self._trainer.state()

    def result(self) -> Model:
        return self._source.result(self.model) if isinstance(self._source, Recordings) else self.model

    def amended(self, tested: Json, result: Trained) -> Json:
        if not isinstance(self._source, Recordings):
            return tested
        agreement = self._source.agreement(cast(Model, result))
        return agreement_report(agreement) | {"win_rates": tested["win_rates"]}

    def _make_source(self) -> RolloutSupply | Recordings:
        prepared, plan = self._prepared, self._prepared.plan
        if plan.method == FROM_RECORDINGS:
            to_beat = cast(Model, prepared.resumed.result) if prepared.resumed else None
            return Recordings(prepared.game, plan.takes, self.model, to_beat)
        settings = self.model.spec.hyperparameters
        return RolloutSupply(
            prepared, (settings.for_cloning() if plan.method == DAGGER else settings).buffer_size
        )

    def _make_trainer(self) -> Trainer:
        plan, device, resumed = self._prepared.plan, self._prepared.config.device, self._prepared.resumed
        model = self.model if plan.trained else self.model.calibrated(self._source.typical(self.model).senses)
        torch.manual_seed(self._prepared.seed)
        trainer: Trainer
        if plan.method in (DAGGER, FROM_RECORDINGS):
            trainer = DAgger(model, device, aggregate=plan.method == DAGGER)
        else:
            trainer = (ImitationByReward if plan.method == BY_REWARD else PPO)(model, device, plan.trained)
        trainer.uses_two_threads = self._prepared.config.jobs > 1
        if resumed:
            try:
                trainer.restore(resumed.trainer)
            except ValueError:
                problem = N_("{folder}: its checkpoint has other reward signals")
                raise InputError(problem, folder=self._prepared.folder) from None
        return trainer
