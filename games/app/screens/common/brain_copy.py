"""Saves a changed brain as a new file, under a name that the user gives."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from games.app.screens.common.brain_picker import remember
from games.app.screens.common.questions import ask_text
from games.engine.authoring import listing
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.ui.window import Window


def is_shipped(brain: BrainFile) -> bool:
    return Path(brain.files[0]).resolve().is_relative_to(folders.DATA)


def ask_to_save_copy(
    window: Window, game: Game, brain: BrainFile, title: str, mark: str, saved: Callable[[str, Path], None]
) -> None:
    """The name that it suggests ends in `mark`. `saved` is given the copy's name in the lists, and its path."""
    kind, original = kind_of(brain), Path(brain.files[0])
    # A program may import its neighbours, so its copy stays beside them.
    stays = kind.is_code and not is_shipped(brain)
    folder = original.parent if stays else folders.home().absolute() / game.name / "brains"

    def save(name: str) -> None:
        listing.check_new_name(game, name)
        path = folder / (name + kind.starter_suffix)
        if os.path.lexists(path):
            raise InputError("{path}: this file is there already; choose another name", path=path)
        folders.write_atomically(path, brain.source)
        saved(remember(game, str(path)), path)

    stem = re.sub(rf"_{mark}\d*$", "", re.sub(r"\W", "_", original.stem))[: listing.MAX_NAME_LENGTH // 2]
    taken = {path.stem.lower() for path in folder.glob("*")}
    name = listing.new_name(game, listing.free_name(f"{stem}_{mark}", taken))
    ask_text(window, title, name, listing.MAX_NAME_LENGTH, save)
