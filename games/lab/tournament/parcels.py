"""A Python brain travels with the modules that it imports from its own folder. Other brains are one file."""

import ast
import os
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from games.engine import documents, folders
from games.engine.errors import InputError
from games.engine.python.script import PYTHON, read_script, text_of
from games.engine.setup import BrainFile

Parcel: TypeAlias = Mapping[str, bytes]  # by path from the brain's folder, with / between its parts


def pack(brain: BrainFile) -> Parcel:
    if brain.kind != PYTHON:
        return {}
    folder = Path(brain.files[0]).parent
    parcel: dict[str, bytes] = {}
    wanted = _imported_by(read_script(brain.source, brain.name).tree)
    while wanted:
        name = wanted.pop()
        for path in [folder / f"{name}.py", *sorted((folder / name).glob("**/*.py"))]:
            place = path.relative_to(folder).as_posix()
            if place in parcel or not os.path.isfile(path):
                continue
            try:
                parcel[place] = folders.read_bytes(path, documents.MAX_BYTES)
                with warnings.catch_warnings(action="ignore"):
                    wanted |= _imported_by(ast.parse(text_of(parcel[place], place)))
            except (InputError, SyntaxError, ValueError, RecursionError, MemoryError):
                continue  # the brain will raise as it imports the module, and that is its own fault
    return dict(sorted(parcel.items()))


@contextmanager
def unpacked(brain: BrainFile, parcel: Parcel) -> Iterator[BrainFile]:
    """The brain in a scratch folder, on a machine that has none of the user's files."""
    if brain.kind != PYTHON:
        yield brain
        return
    own_name = brain.files[0].replace("\\", "/").rpartition("/")[2]  # it may have come from Windows
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for place, source in {**parcel, own_name: brain.source}.items():
            folders.write_atomically(Path(scratch, place), source)
        yield replace(brain, files=(str(Path(scratch, own_name)),))


def _imported_by(tree: ast.Module) -> set[str]:
    """The outermost names only: a package is packed whole."""
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}
