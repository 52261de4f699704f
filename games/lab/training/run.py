"""Runs the training loop: it gets a batch, learns from it, and logs the result."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

import numpy as np
import torch

from ai.arrays import Json
from ai.messages import N_
from ai.neural.agreement import EarlyStop
from ai.neural.training import PPO, DAgger, DivergedError, ImitationByReward, Trainer
from ai.rng import CounterRng
from games.engine.errors import InputError
from games.lab.training import learning_curve
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import RolloutProgress
from games.lab.training.evaluation import agreement_report, evaluate
from games.lab.training.logs import RunLog
from games.lab.training.plan import BY_REWARD, DAGGER, FROM_RECORDINGS, REINFORCEMENT
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.recordings import Recordings
from games.lab.training.rollouts import RolloutSupply

_DIVERGED = N_("the loss is no longer a number: lower the learning rate, or the size of the rewards")
_KEPT = N_("{problem}; the last good network is in {folder}")


def prepare_torch(device: str) -> None:
    if device not in ("cpu", "cuda"):
        raise InputError("--device is cpu or cuda, not {device!r}", device=device)
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("torch finds no CUDA GPU here; leave out --device to train on the CPU")
    torch.set_num_threads(1)  # the network is small, and one thread gives the same bits every time


class Training:
    def __init__(self, prepared: PreparedRun) -> None:
        prepare_torch(prepared.config.device)
        self.prepared = prepared
        self.latest = resumed = prepared.resumed  # as of the last whole batch
        self.model = prepared.plan.model  # the result so far
        self._seed = prepared.config.seed or 0
        self._source = self._make_source()
        self._early_stop = EarlyStop(self.model.spec, resumed.steps if resumed else 0)
        if resumed and not resumed.finished:
            self._early_stop.best, self._early_stop.waited = resumed.early_stop

    def run(self) -> Generator[Json, None, None]:
        """Trains, and yields each batch's row of figures. However it ends, the last whole batch is saved."""
        config, plan, folder = self.prepared.config, self.prepared.plan, self.prepared.folder
        steps, seconds = (self.latest.steps, self.latest.seconds) if self.latest else (0, 0.0)
        started, finished, batch_seconds = time.monotonic() - seconds, False, list[float]()
        with self._source.running(config.jobs), closing(RunLog(folder, steps)) as log:
            trainer = self._make_trainer()
            while not finished:
                begun = time.monotonic()
                experience, row = self._source.next_batch(trainer.model)
                torch.manual_seed(int(CounterRng.seeded(self._seed, steps).keys[0]))
                try:
                    row |= trainer.learn(experience, self._progress(steps, seconds))
                except DivergedError:
                    kept = _KEPT.format(problem=_DIVERGED, folder=folder)
                    raise InputError(kept if self.latest else _DIVERGED) from None
                steps, seconds = steps + len(experience), time.monotonic() - started
                if "imitation" in row:
                    self._early_stop.note(row["imitation"], steps)
                # With a time limit, we do not begin a batch that would not fit.
                batch_seconds = [*batch_seconds[-4:], time.monotonic() - begun]
                finished = self._early_stop.due or self._progress(steps, seconds + min(batch_seconds)) >= 1
                row |= {"steps": steps, "seconds": seconds}
                row["progress"] = 1.0 if finished else self._progress(steps, seconds)

                result, notes = self._source.result(trainer.model), plan.model.notes | {"steps": steps}
                notes |= learning_curve.notes_after(self.latest.result.notes if self.latest else {}, row)
                self.model = replace(result, spec=plan.model.spec, notes=notes)
                self.latest = Checkpoint(
                    config=config,
                    method=plan.method,
                    model=trainer.model,
                    result=self.model,
                    trainer=trainer.state(),
                    record=self._source.to_resume_from(),
                    steps=steps,
                    seconds=seconds,
                    early_stop=(self._early_stop.best, self._early_stop.waited),
                    finished=finished,
                )
                log.add(row, self.latest)
                yield row

    @property
    def only_warmed_up(self) -> bool:
        """Whether the run was so short that only the critic has learnt anything."""
        start = self.prepared.plan.model.without_critic().weights
        same = all(np.array_equal(array, self.model.weights[name]) for name, array in start.items())
        return same and self.prepared.plan.method != FROM_RECORDINGS

    def report(self, rounds: int | None = None) -> Json:
        """Tests the network for `rounds` against each opponent, and returns what `train --json` prints."""
        assert self.latest
        game, plan = self.prepared.game, self.prepared.plan
        report: Json = {"game": game.name, "file": str(self.prepared.brain), "method": plan.method}
        report |= {"seed": self._seed, "steps": self.latest.steps, "seconds": round(self.latest.seconds, 2)}
        if plan.method != REINFORCEMENT:
            report["stopped_early"] = self._early_stop.due
        taught = plan.teacher is not None
        tested = evaluate(game, plan.matchups, self.model, self._seed, taught, rounds or game.batch_size)
        if isinstance(self._source, Recordings):
            tested = agreement_report(self._source.agreement(self.model)) | {"win_rates": tested["win_rates"]}
        return report | tested

    def _make_source(self) -> RolloutSupply | Recordings:
        game, config, plan = self.prepared.game, self.prepared.config, self.prepared.plan
        if plan.method == FROM_RECORDINGS:
            return Recordings(game, plan.takes, plan.model, self.latest.result if self.latest else None)
        settings = plan.model.spec.hyperparameters
        size = (settings.for_cloning() if plan.method == DAGGER else settings).buffer_size
        record = self.latest.record.copy() if self.latest else RolloutProgress()
        return RolloutSupply(game, plan, self._seed, min(size, config.steps or size), record)

    def _make_trainer(self) -> Trainer:
        plan, device, resumed = self.prepared.plan, self.prepared.config.device, self.prepared.resumed
        model = plan.model if plan.trained else plan.model.calibrated(self._source.typical(plan.model).senses)
        torch.manual_seed(self._seed)
        trainer: Trainer
        if plan.method in (DAGGER, FROM_RECORDINGS):
            trainer = DAgger(model, device, aggregate=plan.method == DAGGER)
        else:
            trainer = (ImitationByReward if plan.method == BY_REWARD else PPO)(model, device, plan.trained)
        trainer.uses_two_threads = self.prepared.config.jobs > 1
        if resumed:
            try:
                trainer.restore(resumed.trainer)
            except ValueError:
                problem = N_("{folder}: its checkpoint has other reward signals")
                raise InputError(problem, folder=self.prepared.folder) from None
        return trainer

    def _progress(self, steps: int, seconds: float) -> float:
        config = self.prepared.config
        return steps / config.steps if config.steps else seconds / (config.seconds or 1)
