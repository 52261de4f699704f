"""Sorts one student's files into attempts at a brain, and files that only support one."""

import filecmp
import os
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from ai.messages import N_
from games.engine.authoring.file_kinds import RULES
from games.engine.brains.bundling import bundled
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.formats import Format
from games.engine.python.script import PYTHON
from games.engine.setup import BrainFile
from games.lab.submissions.files import EMPTY, SentFile, is_zip
from games.lab.submissions.kinds import NOT_BRAINS, is_python_brain

T = TypeVar("T")

NO_BRAIN = N_("this is not a brain, and there is no other file")

_IGNORED = re.compile(r"(?i)(\.|~\$).*|.*(~|\.bak|\.pyc)|thumbs\.db|desktop\.ini")
_TESTS = re.compile(r"(?i)(test_.*|.*_test|conftest)\.py")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import)[ \t]+(\w+(?:[ \t]*,[ \t]*\w+)*)")


@dataclass(frozen=True)
class Attempt(Generic[T]):
    file: SentFile
    result: T | None = None
    problem: str = ""  # why there is no result, in the student's own file names


@dataclass(frozen=True)
class Student:
    name: str  # no classmate has the same
    files: Sequence[SentFile]  # of the latest submission; there is at least one
    is_named: bool = True  # if not, nothing says whose these loose files are, and `name` is a file's

    def attempts(
        self, read: Callable[[SentFile], T], other_kinds: Collection[str] = NOT_BRAINS
    ) -> list[Attempt[T]]:
        """Reads each file that is meant as a brain. There is always an attempt, so no student goes missing."""
        files = [file for file in self.files if not is_ignored(file)] or self.files
        meant = [file for file in files if file.kind not in ("", *other_kinds)]
        meant = [file for file in meant if not _TESTS.fullmatch(file.path.name)] or meant
        chosen = _without_copies(_without_helpers(meant)) or [max(_without_helpers(files), key=_relevance)]
        attempts = [_attempt(file, read) for file in chosen]
        if all(attempt.problem for attempt in attempts):
            return [attempt for attempt in attempts if _is_ours(attempt.file)] or attempts[:1]
        # A README that quotes a brain looks like a faulty one.
        return [attempt for attempt in attempts if not attempt.problem or _is_ours(attempt.file)]


def is_ignored(file: SentFile) -> bool:
    """We ignore hidden files, backups, and what a training run keeps beside its brain."""
    name, run = file.path.name, file.path.parent
    if re.fullmatch(r"history/.*\.safetensors", f"{run.name}/{name}"):
        return os.path.isfile(run.parent / folders.TRAINED_BRAIN)
    if name == "checkpoint.safetensors":
        return os.path.isfile(run / folders.TRAINED_BRAIN)
    return not file.problem and (bool(_IGNORED.fullmatch(name)) or name == folders.BINDINGS_FILE)


def is_attempt(file: SentFile) -> bool:
    """Whether it could be the work that was asked for: a brain, or the rewards from which to train one."""
    return not is_ignored(file) and (file.kind == RULES or file.kind not in ("", *NOT_BRAINS))


def needed_by(file: SentFile) -> set[Path]:
    """Finds the other files that a Python file imports or names, even if it has a syntax error."""
    if file.problem or formats.claimed_by(file.path) is not Format.PYTHON:
        return set()
    needed: set[Path] = set()
    with suppress(InputError):
        source = formats.read(file.path)
        names = [] if is_python_brain(source) else _IMPORT.findall(formats.decode(source, file.own_name))
        for code in (source, *(f"import {name}".encode() for name in names)):
            bundle = bundled(BrainFile("", PYTHON, code, files=(str(file.path),)), confined=True).bundle
            needed |= {file.path.parent / place for place in (bundle.files if bundle else ())}
    return needed - {file.path}


def helpers_among(files: Iterable[SentFile]) -> set[Path]:
    """Finds the files that any of these need. If two files need each other, neither is a helper."""
    needs = {file.path: needed_by(file) for file in files}
    return {path for user, needed in needs.items() for path in needed if user not in needs.get(path, ())}


def _without_helpers(files: Sequence[SentFile]) -> list[SentFile]:
    helpers = helpers_among(files)
    return [file for file in files if file.path not in helpers] or list(files)


def _without_copies(files: Sequence[SentFile]) -> list[SentFile]:
    """Some students send a zip and also its contents. Two brains are copies only if their helpers are equal too."""

    def contents(file: SentFile) -> list[Path]:
        bindings = file.path.with_name(folders.BINDINGS_FILE)
        return [file.path, *sorted(needed_by(file)), *filter(os.path.isfile, [bindings])]

    def are_copies(one: SentFile, other: SentFile) -> bool:
        if one.path.name != other.path.name or one.problem or other.problem:
            return False
        ours, theirs = contents(one), contents(other)
        with suppress(OSError, ValueError):
            return all(filecmp.cmp(a, b, shallow=False) for a, b in zip(ours, theirs, strict=True))
        return False

    nearest = sorted(files, key=lambda file: len(file.parts))
    copies = {file for n, file in enumerate(nearest) if any(are_copies(file, other) for other in nearest[:n])}
    return [file for file in files if file not in copies]


def _is_ours(file: SentFile) -> bool:
    return bool(file.problem or formats.claimed_by(file.path))


def _relevance(file: SentFile) -> tuple[bool, ...]:
    """Ranks a student's files when none is a brain. The one that best explains what went wrong ranks highest."""
    is_blank = file.problem == EMPTY or is_zip(file.path.name) or file.own_name == "receipt.txt"
    return bool(file.kind), not is_blank and _is_ours(file), not is_blank, bool(file.problem)


def _attempt(file: SentFile, read: Callable[[SentFile], T]) -> Attempt[T]:
    try:
        if file.problem.startswith(f"{file.path}: "):
            raise InputError(file.problem)
        if file.problem or is_ignored(file):
            raise InputError("{path}: {problem}", path=file.path, problem=file.problem or NO_BRAIN)
        return Attempt(file, read(file))
    except InputError as error:
        return Attempt(file, problem=file.with_own_names(str(error)))
