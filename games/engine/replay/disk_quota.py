"""Automatic recordings keep to a budget of disk space: the oldest make room for the new."""

import time
from contextlib import suppress
from pathlib import Path
from typing import cast

from pydantic import NonNegativeFloat

from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.replay import library, locks
from games.engine.replay.reader import Replay
from games.engine.storage.user_data import Storage

SETTING = "replay_budget"  # in megabytes; null for no limit
DEFAULT_MEGABYTES = 500
MEGABYTE = 10**6
SLOWEST_START = 900  # seconds from a claim to its first frame; kernels may have to compile


class Claim:
    """Reserves the path of a new automatic recording. Nothing deletes that file until `close` is called."""

    def __init__(self, game: str) -> None:
        self.path = library.new_path(game)
        with folders.os_errors_as_input(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = locks.lock(self.path)
        with Storage().transaction() as database:
            row = (self.path.name, time.time())
            database.execute("REPLACE INTO recordings (file, begun) VALUES (?, ?)", row)

    def close(self) -> None:
        """Makes room for what has been recorded."""
        if self._lock.is_locked:
            with suppress(InputError):  # the match matters more; the next one tries again
                make_room()
            locks.release(self._lock)

    def discard(self) -> None:
        locks.release(self._lock)
        library.delete(self.path)


def megabytes() -> float | None:
    """A damaged budget may have been a larger one, so there is no limit until another is chosen."""
    storage, shape = Storage(), NonNegativeFloat | None
    storage.setting(SETTING, shape=shape)  # this sets a damaged value aside
    default = None if storage.was_damaged(SETTING) else DEFAULT_MEGABYTES
    return cast(float | None, storage.setting(SETTING, default, shape))


def counted() -> dict[Path, int]:
    """Returns the sizes of the recordings that count against the budget, the oldest first."""
    expendable = {file for file, label in library.labels().items() if label.expendable}
    expendable -= Storage().saved_games()
    oldest_first = reversed(library.files().items())
    return {path: status.st_size for path, status in oldest_first if path.name in expendable}


def make_room() -> None:
    if (budget := megabytes()) is None:
        return
    sizes = counted()
    excess = sum(sizes.values()) - budget * MEGABYTE
    for path, size in sizes.items():
        if excess <= 0:
            return
        with suppress(InputError):  # such as a file that is damaged or cannot be deleted: it stays
            excess -= size * _drop(path)


def _drop(path: Path) -> bool:
    # The lock before the saved games: a game is noted as saved while its recording is still locked.
    if path.is_symlink() or locks.is_locked(path) or path.name in Storage().saved_games():
        return False
    recorded = Replay(path).recorded.timestamp()
    with Storage().transaction() as database:
        # Asked again in the transaction, since another window may just have kept it. The times differ
        # if someone has put a replay of their own in its place.
        ours = database.execute(
            "DELETE FROM recordings WHERE file = ? AND NOT kept AND title = '' AND ? - begun BETWEEN -1 AND ?",
            (path.name, recorded, SLOWEST_START),
        ).rowcount
        if ours:
            library.remove(database, path)
    return bool(ours)
