"""One training run: take a batch, learn from it, write it down."""

import copy
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

import torch
from torch.utils.tensorboard import SummaryWriter

from ai.arrays import Json
from ai.dice import Dice
from ai.neural import Model
from ai.neural.agreement import EarlyStop
from ai.neural.training import PPO, Cloning, DivergedError, ImitationByReward, Trainer
from games.engine.errors import InputError
from games.engine.folders import write_atomically
from games.lab.training import checkpoint, progress
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.enrolment import Enrolment
from games.lab.training.exam import agreement_report, examine
from games.lab.training.plan import BY_REWARD, DAGGER, FROM_RECORDINGS, REINFORCEMENT
from games.lab.training.practice import Practice, Record
from games.lab.training.recordings import Recordings

SAVE_EVERY = 2.0  # seconds, at the end of a batch
HISTORY, TENSORBOARD = "history", "tensorboard"  # folders
FIRST_IN_HISTORY = 100_000  # steps; and then whenever they have doubled


def prepare_torch(device: str) -> None:
    if device not in ("cpu", "cuda"):
        raise InputError(f"--device is cpu or cuda, not {device!r}")
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("torch finds no CUDA GPU here; leave out --device to train on the CPU")
    torch.set_num_threads(1)  # the network is small, and one thread gives the same bits every time


class Training:
    def __init__(self, enrolment: Enrolment) -> None:
        prepare_torch(enrolment.course.device)
        self.enrolment = enrolment
        self.latest: Checkpoint | None = enrolment.resumed  # as of the last whole batch
        self.model = enrolment.plan.model  # the result: the latest, but from recordings the best
        self.stopped_early = False
        self._saved = self.latest
        self._seed = enrolment.course.seed or 0
        self._source = self._make_source()
        self._early_stop = EarlyStop(self.model.spec.imitation.floor, self.model.spec.imitation.patience)
        self._scores: list[float] = []  # of imitation, since the last checkpoint interval

    def run(self) -> Generator[Json, None, None]:
        """Trains, and yields each batch's row of figures. However it ends, the last whole batch is saved."""
        enrolment, resumed = self.enrolment, self.enrolment.resumed
        steps, seconds = (resumed.steps, resumed.seconds) if resumed else (0, 0.0)
        started, saved_at, finished = time.monotonic() - seconds, -SAVE_EVERY, False
        trainer = self._make_trainer()
        with self._source.running(enrolment.course.jobs), closing(self._open_logs(steps)) as board:
            try:
                while not finished:
                    torch.manual_seed(int(Dice.seeded(self._seed, steps).keys[0]))
                    scored = trainer.model
                    experience, row = self._source.take(scored)
                    row |= trainer.learn(experience, self._progress(steps, seconds))
                    before, steps = steps, steps + len(experience)
                    took, seconds = time.monotonic() - started - seconds, time.monotonic() - started
                    self._judge(row, before, steps, scored, trainer.model)
                    # Against the clock, a batch that would not fit is not begun.
                    finished = self.stopped_early or self._progress(steps, seconds + took) >= 1
                    row |= {
                        "steps": steps,
                        "seconds": seconds,
                        "progress": finished or self._progress(steps, seconds),
                    }
                    self._note(trainer, row, before, finished, board)
                    if seconds - saved_at >= SAVE_EVERY:
                        saved_at = seconds
                        self._save()
                    yield row
            except DivergedError:
                kept = f"; the last good network is in {enrolment.folder}" if self.latest else ""
                raise InputError(
                    f"the loss is no longer a number: lower the learning rate, or the size of the rewards{kept}"
                ) from None
            finally:
                self._save()

    def report(self) -> Json:
        """What `train --json` prints."""
        assert self.latest
        game, plan = self.enrolment.game, self.enrolment.plan
        report: Json = {"game": game.name, "out": str(self.enrolment.brain), "method": plan.method}
        report |= {"seed": self._seed, "steps": self.latest.steps, "seconds": round(self.latest.seconds, 2)}
        if plan.method != REINFORCEMENT:
            report["stopped_early"] = self.stopped_early
        exam = examine(game, plan.fixtures, self.model, self._seed, taught=plan.teacher is not None)
        if isinstance(self._source, Recordings):
            return (
                report
                | agreement_report(self._source.agreement(self.model))
                | {"win_rates": exam["win_rates"]}
            )
        return report | exam

    def _make_source(self) -> Practice | Recordings:
        game, course, plan = self.enrolment.game, self.enrolment.course, self.enrolment.plan
        if plan.method == FROM_RECORDINGS:
            return Recordings(game, plan.takes, plan.model)
        settings = plan.model.spec.hyperparameters
        size = (settings.for_cloning() if plan.method == DAGGER else settings).buffer_size
        size = min(size, course.steps or size)
        practice = Practice(game, plan.fixtures, self._seed, size, bool(plan.teacher), plan.method != DAGGER)
        if self.latest:
            practice.record = copy.deepcopy(self.latest.record)
        return practice

    def _make_trainer(self) -> Trainer:
        plan, device, resumed = self.enrolment.plan, self.enrolment.course.device, self.enrolment.resumed
        model = plan.model if plan.trained else plan.model.calibrated(self._source.typical(plan.model).senses)
        torch.manual_seed(self._seed)
        trainer: Trainer
        if plan.method in (DAGGER, FROM_RECORDINGS):
            trainer = Cloning(model, device, aggregate=plan.method == DAGGER)
        else:
            trainer = (ImitationByReward if plan.method == BY_REWARD else PPO)(model, device, plan.trained)
        if resumed:
            try:
                trainer.restore(resumed.trainer)
            except ValueError:
                raise InputError(
                    f"{self.enrolment.folder}: its checkpoint has other reward signals"
                ) from None
            if not resumed.finished and plan.method != FROM_RECORDINGS:
                self._early_stop.best, self._early_stop.waited = resumed.early_stop
        return trainer

    def _progress(self, steps: int, seconds: float) -> float:
        course = self.enrolment.course
        return steps / course.steps if course.steps else seconds / (course.seconds or 1)

    def _judge(self, row: Json, before: int, steps: int, scored: Model, learnt: Model) -> None:
        """Decides which network is the result so far, and whether imitation has stopped improving."""
        if self.enrolment.plan.method != FROM_RECORDINGS or not self.latest:
            self.model = learnt
        if "imitation" not in row:
            return
        self._scores.append(row["imitation"])
        if self.enrolment.plan.method == FROM_RECORDINGS and row["imitation"] > self._best_of_recordings:
            self.model, self._best_of_recordings = scored if self.latest else learnt, row["imitation"]
        interval = learnt.spec.checkpoint_interval
        if steps // interval > before // interval:
            self._early_stop.note(sum(self._scores) / len(self._scores))
            self._scores.clear()
            self.stopped_early = self._early_stop.due

    _best_of_recordings = -1.0

    def _open_logs(self, steps: int) -> SummaryWriter:
        folder = self.enrolment.folder
        progress.begin(folder, steps)
        if not steps:  # what an earlier run left here would pass for this one's
            (folder / checkpoint.FILE).unlink(missing_ok=True)
            for old in (
                *folder.glob(f"{HISTORY}/step_*.safetensors"),
                *folder.glob(f"{TENSORBOARD}/events.out.*"),
            ):
                old.unlink()
        return SummaryWriter(str(folder / TENSORBOARD), purge_step=steps + 1, flush_secs=5)

    def _note(self, trainer: Trainer, row: Json, before: int, finished: bool, board: SummaryWriter) -> None:
        steps, enrolment = row["steps"], self.enrolment
        self.model = replace(self.model, notes=self.model.notes | {"steps": steps})
        record = self._source.record if isinstance(self._source, Practice) else Record()
        self.latest = Checkpoint(
            enrolment.course,
            enrolment.plan.method,
            trainer.model,
            trainer.state(),
            replace(record, lengths=dict(record.lengths)),
            steps,
            row["seconds"],
            (self._early_stop.best, self._early_stop.waited),
            finished,
        )
        row["progress"] = float(row["progress"])
        progress.add_row(enrolment.folder, row)
        for name in row.keys() - {"steps", "opponent", "progress"}:
            tag = f"{name}/{row['opponent']}" if name in ("win_rate", "reward") else name
            board.add_scalar(tag, row[name], steps)
        if (steps // FIRST_IN_HISTORY).bit_length() > (before // FIRST_IN_HISTORY).bit_length():
            write_atomically(enrolment.folder / HISTORY / f"step_{steps}.safetensors", self.model.to_bytes())

    def _save(self) -> None:
        if self.latest and self.latest is not self._saved:
            self.latest.save(self.enrolment.folder)
            write_atomically(self.enrolment.brain, self.model.to_bytes())
            self._saved = self.latest
