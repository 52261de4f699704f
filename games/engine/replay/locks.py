"""Shows other processes that a recording is still being written.

The lock is an empty SQLite file with a transaction open on it. That works the same on every platform,
and the system lets go of it when its process dies.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from games.engine.errors import InputError


class Lock:
    def __init__(self, recording: Path) -> None:
        self._path = _lock_file(recording)
        try:
            self._connection = sqlite3.connect(self._path, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise InputError(
                "{parent}: nothing can be recorded here: {error}", parent=recording.parent, error=error
            ) from None

    def release(self) -> None:
        self._connection.close()
        with suppress(OSError):
            self._path.unlink()


def is_locked(recording: Path) -> bool:
    """It also clears away the lock of a process that was killed."""
    path = _lock_file(recording)
    if not os.path.exists(path):
        return False
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", timeout=0, uri=True)) as probe:
            probe.execute("PRAGMA user_version")
    except sqlite3.Error:
        return os.path.exists(path)
    with suppress(OSError):
        path.unlink()
    return False


def _lock_file(recording: Path) -> Path:
    return recording.with_name(f".{recording.name}.lock")
