"""Runs long work behind a dialog that shows its progress and can cancel it."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import Generic, TypeAlias

from pygame import FRect

from games.engine.language import tr, translate
from games.engine.system.threads import in_background
from games.ui.dialogs import Dialog, Result, draw_activity, is_done
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, ROW, Colour
from games.ui.window import Window

Report: TypeAlias = Callable[[float], None]

STOP_TIMEOUT = 5.0  # seconds that a closing window waits for the work to stop


class CancelledError(Exception):
    """Raised inside the work, so that it tidies up as after any other failure."""


class ProgressDialog(Dialog, Generic[Result]):
    """`work(report)` runs on another thread, and calls `report` often with the share that is done."""

    busy = True

    def __init__(
        self,
        window: Window,
        title: str,
        accent: Colour,
        work: Callable[[Report], Result],
        then: Callable[[Result], None],
    ) -> None:
        super().__init__(window)
        self.title, self._accent, self._then = title, accent, then
        self.share = self._time = 0.0
        self._cancelled = False
        self._future = in_background(lambda: work(self._report))

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 520, 2 * MARGIN + 84 + ROW

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        super().frame(canvas, dt)
        if is_done(self._future):
            self.window.remove(self)
            if not isinstance(self._future.exception(), CancelledError):
                self._then(self._future.result())

    def contents(self, canvas: Canvas) -> None:
        canvas.text(translate(self.title), (0, 14), theme.LARGE, face="bold", width=canvas.width - 100)
        state = tr("Stopping") if self._cancelled else f"{self.share:.0%}"
        canvas.text(state, (canvas.width, 14), colour=theme.MUTED, anchor="midright")
        bar = FRect(0, 46, canvas.width, 8)
        if self.share:
            canvas.bar(bar, self.share, self._accent, theme.RAISED)
        else:
            draw_activity(canvas, bar, self._time, self._accent)
        if self.gui.button(canvas, (canvas.width / 2 - 110, canvas.height - ROW, 220, ROW), tr("Cancel")):
            self.cancel()

    def cancel(self) -> None:
        self._cancelled = True

    def removed(self) -> None:
        self._cancelled = True
        wait([self._future], STOP_TIMEOUT)

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share
