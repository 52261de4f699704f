"""`mindfield.replay`: a recording, which a notebook shows as a film."""

import tempfile
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from games.app.catalogue import game_of
from games.app.replay_facts import facts_of
from games.engine import replay as recordings
from games.engine.files import folders, formats, inputs
from games.engine.replay.bookmarks import read_bookmark
from games.engine.system import extras
from mindfield.calls import Name, library_call, path_of
from mindfield.records import Record, data_url, paragraph, picture

FILM_SECONDS = 60  # the longest film that is made without being asked for, since each second takes time
AROUND_BOOKMARK = 4  # seconds


class Film:
    """Part of a replay, for a notebook to show."""

    def __init__(self, html: str) -> None:
        self._html = html

    def _repr_html_(self) -> str:
        return self._html


class Replay(Record):
    """It has the keys of `replay info --json`."""

    game: str
    brains: list[str]
    map: str
    seed: int
    rounds: int
    frames: int
    seconds: float
    complete: bool
    wins: list[int]
    result: str

    def __init__(self, path: Path) -> None:
        self._recording = recordings.Replay(path.absolute())
        super().__init__(facts_of(self._recording))

    def verify(self) -> bool:
        """Simulates it again from its commands, and says whether every frame is the same."""
        from games.engine.session.verify import first_difference

        with library_call():
            return not first_difference(game_of(self._recording), self._recording)

    def export(
        self,
        out: Name,
        *,
        at: float | None = None,
        start: float | None = None,
        end: float | None = None,
        force: bool = False,
    ) -> Path:
        """Saves a .png of the moment `at`, a .gif, .mp4 or .csv from `start` to `end`, or the whole .replay."""
        with library_call():
            from games.app import exporting
            from games.lab.console import claim

            recording, path = self._recording, path_of(out)
            inputs.note(recording.path)
            claim(path, force)
            if formats.claimed_by(path) is not formats.Format.REPLAY:
                frames = exporting.frames_for(game := game_of(recording), recording, path, at, start, end)
                exporting.export(game, recording, frames, path, lambda share: None)
            elif (at, start, end) == (None, None, None):
                folders.write_atomically(path, recording.path.read_bytes())
            else:
                raise ValueError(f"{path}: a .replay is saved whole, so leave out at, start and end")
        return path

    def film(self, start: float | None = None, end: float | None = None) -> Film:
        """Makes a film for a notebook. Without the `video` extra, it is a picture of the last moment."""
        with library_call():
            from games.app import exporting

            recording, game = self._recording, game_of(self._recording)
            frames = exporting.stretch(recording, start, end)
            first, last = (frame / recording.ticks_per_second for frame in (frames[0], frames[-1]))
            if extras.missing("video"):
                shown = picture(exporting.small_picture(game, recording, frames[-1]), self._title)
                note = f'This is the moment at {last:.1f} s. For a film, run pip install "mindfield[video]".'
            else:
                source = data_url("video/mp4", exporting.small_film(game, recording, frames))
                shown = f'<video controls muted playsinline style="max-width: 100%" src="{source}"></video>'
                note = f"From {first:.1f} s to {last:.1f} s, of {self.seconds:.1f} s."
        return Film(paragraph(self._title, bold=True) + shown + paragraph(note))

    @property
    def _title(self) -> str:
        return f"{' vs '.join(self.brains)} on {self.map}: {self.result}"

    @cached_property
    def _usual_film(self) -> Film:
        """A finding's replay has a bookmark, and its film is of the time around that."""
        start, length = 0.0, FILM_SECONDS
        if bookmark := read_bookmark(self._recording):
            moment = bookmark.frame / self._recording.ticks_per_second
            start, length = max(moment - AROUND_BOOKMARK, 0), 2 * AROUND_BOOKMARK
        return self.film(start, min(start + length, self._recording.seconds))

    def __repr__(self) -> str:
        return f"<Replay of {self._title}, {self.seconds:.1f} s>"

    def _repr_html_(self) -> str:
        return self._usual_film._repr_html_()


def replay(file: Name) -> Replay:
    """Opens a recording."""
    with library_call():
        return Replay(path_of(file))


def temporary_replay(record: Callable[[Path], object]) -> Replay:
    """Has `record` write a temporary file, which lasts only as long as the result."""
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="mindfield-"))
        record(path := Path(folder, "round.replay"))
        made = Replay(path)
        weakref.finalize(made, cleanup.pop_all().close)
    return made
