"""What every function of the library does around its work, as `games/app/cli.py` does for a command."""

import operator
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from games.engine.errors import InputError
from games.engine.files import folders, inputs

Name: TypeAlias = str | os.PathLike[str]  # a built-in name, a name in the user's folder, or a path

MAX_JOBS = 256

_ARGUMENTS = {"force": "force=True", "resume": "resume=True", "from": "start=", "to": "end="}


@contextmanager
def library_call() -> Iterator[None]:
    """No output may replace an input, and a message speaks of arguments where a command's has options."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        with inputs.noting():
            yield
    except InputError as error:
        option = r"(?<![^\s(])--([a-z]+)\b(?: [A-Z]+\b)?(?![./\\]\w)"
        text = re.sub(option, lambda found: _ARGUMENTS.get(found[1], f"{found[1]}="), str(error))
        raise InputError(text) from None


@contextmanager
def workers_ignore_main(jobs: int) -> Iterator[None]:
    """Python runs the main script again in each new worker, unless it finds none. Our workers need nothing of it."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__") if jobs > 1 else main
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def whole(name: str, value: int, low: int, high: int) -> int:
    """Checks an argument. It may be one of numpy's integers."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not low <= value <= high:
        raise InputError(f"{name} must be from {low} to {high:,}, not {value}")
    return operator.index(value)


def checked_jobs(jobs: int) -> int:
    return whole("jobs", jobs, 1, MAX_JOBS)


def checked_seed(seed: int | None) -> int | None:
    return None if seed is None else whole("seed", seed, 0, 2**63 - 1)


def spelt(name: Name) -> str:
    """A `Path` always means a file, even if a shipped one has the same name."""
    return name if isinstance(name, str) else folders.as_path(os.fspath(name))


def optional(name: Name | None) -> str | None:
    return None if name is None else spelt(name)


def path_of(name: Name) -> Path:
    return Path(name).expanduser()
