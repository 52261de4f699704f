"""Passes on what a Python brain prints, to standard error."""

import functools
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from games.engine.python.messages import NO_BREAKPOINT, SLOW_FILE

MAX_LINES = 500

_muted = ContextVar("muted", default=False)


@contextmanager
def muted() -> Iterator[None]:
    """Hides what brains print in this thread, since a whole class's output would bury everything else."""
    token = _muted.set(True)
    try:
        yield
    finally:
        _muted.reset(token)


class OutputRelay:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lines = 0
        self._advice_given: set[str] = set()

    def say(self, line: str, round_number: int | None) -> None:
        if _muted.get() or line in self._advice_given:
            return
        if line in (SLOW_FILE, NO_BREAKPOINT):
            self._advice_given.add(line)
        self._lines += 1
        if self._lines <= MAX_LINES:
            when = "" if round_number is None else f", round {round_number + 1}"
            print(f"[{self._name}{when}] {line}", file=sys.stderr)
        elif self._lines == MAX_LINES + 1:
            note = f"(it has printed {MAX_LINES} lines; the rest is not shown)"
            print(f"[{self._name}] {note}", file=sys.stderr)


@functools.lru_cache(maxsize=64)
def shared_relay(name: str, source: bytes) -> OutputRelay:
    """All of a brain's batches share one relay and its limit, or a long run would print without end."""
    return OutputRelay(name)
