"""Each profile's unfinished turn-based game: a recording, and a note of where its brains came from."""

import os
from dataclasses import replace
from pathlib import Path

from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import like_recorded
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay, library
from games.engine.session.series import RecordedSeries
from games.engine.setup import BrainFile
from games.engine.storage.user_data import SAVED_GAME, Storage


def note(series: RecordedSeries) -> None:
    """Remembers the match as the saved game, with its brains' paths, since a replay holds no paths."""
    files = [brain.files for brain in series.latest.brains]
    Storage().set_setting(_key(series.game.name), {"replay": series.recording.name, "files": files})


def forget(game: str) -> None:
    Storage().set_setting(_key(game), None)


def find(game: str) -> Path | None:
    noted = Storage().unfinished_game(_key(game))
    path = library.folder() / noted["replay"] if noted else None
    return path if path and os.path.exists(path) else None


def resume(game: Game) -> RecordedSeries:
    """Plays the recording again into a new one, which then takes its place."""
    old, noted = find(game.name), Storage().unfinished_game(_key(game.name))
    if old is None or noted is None:
        raise InputError("the unfinished game is no longer there")
    replay, files = Replay(old), noted.get("files", ())

    latest = dict(enumerate(replay.setup.brains)) | {swap.number: swap.brain for swap in replay.swaps}

    def own_copy(number: int, brain: BrainFile) -> BrainFile | None:
        if (brain.name, brain.kind) != (latest[number].name, latest[number].kind):
            return None  # another has taken over from it since
        return _runnable(game, brain, tuple(files[number]) if number < len(files) else ())

    series = RecordedSeries.rebuilt(game, replay, replay.setup, own_copy)
    note(series)
    library.supersede(old, series.recording)
    return series


def _runnable(game: Game, recorded: BrainFile, files: tuple[str, ...]) -> BrainFile:
    """Code in a replay is never run: a Python brain is read afresh from the user's own file."""
    still_there = bool(files) and os.path.isfile(files[0])
    if not kind_of(recorded).is_code:
        return replace(recorded, files=files if still_there else ())
    if not still_there:
        raise InputError(
            "this game needs your Python brain {file}, which is no longer there; put it back to "
            "continue. The copy in the recording is never run",
            file=files[0] if files else recorded.name,
        )
    own = like_recorded(game, load_brain(game, files[0]), recorded)
    return replace(own, name=recorded.name, traits=recorded.traits)


def _key(game: str) -> str:
    return f"{SAVED_GAME}.{Storage().profile().id}.{game}"
