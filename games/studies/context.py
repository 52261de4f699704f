"""Where a study does its work: a scratch folder, and processes to share the work among."""

import importlib
import operator
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from games.engine.system.workers import JobRunner, job_runner
from games.lab.report import Report

SEEDS = (1, 2, 3)

Result = TypeVar("Result")


@dataclass(frozen=True)
class StudyContext:
    scratch: Path
    pool: Executor | None
    on_progress: Callable[[str, int, int], None]  # gets the activity, the tasks done and their total

    def each(self, doing: str, tasks: Sequence[Callable[[], Result]]) -> list[Result]:
        results: list[Result] = []

        def report() -> None:
            self.on_progress(doing, len(results), len(tasks))  # it raises if the study has been cancelled

        report()
        for result in JobRunner(self.pool).in_order(operator.call, tasks, on_wait=report):
            results.append(result)
            report()
        return results


def run_study(name: str, quick: bool, jobs: int, on_progress: Callable[[str, int, int], None]) -> Report:
    study = importlib.import_module(f"games.studies.{name}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, job_runner(jobs) as runner:
        context = StudyContext(Path(scratch), runner.executor, on_progress)
        report: Report = study.run(context, study.QUICK if quick else study.FULL)
    return report
