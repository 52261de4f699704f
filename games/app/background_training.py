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
from games.app.background import Job, Update
from games.engine import names
from games.engine.files import folders, inputs
from games.engine.game import Game
from games.engine.system.privacy import without_home_in
from games.lab.training import progress
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run

REPORT_FILE = "report.json"


class Phase(Enum):
    STARTING = auto()
    LEARNING = auto()
    TESTING = auto()
    RESTING = auto()


class BackgroundTraining(Job):
    died = N_("the training process ended unexpectedly; what it had saved is kept")

    def __init__(self, game: Game, folder: Path) -> None:
        super().__init__()
        self.game, self.folder = game, folder
        self._phase = Phase.STARTING
        self.config: TrainingConfig | None = None
        self.warnings: tuple[str, ...] = ()
        self.rows: list[Json] = []  # as in progress.csv
        self.report: Json | None = None  # the results of the final test

    @property
    def phase(self) -> Phase:
        return self._phase if self.running else Phase.RESTING

    def recall(self) -> None:
        """Reads what an earlier run left in the folder."""
        saved = Checkpoint.load(self.folder).config
        self.config = saved.with_names_replaced(functools.partial(names.from_stored, self.game))
        self.rows = progress.read_rows(self.folder)
        with suppress(OSError, ValueError, LookupError, TypeError):  # a run that was cut short has no report
            report = json.loads((self.folder / REPORT_FILE).read_bytes())
            self.report = report if report["steps"] == self.rows[-1]["steps"] else None

    def start(self, config: TrainingConfig, resume: bool = False) -> None:
        """Unless it resumes, it replaces whatever run the folder holds."""
        self._phase = Phase.STARTING
        if not resume:  # so that the page has the right charts while the process loads
            self.config = config
        self.launch(_train, self.game.reference, config, self.folder, resume)

    def stop(self) -> None:
        """While it is learning, it finishes the batch, saves, and goes on to the final test."""
        if self.phase is Phase.LEARNING:
            self.ask_to_stop()
        else:
            self.close()

    def receive(self, values: dict[str, Any]) -> None:
        if "row" in values:  # the whole list would be too long to send each time
            self.rows.append(values.pop("row"))
        super().receive(values)


def _train(
    update: Update,
    stop: threading.Event,
    game_reference: str,
    config: TrainingConfig,
    folder: Path,
    resume: bool,
) -> None:
    with inputs.noting():
        prepared = prepare_run(resolve_name(game_reference)(), config, folder, resume, overwrite=not resume)
    update(config=prepared.config, warnings=prepared.plan.warnings)
    from games.lab.training.run import Training  # the window has no use for it

    training = Training(prepared)
    with closing(training.run()) as rows:
        for number, row in enumerate(rows):
            if number == 0:
                earlier = [each for each in progress.read_rows(folder) if each["steps"] < row["steps"]]
                update(rows=[*earlier, row], report=None, _phase=Phase.LEARNING)
            else:
                update(row=row)
            if len(training.warnings) > len(prepared.plan.warnings):
                update(warnings=tuple(training.warnings))
            if stop.is_set():
                break
    update(_phase=Phase.TESTING)
    report = training.report()
    folders.write_atomically(folder / REPORT_FILE, json.dumps(without_home_in(report), indent=2).encode())
    update(report=report)
