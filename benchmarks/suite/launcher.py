"""The launcher: how soon it appears, and whether its demos can run for ever."""

import itertools
import os
import statistics
import time

from benchmarks.suite.processes import STARTED, Reading, resident_megabytes
from games.app import cli
from games.ui.window import MAX_CATCH_UP, Window

PARTS = 6  # of the time; caches fill in the first, so growth counts from the second


def is_ready(window: Window) -> bool:
    from games.app.catalogue import CARDS
    from games.app.screens.home.launcher import Launcher

    [launcher] = window.scenes
    assert isinstance(launcher, Launcher)
    return len(launcher.demos) == len(CARDS)


def first_frame() -> Reading:
    """Seconds from the start of the process. It runs `mindfield` until every card has its demo."""
    draw, drawn = Window.frame, list[float]()

    def draw_and_note(self: Window, dt: float) -> None:
        draw(self, dt)
        drawn.append(time.time() - float(os.environ[STARTED]))
        if len(drawn) > 1 and is_ready(self):
            self.quit()

    Window.frame = draw_and_note  # type: ignore[method-assign]
    cli.run([])
    pause = max(later - earlier for earlier, later in itertools.pairwise(drawn))
    return Reading(drawn[0], f"every demo by {drawn[-1]:.1f} s, and no frame till then over {pause:.2f} s")


def demos(minutes: int) -> Reading:
    """Megabytes gained. Time is simulated: every frame moves the demos on by as much as a frame may."""
    from games.app.screens.entry import launcher_window

    window, sizes = launcher_window(), []
    while not is_ready(window):
        window.frame(0)
    for _ in range(minutes * 6):
        for _ in range(round(10 / MAX_CATCH_UP)):
            window.frame(MAX_CATCH_UP)
        sizes.append(resident_megabytes(os.getpid()))
    window.close()
    part = len(sizes) // PARTS
    medians = [statistics.median(sizes[i * part : (i + 1) * part]) for i in range(PARTS)]
    return Reading(
        medians[-1] - medians[1], f"MB in each sixth: {', '.join(f'{size:.0f}' for size in medians)}"
    )
