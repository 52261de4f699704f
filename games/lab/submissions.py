"""What a class has handed in, as a learning platform's download has it: who sent which files."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from games.engine import folders
from games.engine.errors import InputError
from games.engine.language import phrase
from games.lab import archives

MAX_FILES = 5000  # more means that it is some other folder
MAX_NESTED_ARCHIVES = 3
MAX_LEVELS = 20
EMPTY = phrase("there is nothing in it")

_LITTER = re.compile(r"(?i)(\.|__|~\$).*|_.*\.py|.*(~|\.bak|\.pyc)|thumbs\.db|desktop\.ini|venv|node_modules")
# A virtual environment, a tournament's results and a training run: of such a folder, only its own brains count.
_MARKS_OF_TOOLS = {"pyvenv.cfg", "results.db", folders.TRAINED_BRAIN}
_PLATFORM_NAMES = (
    r"(?P<student>.+?)_\d+_assignsubmission_(file|onlinetext)_?(?P<file>.*)",  # Moodle
    r"(?P<student>[a-z]+)_((late|LATE)_)?\d{3,}_\d{3,}_(?P<file>.+)",  # Canvas
    r".+_(?P<student>[^_]+)_attempt_\d{4}(-\d\d){5}_?(?P<file>.*)",  # Blackboard
)


@dataclass(frozen=True)
class Submission:
    """A file. Or, with a `problem`, an archive or a folder from which none could be had."""

    path: Path
    parts: tuple[str, ...]  # of the way to it from the folder, through any archives
    student: str = ""  # if a folder, an archive or a platform's name for the file tells
    problem: str = ""

    @property
    def label(self) -> str:
        return "/".join(self.parts)

    def shorten(self, error: InputError) -> str:
        """Its message, with paths from the student's own folder."""
        owned = [n + 1 for n, part in enumerate(self.parts) if self.student and self.student in part]
        place = "".join(f"{part}/" for part in self.parts[min(owned, default=0) : -1])
        return str(error).replace(f"{self.path.parent}{os.sep}", place)


def holds_submissions(path: Path) -> bool:
    return archives.is_archive(path) or (
        os.path.isdir(path) and not os.path.isfile(path / folders.TRAINED_BRAIN)
    )


def submissions(source: Path) -> list[Submission]:
    """All in a folder or a zip file, and in those inside it, in the same order on every platform."""
    walk, source = _Walk(source), source.absolute()
    found = list(walk.archive(source, ()) if archives.is_archive(source) else walk.folder(source, ()))
    levels = zip(*(each.parts[:-1] for each in found), strict=False)
    wrappers = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))  # around the whole class
    return [replace(each, student=_student(each, wrappers)) for each in found]


def own_name(name: str) -> str:
    """Without what a platform has put before it."""
    return (match["file"] or name) if (match := _platform_name(name)) else name


class _Walk:
    def __init__(self, source: Path) -> None:
        self._source, self._seen = source, 0
        self._depth, self._room = 0, 0  # in archives, and the bytes that the outermost may still unpack to

    def folder(self, folder: Path, parts: tuple[str, ...]) -> Iterator[Submission]:
        with folders.blaming(folder):
            names = sorted(path.name for path in folder.iterdir())
        made_by_a_tool = parts and _MARKS_OF_TOOLS.intersection(names)
        if made_by_a_tool:
            names = [
                name
                for name in names
                if name.lower().endswith(folders.SUFFIXES) and name != "checkpoint.safetensors"
            ]
        names = [name for name in names if not _LITTER.fullmatch(name) and name != folders.BINDINGS_FILE]
        self._seen += len(names)
        if self._seen > MAX_FILES:
            raise InputError(f"{self._source}: a folder of submissions holds at most {MAX_FILES:,} files")
        if parts and not (names or made_by_a_tool):
            yield Submission(folder, parts, problem=EMPTY)
        for name in names:
            yield from self._entry(folder / name, (*parts, unicodedata.normalize("NFC", name)))

    def archive(self, archive: Path, parts: tuple[str, ...]) -> Iterator[Submission]:
        if self._depth == MAX_NESTED_ARCHIVES:
            raise InputError(f"{archive}: it is inside {MAX_NESTED_ARCHIVES} other archives")
        self._room = self._room if self._depth else archives.room_for(archive)
        folder, size = archives.unpack(archive, self._room, _is_wanted)
        self._room -= size
        self._depth += 1
        try:
            yield from self.folder(folder, parts)
        finally:
            self._depth -= 1

    def _entry(self, path: Path, parts: tuple[str, ...]) -> Iterator[Submission]:
        try:
            if archives.is_archive(path):
                yield from self.archive(path, parts)
            elif os.path.isfile(path):
                yield Submission(path, parts)
            elif os.path.isdir(path) and not path.is_symlink() and len(parts) < MAX_LEVELS:
                yield from self.folder(path, parts)
            else:
                yield Submission(path, parts, problem=phrase("this is a link or a device, or lies too deep"))
        except InputError as error:
            if self._seen > MAX_FILES:
                raise
            yield Submission(path, parts, problem=str(error).removeprefix(f"{path}: "))


def _is_wanted(parts: Sequence[str]) -> bool:
    """All that a brain may need, such as its `_module.py`."""
    return len(parts) < MAX_LEVELS and not {"__MACOSX", "__pycache__", ".git", ".venv", "venv"}.intersection(
        parts
    )


def _student(submission: Submission, wrappers: int) -> str:
    if match := next(filter(None, map(_platform_name, submission.parts)), None):
        return match["student"]
    first, *rest = submission.parts[wrappers:]
    return re.sub(r"(?i)\.zip$", "", first) if rest or submission.problem else ""


def _platform_name(name: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, name) for pattern in _PLATFORM_NAMES)), None)
