"""Notices that a brain's file has been saved, and reads it again."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ai.parameters import values_of
from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import like_recorded, parameters_of, with_values_that_fit
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.engine.system.privacy import without_home_in_file


class WatchedFiles:
    """Ask `saved` a few times a second."""

    def __init__(self, files: tuple[str, ...]) -> None:
        self._files = files
        self._seen = tuple(map(_stamp, files))
        self._read: tuple[object, ...] | None = None

    def saved(self) -> bool:
        """Whether the files have changed, and then stayed the same since the last call.

        Editors save in steps (empty the file and write it, or move it away and put another there),
        and what lies there in between is not worth an error.
        """
        before, self._seen = self._seen, tuple(map(_stamp, self._files))
        return self._seen == before and self._seen != self._read

    def note_read(self) -> None:
        """Call it just before reading the files, so that a save during the reading is not missed."""
        self._read = self._seen = tuple(map(_stamp, self._files))


class WatchedBrain(WatchedFiles):
    """Call `read` when it has been `saved`."""

    def __init__(self, game: Game, brain: BrainFile) -> None:
        super().__init__(brain.files)
        self._game, self._name = game, brain.name
        self._in_file = self._values = values_of(parameters_of(brain))
        with suppress(InputError):  # it may have been saved between its reading and now
            saved = load_brain(game, brain.files[0])
            self._in_file, source = values_of(parameters_of(saved)), like_recorded(game, saved, brain).source
            if brain.source in (source, without_home_in_file(source)):  # as a saved game stores it
                self._read = self._seen

    def follow(self, brain: BrainFile) -> None:
        """Notes the values that the brain now plays with, such as after a slider has moved."""
        self._values = values_of(parameters_of(brain))

    def read(self) -> BrainFile:
        """Raises an InputError if the save is broken. The name stays, since the scores go by it.

        A parameter that was set elsewhere keeps that value until its value in the file changes.
        """
        self.note_read()
        brain = load_brain(self._game, self._files[0])
        self._files = brain.files
        before, self._in_file = self._in_file, values_of(parameters_of(brain))
        kept = {
            name: value for name, value in self._values.items() if before.get(name) == self._in_file.get(name)
        }
        self.follow(brain := with_values_that_fit(self._game, brain, kept))
        return replace(brain, name=self._name)


def _stamp(file: str) -> tuple[int, ...] | None:
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
