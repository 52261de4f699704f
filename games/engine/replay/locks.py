"""Shows other processes that a recording is still being written. A lock ends when its process dies."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from games.engine.files.folders import os_errors_as_input


def lock(recording: Path) -> BaseFileLock:
    with os_errors_as_input(recording.parent):
        return _lock_of(recording).acquire().lock


def release(held: BaseFileLock) -> None:
    held.release()
    with suppress(OSError):
        Path(held.lock_file).unlink()


def is_locked(recording: Path) -> bool:
    """It also clears away the lock file of a process that was killed."""
    if not Path((probe := _lock_of(recording)).lock_file).exists():
        return False
    try:
        release(probe.acquire(blocking=False).lock)
    except (Timeout, OSError):
        return True
    return False


def _lock_of(recording: Path) -> BaseFileLock:
    return FileLock(recording.with_name(f".{recording.name}.lock"), thread_local=False)
