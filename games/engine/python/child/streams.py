"""What a brain has in place of standard input and output."""

import io
import os
import sys
from collections.abc import Callable
from typing import Any, BinaryIO

from games.engine.python.messages import abridged

FLOOD_BYTES = 200_000  # in one call
LINES_KEPT = 200  # of one call
LINE_LENGTH = 500


class Flood(BaseException):
    """The brain printed too much. This is no Exception, so that its own `except Exception` does not catch it."""


class Printout(io.RawIOBase):
    """Collects what one call prints. `on_change` is shown all of it, in case the call never ends."""

    def __init__(self, on_change: Callable[[bytearray], None]) -> None:
        self._on_change = on_change
        self.written = bytearray()

    def install(self) -> None:
        sys.stdout = sys.stderr = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    @property
    def flooded(self) -> bool:
        return len(self.written) > FLOOD_BYTES

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if not self.flooded:
            self.written += data
            self._on_change(self.written)
        if self.flooded:
            raise Flood
        return len(data)

    def take_lines(self) -> list[str]:
        lines = self.written.decode(errors="replace").splitlines()
        self.written.clear()
        self._on_change(self.written)
        return abridged(lines, LINES_KEPT, LINE_LENGTH)


class _NoKeyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise OSError("a brain cannot read standard input")


def take_over() -> tuple[BinaryIO, BinaryIO, int]:
    """Moves the pipes from and to the match, and the crash log, out of the brain's way. Returns them."""
    questions, replies, crash_log = map(os.dup, range(3))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in range(3):
        os.dup2(nowhere, standard)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoKeyboard()), "utf-8")
    if sys.platform != "win32":  # a copy of the brain must not join in the conversation
        os.register_at_fork(after_in_child=lambda: [os.dup2(nowhere, pipe) for pipe in (questions, replies)])
    return os.fdopen(questions, "rb"), os.fdopen(replies, "wb"), crash_log
