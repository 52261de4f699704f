"""Exports a replay, for the command line, the window and the library. The name's ending chooses the format."""

import math
import tempfile
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders, inputs
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.system import extras
from games.lab import replay_table
from games.ui.export import screenshots, video


class Format(NamedTuple):
    name: str
    about: str
    write: Callable[[Game, Replay, range, Path, Callable[[float], None]], None]
    extra: str | None = None  # the optional install that it needs


def _write_png(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    out.write_bytes(screenshots.as_png(screenshots.picture(game, replay, frames[0])))


PNG, GIF, MP4, CSV = ".png", ".gif", ".mp4", ".csv"
FORMATS = {
    PNG: Format(N_("Picture"), N_("One moment, at 1280×720."), _write_png),
    GIF: Format(
        "GIF",
        N_("A loop for a web page or a chat: 800×450, 20 pictures a second."),
        video.write_gif,
        "video",
    ),
    MP4: Format(
        N_("Video"),
        N_("An MP4 without sound: 1280×720, 30 pictures a second."),
        video.write_mp4,
        "video",
    ),
    CSV: Format(
        N_("Table"),
        N_("A CSV of each agent's senses, skills and commands, tick by tick."),
        replay_table.write_csv,
    ),
}


def formats_of(game: Game) -> dict[str, Format]:
    own = game.presentation.exports.items()
    return FORMATS | {ending: Format(each.name, each.about, resolve_name(each.write)) for ending, each in own}


def ending_of(out: Path, game: Game) -> str:
    """Gives the file's ending. It refuses a format that is unknown, or that cannot be written here."""
    ending, formats = out.suffix.lower(), formats_of(game)
    if ending not in formats:
        *others, last = formats
        problem = N_("{out}: for {game}, the name must end in {endings} or {last}")
        raise InputError(problem, out=out, game=game.name, endings=", ".join(others), last=last)
    if extra := formats[ending].extra:
        extras.require(extra)
    return ending


def frames_for(
    game: Game, replay: Replay, out: Path, at: float | None, start: float | None, end: float | None
) -> range:
    """Turns times into the frames to export. A picture is `at` one moment, and any other format has a stretch."""
    if ending_of(out, game) != PNG:
        if at is not None:
            raise InputError("{out}: --at is for a .png; use --from and --to", out=out)
        return stretch(replay, start, end)
    if (start, end) != (None, None):
        raise InputError("{out}: a picture is of one moment; use --at, not --from or --to", out=out)
    return range(frame := _frame_at(replay, "--at", at), frame + 1)


def stretch(replay: Replay, start: float | None, end: float | None) -> range:
    first, last = _frame_at(replay, "--from", start or 0), _frame_at(replay, "--to", end)
    if last < first:
        raise InputError("{path}: --from must not be later than --to", path=replay.path)
    return range(first, last + 1)


def _frame_at(replay: Replay, option: str, seconds: float | None) -> int:
    """Without `seconds`, it gives the last frame."""
    seconds = replay.seconds if seconds is None else seconds
    if not math.isfinite(seconds) or not 0 <= seconds <= replay.seconds + 0.005:
        problem = N_("{path}: {option} must be from 0 to {limit:.2f} seconds")
        raise InputError(problem, path=replay.path, option=option, limit=replay.seconds)
    return min(round(seconds * replay.ticks_per_second), len(replay) - 1)


def small_picture(game: Game, replay: Replay, frame: int) -> bytes:
    """Returns a PNG for a notebook."""
    return screenshots.as_png(screenshots.picture(game, replay, frame, video.GIF.size))


def small_film(game: Game, replay: Replay, frames: range) -> bytes:
    """Returns an MP4 for a notebook. It has a GIF's size and rate, and so is quick to make."""
    with tempfile.TemporaryDirectory() as scratch:
        video.write_mp4(game, replay, frames, out := Path(scratch, "film.mp4"), lambda _: None, video.GIF)
        return out.read_bytes()


def export(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    """Writes the whole file or nothing. A picture shows the first of `frames`."""
    write = formats_of(game)[ending_of(out, game)].write
    with inputs.noting():
        inputs.note(replay.path)
        with folders.atomic_path(out) as draft:
            write(game, replay, frames, draft, report)
