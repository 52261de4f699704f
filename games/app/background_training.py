"""A training run in a process of its own, so that the window stays smooth and never imports torch."""

import functools
import json
import threading
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from ai.arrays import Json
from ai.messages import N_
from games.app.background import Background, Send
from games.engine import names
from games.engine.files import folders, inputs
from games.engine.game import Game
from games.engine.system.privacy import without_home_in
from games.lab.training import progress
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import enrol

REPORT_FILE = "report.json"


class Phase(Enum):
    STARTING = auto()
    LEARNING = auto()
    TESTING = auto()
    RESTING = auto()


class BackgroundTraining(Background):
    died = N_("the training process ended unexpectedly; what it had saved is kept")

    def __init__(self, game: Game, folder: Path) -> None:
        super().__init__()
        self.game, self.folder = game, folder
        self._phase = Phase.STARTING
        self.stopping = False
        self.course: TrainingConfig | None = None
        self.warnings: tuple[str, ...] = ()
        self.rows: list[Json] = []  # as in progress.csv
        self.report: Json | None = None  # of the final test

    @property
    def phase(self) -> Phase:
        return self._phase if self.running else Phase.RESTING

    def recall(self) -> None:
        """Reads what an earlier run left in the folder."""
        self.course = Checkpoint.load(self.folder).course.respelt(
            functools.partial(names.recalled, self.game)
        )
        self.rows = progress.read_rows(self.folder)
        with suppress(OSError, ValueError, LookupError, TypeError):  # a run that was cut short has no report
            report = json.loads((self.folder / REPORT_FILE).read_bytes())
            self.report = report if report["steps"] == self.rows[-1]["steps"] else None

    def start(self, course: TrainingConfig, resume: bool = False) -> None:
        """Unless it resumes, it replaces whatever run the folder holds."""
        self._phase, self.stopping = Phase.STARTING, False
        if not resume:  # so that the page has the right charts while the process loads
            self.course = course
        self._launch(_train, self.game.reference, course, self.folder, resume)

    def stop(self) -> None:
        """After this batch it saves, and goes on to the final test."""
        self.stopping = True
        if self.phase is Phase.LEARNING:
            self._ask_to_stop()
        else:
            self.close()

    def _hear(self, kind: str, contents: Any) -> None:
        if kind == "enrolled":
            self.course, self.warnings = contents
        elif kind == "row" and self.phase is Phase.STARTING:
            earlier = [row for row in progress.read_rows(self.folder) if row["steps"] < contents["steps"]]
            self.rows, self.report, self._phase = [*earlier, contents], None, Phase.LEARNING
        elif kind == "row":
            self.rows.append(contents)
        elif kind == "testing":
            self._phase = Phase.TESTING
        else:
            self.report = contents


def _train(
    send: Send, stop: threading.Event, game_reference: str, course: TrainingConfig, folder: Path, resume: bool
) -> None:
    with inputs.noting():
        enrolment = enrol(resolve_name(game_reference)(), course, folder, resume, overwrite=not resume)
    send(("enrolled", (enrolment.course, enrolment.plan.warnings)))
    from games.lab.training.run import Training

    training = Training(enrolment)
    with closing(training.run()) as rows:
        for row in rows:
            send(("row", row))
            if stop.is_set():
                break
    send(("testing", None))
    report = training.report()
    folders.write_atomically(folder / REPORT_FILE, json.dumps(without_home_in(report), indent=2).encode())
    send(("report", report))
