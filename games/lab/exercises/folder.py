"""Copies an exercise's folder for a teacher to change, and checks what they have made of it."""

import re
from pathlib import Path

from games.engine.brains.bundling import MAX_BYTES, files_under
from games.engine.errors import errors_in
from games.engine.files import folders
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile
from games.lab.exercises.answers import read_work
from games.lab.exercises.definition import DEFINITION, LESSON, Exercise

TEMPLATE = folders.DATA / "exercise_template"


def files_of(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): folders.read_bytes(path, MAX_BYTES)
        for path in files_under(folder)
    }


def copy_of(original: Path, folder: Path) -> dict[Path, bytes]:
    """Gives the new files. The commands that the starter shows get the new exercise's name."""
    command = f"mindfield exercise {folder.resolve().name}".encode(errors="replace")
    return {
        folder / name: re.sub(rb"mindfield exercise \S+", lambda _: command, data)
        if name.startswith("starter.")
        else data
        for name, data in files_of(original).items()
    }


def check_exercise(game: Game, exercise: Exercise) -> list[str]:
    """Raises an InputError if a part is missing or cannot be read, and returns any warnings. It runs no code."""
    starter = read_work(game, exercise, str(exercise.starter))
    player = str(exercise.starter) if isinstance(starter, BrainFile) else folders.builtin("random")
    with errors_in(exercise.folder / DEFINITION):
        for trial in exercise.trials:
            build_setup(game, exercise.request(trial, player, seed=0))
    return [] if exercise.lesson.strip() else [f"{exercise.folder / LESSON}: the lesson is empty"]
