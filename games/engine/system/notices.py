"""Trouble that was dealt with, but that the user should hear of, such as a damaged file that was set aside."""

import functools
import sys
from collections import deque

_UNSHOWN: deque[str] = deque(maxlen=8)


def give(notice: str) -> None:
    """Prints a notice now, and keeps it for a window to `take`. Any thread may call this."""
    print("mindfield: warning:", notice, file=sys.stderr)
    _UNSHOWN.append(notice)


@functools.cache
def give_once(notice: str) -> None:
    give(notice)


def take() -> str | None:
    """Returns the oldest notice that no window has shown."""
    return _UNSHOWN.popleft() if _UNSHOWN else None
