"""Gets the launcher's demos ready.

At the first start their kernels must be compiled. Other processes do that, on every core and at a lower
priority. So the window stays smooth, and a game that the player opens meanwhile goes first.
"""

import os
from collections.abc import Sequence
from concurrent.futures import Future

from ai.kernel import NotCompiledError, without_compiling
from games.app.background_compiling import BackgroundCompiling
from games.app.catalogue import load_game
from games.app.screens.common.demo import Demo
from games.engine.system.threads import in_background
from games.ui.dialogs import is_done


class DemoLoader:
    def __init__(self) -> None:
        self._loading: tuple[str, Future[Demo]] | None = None
        self._queued: list[str] = []  # the games that wait for a core
        self._compiling: dict[str, BackgroundCompiling] = {}

    def update(self, wanted: Sequence[str]) -> tuple[str, Future[Demo]] | None:
        """Call it at every frame with the games that have no demo. It returns one whose loading has ended."""
        running = [name for name, job in self._compiling.items() if job.running]
        if self._queued and len(running) < (os.cpu_count() or 1):
            running.append(name := self._queued.pop(0))
            self._compiling[name] = BackgroundCompiling(name)
        if not self._loading:
            if ready := [name for name in wanted if name not in (*running, *self._queued)]:
                self._loading = ready[0], in_background(lambda: self._load(ready[0]))
        elif is_done(self._loading[1]):
            (name, demo), self._loading = self._loading, None
            if not isinstance(demo.exception(), NotCompiledError):
                return name, demo
            self._queued.append(name)
        return None

    def close(self) -> None:
        for job in self._compiling.values():
            job.close()

    def _load(self, name: str) -> Demo:
        if (
            name in self._compiling
        ):  # anything that is still not in the cache, as on a full disk, compiles here
            return Demo(load_game(name))
        with without_compiling():
            return Demo(load_game(name))
