"""Passes on what a Python brain prints, to standard error."""

import functools
import sys

MAX_LINES = 500


class Echo:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lines = 0

    def say(self, line: str, round_number: int | None) -> None:
        self._lines += 1
        if self._lines <= MAX_LINES:
            when = "" if round_number is None else f", round {round_number + 1}"
            print(f"[{self._name}{when}] {line}", file=sys.stderr)
        elif self._lines == MAX_LINES + 1:
            print(
                f"[{self._name}] (it has printed {MAX_LINES} lines; the rest is not shown)", file=sys.stderr
            )


@functools.lru_cache(maxsize=64)
def shared_echo(name: str, source: bytes) -> Echo:
    """One for all of a brain's batches, or a long run would print without end."""
    return Echo(name)
