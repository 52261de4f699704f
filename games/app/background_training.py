"""A training run in a process of its own, so that the window stays smooth and never imports torch."""

import json
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from ai.arrays import Json
from games.engine import folders
from games.engine.errors import InputError
from games.engine.game import Game, resolve
from games.engine.workers import lower_priority
from games.lab.training import progress
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.course import Course
from games.lab.training.enrolment import enrol

REPORT_FILE = "report.json"
GRACE = 2.0  # seconds in which an abandoned run may finish its batch and save it
DIED = "the training process ended unexpectedly; what it had saved is kept"


class Phase(Enum):
    STARTING = auto()
    LEARNING = auto()
    TESTING = auto()
    RESTING = auto()


class BackgroundTraining:
    """Its attributes follow the process. A thread keeps them fresh, so it trains on behind a dialog."""

    def __init__(self, game: Game, folder: Path) -> None:
        self.game, self.folder = game, folder
        self.phase = Phase.RESTING
        self.stopping = False
        self.course: Course | None = None
        self.warnings: tuple[str, ...] = ()
        self.rows: list[Json] = []  # as in progress.csv
        self.report: Json | None = None  # of the final test
        self.error: str | None = None

    def recall(self) -> None:
        """Reads what an earlier run left in the folder."""
        self.course, self.rows = Checkpoint.load(self.folder).course, progress.read_rows(self.folder)
        with suppress(OSError, ValueError, LookupError, TypeError):  # a run that was cut short has no report
            report = json.loads((self.folder / REPORT_FILE).read_bytes())
            self.report = report if report["steps"] == self.rows[-1]["steps"] else None

    def start(self, course: Course, resume: bool = False) -> None:
        """Unless it resumes, it replaces whatever run the folder holds."""
        context = multiprocessing.get_context("spawn")
        (orders, self._orders), (news, their_news) = context.Pipe(duplex=False), context.Pipe(duplex=False)
        arguments = (orders.recv, their_news.send, self.game.reference, course, self.folder, resume)
        process = context.Process(target=_work, args=arguments)
        with orders, their_news:
            process.start()
        self.phase, self.stopping = Phase.STARTING, False

        def listen() -> None:
            try:
                with news:
                    while self._hear(*news.recv()):
                        pass
            except (EOFError, OSError):
                self.error = None if self._orders.closed else DIED
            self.phase = Phase.RESTING
            process.join()

        threading.Thread(target=listen, daemon=True).start()

    def stop(self) -> None:
        """After this batch it saves, and goes on to the final test."""
        self.stopping = True
        if self.phase is not Phase.LEARNING:
            self.close()
            return
        with suppress(OSError):  # it has just ended anyway
            self._orders.send("stop")

    def close(self) -> None:
        """Lets go of the process, which ends within GRACE seconds. So it does if this one is killed."""
        if self.phase is not Phase.RESTING:
            self._orders.close()

    def _hear(self, kind: str, contents: Any) -> bool:
        """Says whether there is more to come."""
        if kind == "enrolled":
            self.course, self.warnings = contents
        elif kind == "row" and self.phase is Phase.STARTING:
            earlier = [row for row in progress.read_rows(self.folder) if row["steps"] < contents["steps"]]
            self.rows, self.report, self.phase = [*earlier, contents], None, Phase.LEARNING
        elif kind == "row":
            self.rows.append(contents)
        elif kind == "testing":
            self.phase = Phase.TESTING
        elif kind == "report":
            self.report = contents
        else:
            self.error = contents
        return kind not in ("report", "error")


def _work(
    next_order: Callable[[], object],
    send: Callable[[tuple[str, Any]], None],
    game_reference: str,
    course: Course,
    folder: Path,
    resume: bool,
) -> None:
    """The other process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's business
    lower_priority()
    stop = threading.Event()
    threading.Thread(target=_obey, args=(next_order, stop), daemon=True).start()
    with suppress(BrokenPipeError):  # the window has gone
        try:
            enrolment = enrol(resolve(game_reference)(), course, folder, resume, overwrite=not resume)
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
            folders.write_atomically(folder / REPORT_FILE, json.dumps(report, indent=2).encode())
            send(("report", report))
        except InputError as error:
            send(("error", str(error)))


def _obey(next_order: Callable[[], object], stop: threading.Event) -> None:
    """The only order is to stop. The pipe's end means that nobody is waiting for the result."""
    with suppress(EOFError, OSError):
        while next_order():
            stop.set()
    stop.set()
    time.sleep(GRACE)
    os._exit(0)
