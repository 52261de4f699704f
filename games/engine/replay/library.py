"""The recordings in the user's folder, and what the user has said about each.

A recording's title is kept in the database and its file never moves, so whatever points to the file (the
match history, a saved game, a sparring partner's notes) still finds it after a rename.
"""

import itertools
import os
import sqlite3
import stat
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.formats import Format
from games.engine.replay.locks import is_locked
from games.engine.storage import fallback_folder
from games.engine.storage.user_data import Storage, as_text

SUFFIX = Format.REPLAY.value
MAX_TITLE_LENGTH = 60


class Label(NamedTuple):
    title: str = ""
    kept: bool = False
    begun: float | None = None  # when Mindfield began to record it by itself; None for any other file

    @property
    def expendable(self) -> bool:
        return self.begun is not None and not self.kept and not self.title


def folder() -> Path:
    return folders.home() / "replays"


def new_path(game: str) -> Path:
    """The process id keeps two programs that start in the same second apart."""
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{game}-{os.getpid()}"
    place = fallback_folder.writable(folders.home()) / folder().name
    paths = (place / f"{stem}{f'-{count}' if count else ''}{SUFFIX}" for count in itertools.count())
    return next(path for path in paths if not os.path.exists(path) and not is_locked(path))


def files() -> dict[Path, os.stat_result]:
    """Lists the recordings, the latest first."""
    found = {}
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # another process may have just dropped it
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                found[path] = status
    return dict(sorted(found.items(), key=lambda item: item[1].st_mtime_ns, reverse=True))


def recordings() -> list[Path]:
    return list(files())


def holds(path: Path) -> bool:
    return path.suffix == SUFFIX and path.parent.resolve() == folder().resolve()


def key(path: Path) -> str:
    """Returns the name by which the database knows a file."""
    return as_text(path.name)


def labels() -> dict[str, Label]:
    """Returns every recording's label, by its `key`."""
    with Storage().transaction() as database:
        rows = database.execute("SELECT file, title, kept, begun FROM recordings").fetchall()
    return {file: Label(title, bool(kept), begun) for file, title, kept, begun in rows}


def label(path: Path) -> Label:
    return labels().get(key(path), Label())


def keep(path: Path, kept: bool = True) -> None:
    with Storage().transaction() as database:
        database.execute("INSERT OR IGNORE INTO recordings (file) VALUES (?)", (key(path),))
        database.execute("UPDATE recordings SET kept = ? WHERE file = ?", (kept, key(path)))


def rename(path: Path, title: str) -> None:
    """An empty title takes the name away again."""
    title = " ".join(title.split())
    if len(title) > MAX_TITLE_LENGTH or not title.isprintable():
        raise InputError("a replay's name is up to {limit} printable characters", limit=MAX_TITLE_LENGTH)
    with Storage().transaction() as database:
        database.execute("INSERT OR IGNORE INTO recordings (file) VALUES (?)", (key(path),))
        database.execute("UPDATE recordings SET title = ? WHERE file = ?", (title, key(path)))


def supersede(old: Path, new: Path) -> None:
    """`new` holds all that `old` does, and takes its place."""
    title, kept, _ = label(old)
    rename(new, title)
    keep(new, kept)
    if not is_locked(old):  # else another window is playing on in it
        delete(old)


def delete(path: Path) -> None:
    if is_locked(path):
        raise InputError("{name} is still being recorded; leave that match first", name=path.name)
    with Storage().transaction() as database:
        remove(database, path)


def remove(database: sqlite3.Connection, path: Path) -> None:
    """The match stays in the history, without its replay."""
    database.execute("DELETE FROM recordings WHERE file = ?", (key(path),))
    database.execute("UPDATE matches SET replay = NULL WHERE replay = ?", (f"{folder().name}/{key(path)}",))
    with folders.os_errors_as_input(path):
        path.unlink(missing_ok=True)
