"""Trouble that was dealt with, but that the user should hear of, such as a damaged file that was set aside."""

import functools
import sys
from collections import deque

_UNSHOWN: deque[str] = deque(maxlen=8)


def give(notice: str) -> None:
    """From any thread. It is printed now, and waits for a window to `take` it."""
    print("mindfield: warning:", notice, file=sys.stderr)
    _UNSHOWN.append(notice)


@functools.cache
def give_once(notice: str) -> None:
    """For one about a file that may be read many times."""
    give(notice)


def take() -> str | None:
    """The oldest that no window has shown."""
    return _UNSHOWN.popleft() if _UNSHOWN else None
