"""Runs `diagnose`, `tune` or a sweep in a process of its own, and writes its report."""

import os
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from ai.messages import N_
from games.app.background import Job, Update
from games.app.background_lab import MOST_JOBS
from games.engine.files import folders
from games.lab.experiment import Options

if TYPE_CHECKING:
    from games.lab.report import Report


class Reported(Protocol):
    def report(self) -> "Report": ...


Result = TypeVar("Result", bound=Reported)


def all_cores() -> int:
    """A run lasts a fixed time, so more cores find more. Its progress bar needs no core of its own."""
    return min(os.cpu_count() or 1, MOST_JOBS)


class BackgroundExperiment(Job, Generic[Result]):
    """It calls `experiment(options, on_progress=..., stop=...)`. The report goes under `reports`, in the user's folder.

    The `result` arrives before the `report`, so a report that cannot be written does not lose it.
    """

    died = N_("the experiment's process ended unexpectedly")

    def __init__(self, experiment: Callable[..., Result], options: Options, reports: str) -> None:
        super().__init__()
        self.options = options
        self.doing, self.done, self.total = N_("Reading the brains"), 0, 0
        self.result: Result | None = None
        self.report: Path | None = None
        self.launch(_run, experiment, replace(options, jobs=all_cores()), reports)


def _run(
    update: Update, stop: threading.Event, experiment: Callable[..., Reported], options: Options, reports: str
) -> None:
    def tell(doing: str, done: int, total: int) -> None:
        update(doing=doing, done=done, total=total)

    result = experiment(options, on_progress=tell, stop=stop.is_set)
    update(result=result)
    update(report=result.report().write(folders.new_folder(reports, options.game.name)))
