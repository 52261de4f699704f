"""Shows how far a long call has got: in a notebook, or on a terminal as a command does."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from html import escape
from typing import Any, TypeAlias

from games.lab import console

OnProgress: TypeAlias = Callable[[str, int, int], None]  # what it is doing, how much is done, and of how much

SECONDS_BETWEEN_UPDATES = 0.5


def progress_reporter() -> AbstractContextManager[OnProgress]:
    ipython = sys.modules.get("IPython")  # a notebook has imported it already
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _notebook_bar(ipython.display.display)
    return console.progress_reporter()


@contextmanager
def _notebook_bar(display: Callable[..., Any]) -> Iterator[OnProgress]:
    bar, shown_at = display({"text/html": "<progress></progress>"}, raw=True, display_id=True), 0.0

    def tell(doing: str, done: int, total: int) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > SECONDS_BETWEEN_UPDATES:
            shown_at = time.monotonic()
            html = f'<progress value="{done}" max="{total}"></progress> {escape(doing)}'
            bar.update({"text/html": html}, raw=True)

    try:
        yield tell
    finally:
        bar.update({"text/html": ""}, raw=True)
