"""What the list of replays says of each. It is cached in the database, so a file is read only once."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import games
from games.engine.errors import InputError
from games.engine.replay import descriptions, library
from games.engine.replay.reader import Replay
from games.engine.storage.database import json_of
from games.engine.storage.user_data import Storage
from games.engine.stored_json import from_json, to_json


class Summary(NamedTuple):
    game: str = ""  # empty if the file cannot be read
    versus: str = ""
    result: str = ""
    map: str = ""
    seed: int = 0
    seconds: float = 0.0
    recorded: float = 0.0  # a Unix time
    brains: tuple[str, ...] = ()  # all that played, people aside
    has_person: bool = False


@dataclass
class ReplayEntry:
    path: Path
    size: int
    summary: Summary
    label: library.Label

    @property
    def title(self) -> str:
        return self.label.title or self.summary.versus or self.path.name


@dataclass(frozen=True)
class Filter:
    """What is left empty lets everything through."""

    game: str = ""
    brain: str = ""
    with_person: bool = False
    kept: bool = False
    text: str = ""  # every word of it must be found

    def admits(self, entry: ReplayEntry) -> bool:
        summary = entry.summary
        words = (entry.title, entry.path.name, summary.game, summary.versus, summary.result, summary.map)
        searched = " ".join((*words, *summary.brains, str(summary.seed))).casefold()
        return (
            self.game in ("", summary.game)
            and self.brain in ("", *summary.brains)
            and (summary.has_person or not self.with_person)
            and (entry.label.kept or not self.kept)
            and all(word in searched for word in self.text.casefold().split())
        )


def summarise(path: Path) -> Summary:
    try:
        replay = Replay(path)
        setup = replay.setup
        brains = [*setup.brains, *(swap.brain for swap in replay.swaps)]
        return Summary(
            game=str(setup.game),
            versus=descriptions.versus(setup),
            result=descriptions.result(replay),
            map=str(setup.map.name),
            seed=setup.seed,
            seconds=replay.seconds,
            recorded=replay.recorded.timestamp(),
            brains=tuple(dict.fromkeys(str(brain.name) for brain in brains if not brain.is_person)),
            has_person=any(brain.is_person for brain in brains),
        )
    except (InputError, LookupError, TypeError, ValueError):  # one odd file must not hide the rest
        return Summary()


def entries(report: Callable[[float], None] = lambda share: None) -> list[ReplayEntry]:
    """Lists every recording, the latest first. It calls `report` with the share of the work that is done."""
    files, labels = library.files(), library.labels()
    with Storage().transaction() as database:
        cached = {file: (stamp, data) for file, stamp, data in database.execute("SELECT * FROM summaries")}
    found, fresh = list[ReplayEntry](), []
    for path, status in files.items():
        file = library.key(path)
        stamp, data = cached.pop(file, ("", ""))
        summary = _from_cache(data) if stamp == _stamp(status) else None
        if summary is None:
            report(len(found) / len(files))
            summary = summarise(path)
            if summary.game:  # else it may only have been busy
                fresh.append((file, _stamp(status), to_json(summary).decode()))
        found.append(ReplayEntry(path, status.st_size, summary, labels.get(file, library.Label())))
    with Storage().transaction() as database:
        database.executemany("REPLACE INTO summaries VALUES (?, ?, ?)", fresh)
        database.executemany("DELETE FROM summaries WHERE file = ?", [(file,) for file in cached])
    return found


def _from_cache(data: str) -> Summary | None:
    """Returns None if the cache is damaged."""
    try:
        summary = Summary(*json_of(json.dumps(stored := from_json(data.encode())), Summary))
        texts = Summary(*stored)  # in which these are still messages
        summary = summary._replace(versus=texts.versus, result=texts.result, map=texts.map)
    except (ValueError, TypeError, AttributeError):
        return None
    return summary._replace(brains=tuple(summary.brains))


def _stamp(status: os.stat_result) -> str:
    return f"{games.__version__} {status.st_size} {status.st_mtime_ns}"
