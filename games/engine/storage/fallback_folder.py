"""A temporary folder in place of the user's, when that is read-only or its disk is full."""

import os
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from ai.messages import N_
from games.engine.files import folders
from games.engine.system import notices

LEAST_ROOM = 2**20  # bytes, without which a disk counts as full

_fallbacks: dict[Path, tempfile.TemporaryDirectory[str] | None] = {}
_choosing = threading.Lock()


def writable(folder: Path) -> Path:
    """Returns `folder` if it can be written, and otherwise a temporary one that lasts until this process ends."""
    with _choosing:
        if folder not in _fallbacks:
            _fallbacks[folder] = _fallback_for(folder)
    return Path(fallback.name) if (fallback := _fallbacks[folder]) else folder


def _fallback_for(folder: Path) -> tempfile.TemporaryDirectory[str] | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe = folder / f"{folders.DRAFT}{os.getpid()}"  # by hand: on Windows, tempfile would try for ever
        try:
            probe.write_bytes(bytes(LEAST_ROOM))
        finally:
            probe.unlink(missing_ok=True)
    except OSError as error:
        with suppress(OSError):  # with nowhere at all to write, each try gets its own error
            fallback = tempfile.TemporaryDirectory(prefix="mindfield-", ignore_cleanup_errors=True)
            refusal = folders.file_error(folder, error)
            notices.give(N_("{refusal}, so no history, replay or setting is kept this time", refusal=refusal))
            return fallback
    return None
