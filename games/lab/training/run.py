"""One training run: take a batch, learn from it, write it down."""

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
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import RolloutProgress
from games.lab.training.evaluation import agreement_report, examine
from games.lab.training.logs import RunLog
from games.lab.training.plan import BY_REWARD, DAGGER, FROM_RECORDINGS, REINFORCEMENT
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.recordings import Recordings
from games.lab.training.rollouts import RolloutSupply


def prepare_torch(device: str) -> None:
    if device not in ("cpu", "cuda"):
        raise InputError("--device is cpu or cuda, not {device!r}", device=device)
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("torch finds no CUDA GPU here; leave out --device to train on the CPU")
    torch.set_num_threads(1)  # the network is small, and one thread gives the same bits every time


class Training:
    def __init__(self, enrolment: PreparedRun) -> None:
        prepare_torch(enrolment.course.device)
        self.enrolment = enrolment
        self.latest = resumed = enrolment.resumed  # as of the last whole batch
        self.model = enrolment.plan.model  # the result so far
        self._seed = enrolment.course.seed or 0
        self._source = self._make_source()
        self._early_stop = EarlyStop(self.model.spec, resumed.steps if resumed else 0)
        if resumed and not resumed.finished:
            self._early_stop.best, self._early_stop.waited = resumed.early_stop

    def run(self) -> Generator[Json, None, None]:
        """Trains, and yields each batch's row of figures. However it ends, the last whole batch is saved."""
        course, plan, folder = self.enrolment.course, self.enrolment.plan, self.enrolment.folder
        steps, seconds = (self.latest.steps, self.latest.seconds) if self.latest else (0, 0.0)
        started, finished, batch_seconds = time.monotonic() - seconds, False, list[float]()
        with self._source.running(course.jobs), closing(RunLog(folder, steps)) as journal:
            trainer = self._make_trainer()
            while not finished:
                begun = time.monotonic()
                experience, row = self._source.take(trainer.model)
                torch.manual_seed(int(CounterRng.seeded(self._seed, steps).keys[0]))
                try:
                    row |= trainer.learn(experience, self._progress(steps, seconds))
                except DivergedError:
                    kept = f"; the last good network is in {folder}" if self.latest else ""
                    advice = N_("lower the learning rate, or the size of the rewards")
                    raise InputError(
                        "the loss is no longer a number: {advice}{kept}", advice=advice, kept=kept
                    ) from None
                steps, seconds = steps + len(experience), time.monotonic() - started
                if "imitation" in row:
                    self._early_stop.note(row["imitation"], steps)
                # Against the clock, a batch that would not fit is not begun.
                batch_seconds = [*batch_seconds[-4:], time.monotonic() - begun]
                finished = self._early_stop.due or self._progress(steps, seconds + min(batch_seconds)) >= 1
                row |= {"steps": steps, "seconds": seconds}
                row["progress"] = 1.0 if finished else self._progress(steps, seconds)

                result, notes = self._source.result(trainer.model), plan.model.notes | {"steps": steps}
                self.model = replace(result, spec=plan.model.spec, notes=notes)
                self.latest = Checkpoint(
                    course=course,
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
                journal.add(row, self.latest)
                yield row

    @property
    def only_warmed_up(self) -> bool:
        """The run has been so short that nothing but the critic has learnt."""
        start = self.enrolment.plan.model.without_critic().weights
        same = all(np.array_equal(array, self.model.weights[name]) for name, array in start.items())
        return same and self.enrolment.plan.method != FROM_RECORDINGS

    def report(self, rounds: int | None = None) -> Json:
        """What `train --json` prints, after a test of `rounds` against each opponent."""
        assert self.latest
        game, plan = self.enrolment.game, self.enrolment.plan
        report: Json = {"game": game.name, "file": str(self.enrolment.brain), "method": plan.method}
        report |= {"seed": self._seed, "steps": self.latest.steps, "seconds": round(self.latest.seconds, 2)}
        if plan.method != REINFORCEMENT:
            report["stopped_early"] = self._early_stop.due
        exam = examine(
            game, plan.fixtures, self.model, self._seed, plan.teacher is not None, rounds or game.batch_size
        )
        if isinstance(self._source, Recordings):
            exam = agreement_report(self._source.agreement(self.model)) | {"win_rates": exam["win_rates"]}
        return report | exam

    def _make_source(self) -> RolloutSupply | Recordings:
        game, course, plan = self.enrolment.game, self.enrolment.course, self.enrolment.plan
        if plan.method == FROM_RECORDINGS:
            return Recordings(game, plan.takes, plan.model, self.latest.result if self.latest else None)
        settings = plan.model.spec.hyperparameters
        size = (settings.for_cloning() if plan.method == DAGGER else settings).buffer_size
        record = self.latest.record.copy() if self.latest else RolloutProgress()
        return RolloutSupply(game, plan, self._seed, min(size, course.steps or size), record)

    def _make_trainer(self) -> Trainer:
        plan, device, resumed = self.enrolment.plan, self.enrolment.course.device, self.enrolment.resumed
        model = plan.model if plan.trained else plan.model.calibrated(self._source.typical(plan.model).senses)
        torch.manual_seed(self._seed)
        trainer: Trainer
        if plan.method in (DAGGER, FROM_RECORDINGS):
            trainer = DAgger(model, device, aggregate=plan.method == DAGGER)
        else:
            trainer = (ImitationByReward if plan.method == BY_REWARD else PPO)(model, device, plan.trained)
        if resumed:
            try:
                trainer.restore(resumed.trainer)
            except ValueError:
                raise InputError(
                    "{folder}: its checkpoint has other reward signals", folder=self.enrolment.folder
                ) from None
        return trainer

    def _progress(self, steps: int, seconds: float) -> float:
        course = self.enrolment.course
        return steps / course.steps if course.steps else seconds / (course.seconds or 1)
