"""Runs the training loop: it gets a batch, learns from it, and logs the result."""

import time
from collections.abc import Generator
from contextlib import closing

import numpy as np

from ai.arrays import Json
from ai.messages import N_
from ai.neural import Model, Spec
from ai.neural.agreement import EarlyStop
from games.engine.brains.networks import with_spec
from games.engine.errors import InputError
from games.lab.training import learning_curve
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import EVOLUTION, TABULAR
from games.lab.training.evaluation import evaluate
from games.lab.training.logs import RunLog
from games.lab.training.methods.evolution import Evolution
from games.lab.training.methods.method import DivergenceError, Method
from games.lab.training.methods.tabular import Tabular
from games.lab.training.plan import BY_REWARD, REINFORCEMENT
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.reward_check import RewardCheck

_KEPT = N_("{problem}; the last good brain is in {folder}")


def _method_of(prepared: PreparedRun) -> Method:
    if prepared.plan.method in TABULAR:
        return Tabular(prepared)
    if prepared.plan.method == EVOLUTION:
        return Evolution(prepared)
    from games.lab.training.methods.gradient_descent import GradientDescent  # it imports torch

    return GradientDescent(prepared)


class Training:
    def __init__(self, prepared: PreparedRun) -> None:
        self.prepared = prepared
        self.latest = resumed = prepared.resumed  # as of the last whole batch
        self.model = prepared.plan.model  # the result so far
        self.warnings = list(prepared.plan.warnings)  # it may gain one while it runs
        self._method = _method_of(prepared)
        self._reward_check = RewardCheck(prepared.game, len(prepared.plan.matchups))
        spec = self.model.spec if isinstance(self.model, Model) else Spec()  # only imitation stops early
        self._early_stop = EarlyStop(spec, resumed.steps if resumed else 0)
        if resumed and not resumed.finished:
            self._early_stop.best, self._early_stop.waited = resumed.early_stop

    def run(self) -> Generator[Json, None, None]:
        """Trains, and yields each batch's row of figures. However it ends, the last whole batch is saved."""
        config, plan, folder = self.prepared.config, self.prepared.plan, self.prepared.folder
        steps, seconds = (self.latest.steps, self.latest.seconds) if self.latest else (0, 0.0)
        started, finished, batch_seconds = time.monotonic() - seconds, False, list[float]()
        method = self._method
        with method.running(), closing(RunLog(folder, steps)) as log:
            while not finished:
                begun = time.monotonic()
                try:
                    decisions, row, rewards = method.learn_batch(steps, self._progress(steps, seconds))
                except DivergenceError as error:
                    kept = _KEPT.format(problem=error.args[0], folder=folder)
                    raise InputError(kept if self.latest else error.args[0]) from None
                steps, seconds = steps + decisions, time.monotonic() - started
                if "imitation" in row:
                    self._early_stop.note(row["imitation"], steps)
                # With a time limit, we do not begin a batch that would not fit.
                batch_seconds = [*batch_seconds[-4:], time.monotonic() - begun]
                finished = self._early_stop.due or self._progress(steps, seconds + min(batch_seconds)) >= 1
                row |= {"steps": steps, "seconds": seconds}
                row["progress"] = 1.0 if finished else self._progress(steps, seconds)
                if rewards is not None and (
                    warning := self._reward_check.warning_after(rewards, row["progress"])
                ):
                    self.warnings.append(warning)

                notes = plan.model.notes | {"steps": steps}
                notes |= learning_curve.notes_after(self.latest.result.notes if self.latest else {}, row)
                self.model = with_spec(method.result(), plan.model.spec, notes)
                self.latest = Checkpoint(
                    config=config,
                    method=plan.method,
                    model=method.model,
                    result=self.model,
                    trainer=method.state(),
                    record=method.to_resume_from(),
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
        start, now = self.prepared.plan.model, self.model
        if self.prepared.plan.method not in (REINFORCEMENT, BY_REWARD):
            return False
        assert isinstance(start, Model) and isinstance(now, Model)
        return all(
            np.array_equal(array, now.weights[name]) for name, array in start.without_critic().weights.items()
        )

    def report(self, rounds: int | None = None) -> Json:
        """Tests the result for `rounds` against each opponent, and returns what `train --json` prints."""
        assert self.latest
        game, plan, seed = self.prepared.game, self.prepared.plan, self.prepared.seed
        report: Json = {"game": game.name, "file": str(self.prepared.brain), "method": plan.method}
        report |= {"seed": seed, "steps": self.latest.steps, "seconds": round(self.latest.seconds, 2)}
        if self.prepared.config.teacher:
            report["stopped_early"] = self._early_stop.due
        taught = plan.teacher is not None
        tested = evaluate(game, plan.matchups, self.model, seed, taught, rounds or game.batch_size)
        return report | self._method.amended(tested, self.model)

    def _progress(self, steps: int, seconds: float) -> float:
        config = self.prepared.config
        return steps / config.steps if config.steps else seconds / (config.seconds or 1)
