"""Where a study does its work: a scratch folder, and processes to share the work among."""

import importlib
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from games.engine.system.workers import worker_pool
from games.lab.report import Report

SEEDS = (1, 2, 3)
HEARTBEAT = 0.25  # seconds

Result = TypeVar("Result")


@dataclass(frozen=True)
class StudyContext:
    scratch: Path
    pool: Executor | None
    tell: Callable[[str, int, int], None]  # what it is doing, how many tasks are done, and of how many

    def each(self, doing: str, tasks: Sequence[Callable[[], Result]]) -> list[Result]:
        futures = [self.pool.submit(task) for task in tasks] if self.pool else []
        results: list[Result] = []
        for done, task in enumerate(tasks):
            self.tell(doing, done, len(tasks))
            while futures and wait([futures[done]], HEARTBEAT).not_done:
                self.tell(doing, done, len(tasks))  # which raises if the study has been called off
            results.append(futures[done].result() if futures else task())
        return results


def conduct(name: str, quick: bool, jobs: int, tell: Callable[[str, int, int], None]) -> Report:
    study = importlib.import_module(f"games.studies.{name}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, ExitStack() as stack:
        workshop = StudyContext(
            Path(scratch), stack.enter_context(worker_pool(jobs)) if jobs > 1 else None, tell
        )
        report: Report = study.run(workshop, study.QUICK if quick else study.FULL)
    return report
