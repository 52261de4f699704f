"""The Lab's long work, each in a process of its own: a tournament, or a study."""

import json
import os
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ai.messages import N_
from games.app.background import Background, Send
from games.engine import names
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.system.privacy import with_home_in, without_home_in
from games.lab.tournament import Progress, Standings, Tournament, read, run

ENTRY_FILE = "entry.json"  # what the window asked for, so that it can resume on another day
MOST_JOBS = 8
RATING_SHARE = 0.1  # of the time, at most, goes on working out the standings so far


def spare_cores() -> int:
    """All but the window's."""
    return min(max((os.cpu_count() or 1) - 1, 1), MOST_JOBS)


class BackgroundTournament(Background):
    died = N_("the tournament's process ended unexpectedly; the rounds so far are kept")

    def __init__(self, asked: Tournament) -> None:
        super().__init__()
        self.asked = asked
        self.stopping = False
        self.doing, self.done, self.total = N_("Reading the brains"), 0, 0
        self.standings: Standings | None = None
        self.report: Path | None = None

    @classmethod
    def recall(cls, game: Game, folder: Path) -> "BackgroundTournament":
        """One from the command line has no entrants here, so it can be seen but not resumed."""
        asked, progress = Tournament(game, (), folder), read(folder)
        with suppress(OSError, ValueError, LookupError, TypeError):
            entry = with_home_in(json.loads((folder / ENTRY_FILE).read_bytes()))
            entrants = tuple(names.recalled(game, str(name)) for name in entry["entrants"])
            maps = tuple(names.recalled(game, str(name), "maps") for name in entry["maps"])
            asked = Tournament(game, entrants, folder, maps=maps)
        recalled = cls(asked)
        recalled._hear("progress", _news_of(progress, progress.standings))
        return recalled

    def start(self) -> None:
        """Or resumes, if it has played before."""
        self.stopping = False
        self._launch(_play, replace(self.asked, jobs=spare_cores(), resume=self.standings is not None))

    def stop(self) -> None:
        self.stopping = True
        self.close()

    def _hear(self, kind: str, contents: Any) -> None:
        self.doing, self.done, self.total, standings, self.report = contents
        self.standings = standings or self.standings


def _news_of(progress: Progress, standings: Standings | None) -> tuple[object, ...]:
    return progress.doing, progress.done, progress.total, standings, progress.report


def _play(send: Send, stop: threading.Event, asked: Tournament) -> None:
    entry, due, rated = asked.folder / ENTRY_FILE, 0.0, None
    with closing(run(asked)) as steps:
        for progress in steps:
            if not entry.exists():
                wanted = {
                    "entrants": [names.in_full(asked.game, name) for name in asked.entrants],
                    "maps": [names.in_full(asked.game, name, "maps") for name in asked.maps],
                }
                folders.write_atomically(entry, json.dumps(without_home_in(wanted), indent=2).encode())
            started, stopped, standings = time.monotonic(), stop.is_set(), None
            if progress.report or stopped or (started >= due and rated != (progress.doing, progress.done)):
                standings, rated = progress.standings, (progress.doing, progress.done)
                due = started + (time.monotonic() - started) / RATING_SHARE
            send(("progress", _news_of(progress, standings)))
            if stopped:
                return


class BackgroundStudy(Background):
    died = N_("the study's process ended unexpectedly")

    def __init__(self, name: str, quick: bool, folder: Path) -> None:
        super().__init__()
        self.doing, self.done, self.total = N_("Starting"), 0, 0
        self.report: Path | None = None
        self._launch(_study, name, quick, folder)

    def _hear(self, kind: str, contents: Any) -> None:
        if kind == "report":
            self.report = contents
        else:
            self.doing, self.done, self.total = contents


def _study(send: Send, stop: threading.Event, name: str, quick: bool, folder: Path) -> None:
    from games.studies.context import conduct

    def tell(doing: str, done: int, total: int) -> None:
        if stop.is_set():
            raise InputError("the study was called off")
        send(("progress", (doing, done, total)))

    send(("report", conduct(name, quick, spare_cores(), tell).write(folder)))
