"""The Lab's two background jobs: a tournament and a study."""

import json
import os
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ai.messages import N_
from games.app.background import Job, Update
from games.engine import names
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.system.privacy import with_home_in
from games.lab.tournament import Progress, Standings, Tournament, read, recall, run

ENTRY_FILE = "entry.json"  # in which version 1.0.0 noted what the window had asked for
MOST_JOBS = 8
RATING_SHARE = 0.1  # the largest share of the time that goes on working out the standings so far


def spare_cores() -> int:
    """One core is left for the window."""
    return min(max((os.cpu_count() or 1) - 1, 1), MOST_JOBS)


class BackgroundTournament(Job):
    died = N_("the tournament's process ended unexpectedly; the rounds so far are kept")

    def __init__(self, asked: Tournament) -> None:
        super().__init__()
        self.asked = asked
        self.doing, self.done, self.total = N_("Reading the brains"), 0, 0
        self.standings: Standings | None = None
        self.report: Path | None = None

    @classmethod
    def recall(cls, game: Game, folder: Path) -> "BackgroundTournament":
        """Reads an earlier tournament. One that 1.0.0 began on the command line can be seen, but not resumed."""
        asked, progress = recall(game, folder), read(folder)
        with suppress(OSError, ValueError, LookupError, TypeError):
            entry = with_home_in(json.loads((folder / ENTRY_FILE).read_bytes()))
            entrants = tuple(names.from_stored(game, str(name)) for name in entry["entrants"])
            maps = tuple(names.from_stored(game, str(name), "maps") for name in entry["maps"])
            asked = Tournament(game, entrants, folder, maps=maps)
        recalled = cls(asked)
        recalled.receive(_state_of(progress) | {"standings": progress.standings})
        return recalled

    def start(self) -> None:
        """A tournament that has played before goes on from where it stopped."""
        self.launch(_play, replace(self.asked, jobs=spare_cores(), resume=self.standings is not None))


def _state_of(progress: Progress) -> dict[str, Any]:
    return {name: getattr(progress, name) for name in ("doing", "done", "total", "report")}


def _play(update: Update, stop: threading.Event, asked: Tournament) -> None:
    due, rated = 0.0, None
    with closing(run(asked)) as steps:
        for progress in steps:
            started, stopped, state = time.monotonic(), stop.is_set(), _state_of(progress)
            if progress.report or stopped or (started >= due and rated != (progress.doing, progress.done)):
                state["standings"], rated = progress.standings, (progress.doing, progress.done)
                due = started + (time.monotonic() - started) / RATING_SHARE
            update(**state)
            if stopped:
                return


class BackgroundStudy(Job):
    died = N_("the study's process ended unexpectedly")

    def __init__(self, name: str, quick: bool, folder: Path) -> None:
        super().__init__()
        self.doing, self.done, self.total = N_("Starting"), 0, 0
        self.report: Path | None = None
        self.launch(_study, name, quick, folder)


def _study(update: Update, stop: threading.Event, name: str, quick: bool, folder: Path) -> None:
    from games.studies.context import run_study  # it is slow to import

    def tell(doing: str, done: int, total: int) -> None:
        if stop.is_set():
            raise InputError("the study was called off")
        update(doing=doing, done=done, total=total)

    update(report=run_study(name, quick, spare_cores(), tell).write(folder))
