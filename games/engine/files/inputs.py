"""Remembers which files a command has read, so that it never writes over one of them.

Whatever loads a brain, a map, rules or a recording calls `note`, and `folders.check_output` calls `protect`.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ai.messages import N_
from games.engine.errors import InputError

_noted: ContextVar[dict[str, str] | None] = ContextVar("inputs", default=None)  # names, by real path


@contextmanager
def noting(active: bool = True) -> Iterator[None]:
    """The block is one command. A window turns this off, since people open files there in order to change them."""
    token = _noted.set({} if active else None)
    try:
        yield
    finally:
        _noted.reset(token)


def note(*paths: str | Path) -> None:
    if (noted := _noted.get()) is not None:
        for path in paths:
            noted.setdefault(os.path.realpath(path), str(path))


def protect(output: Path) -> None:
    """Refuses an output that is one of the inputs, under any name: a link and a hard link count too."""
    if not os.path.exists(output):
        return
    for path, named in (_noted.get() or {}).items():
        with suppress(OSError):  # an input that has gone cannot be lost
            if output.samefile(path):
                problem = N_("{output}: this would overwrite the input {named}; choose another output")
                raise InputError(problem, output=output, named=named)
