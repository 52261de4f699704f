"""Copies an exercise's folder, or the template, for a teacher to change."""

import re
from pathlib import Path

from games.engine.brains.bundling import MAX_BYTES, files_under
from games.engine.files import folders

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
