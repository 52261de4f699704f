"""Notices that a brain's file has been saved, and reads it again."""

from dataclasses import replace
from pathlib import Path

from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.engine.system.privacy import without_home_in_file


class WatchedBrain:
    """Ask `saved` a few times a second, and `read` when it says yes."""

    def __init__(self, game: Game, brain: BrainFile) -> None:
        self._game = game
        self._name, self._files = brain.name, brain.files
        self._seen = tuple(map(_stamp, self._files))
        # It may have been saved between its reading and now.
        self._read = self._seen if _is_current(game, brain) else None

    def saved(self) -> bool:
        """Whether the files have changed, and then stayed the same since the last call.

        Editors save in steps (empty the file and write it, or move it away and put another there),
        and what lies there in between is not worth an error.
        """
        before, self._seen = self._seen, tuple(map(_stamp, self._files))
        return self._seen == before and self._seen != self._read

    def read(self) -> BrainFile:
        """Raises an InputError if the save is broken. The name stays, since the scores go by it."""
        self._read = self._seen
        brain = load_brain(self._game, self._files[0])
        self._files = brain.files
        return replace(brain, name=self._name)


def _stamp(file: str) -> tuple[int, ...] | None:
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_current(game: Game, brain: BrainFile) -> bool:
    try:
        source = load_brain(game, brain.files[0]).source
        return brain.source in (source, without_home_in_file(source))  # as a saved game stores it
    except InputError:
        return False
