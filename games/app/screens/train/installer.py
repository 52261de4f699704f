"""Offers to install what training needs, and shows the installation as it goes."""

import collections
import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Callable

from pygame import FRect

from ai.messages import N_
from games.app.screens.common.questions import ask
from games.engine.command_lines import command_line
from games.engine.errors import InputError
from games.engine.language import tr
from games.engine.system import extras
from games.engine.system.threads import in_background
from games.lab.training.config import WITHOUT_TORCH
from games.ui.dialogs import Dialog, draw_activity
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.window import Window

EXTRA = "train"
LINES = 8


def once_installed(
    window: Window, accent: Colour, then: Callable[[], None], method: str | None = None
) -> None:
    """Calls `then` now, or after the user has had the packages installed that this way of learning lacks."""
    if method in WITHOUT_TORCH or not (absent := extras.missing(EXTRA)):
        then()
        return

    def install() -> None:
        window.push(Installing(window, accent, then))

    note = N_(
        "Training needs packages that playing does not: {packages}. They are a large download. "
        "This will run: {command}",
        packages=", ".join(absent),
        command=command_line(*extras.install_command(EXTRA)),
    )
    ask(window, N_("One more thing"), note, {N_("Install"): install, N_("Not now"): None}, accent)


class Installing(Dialog):
    busy = True

    def __init__(self, window: Window, accent: Colour, then: Callable[[], None]) -> None:
        super().__init__(window)
        self._accent, self._then = accent, then
        self._lines = collections.deque[str](maxlen=LINES)
        self._time = 0.0
        try:
            self._process = subprocess.Popen(
                extras.install_command(EXTRA),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                env=os.environ | {"PYTHONUNBUFFERED": "1"},
                start_new_session=True,  # so that Cancel reaches the pip that it starts
            )
        except OSError as error:
            raise InputError("the installation could not be started: {cause}", cause=error.strerror) from None
        self._status = in_background(self._follow)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 760, 360

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        super().frame(canvas, dt)
        if self._status.done() and self in self.window.scenes:
            self.cancel()
            if self._status.result() or extras.missing(EXTRA):
                raise InputError("the installation failed: {output}", output=" ".join(list(self._lines)[-3:]))
            self._then()

    def contents(self, canvas: Canvas) -> None:
        canvas.text(tr("Installing what training needs"), (0, 14), theme.LARGE, face="bold")
        draw_activity(canvas, FRect(0, 44, canvas.width, 6), self._time, self._accent)
        canvas.panel((0, 66, canvas.width, LINES * 19 + 2 * GAP), theme.INK)
        for i, line in enumerate(self._lines.copy()):
            canvas.text(line, (GAP, 83 + 19 * i), 13, theme.MUTED, face="code", width=canvas.width - 2 * GAP)
        self.buttons(canvas, {N_("Cancel"): self.cancel}, self._accent)

    def removed(self) -> None:
        if self._process.poll() is not None:
            return
        if sys.platform == "win32":
            self._process.terminate()
            return
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGINT)  # as Ctrl-C does, after which pip tidies up

    def _follow(self) -> int:
        with self._process:
            for line in self._process.stdout or ():
                self._lines.append(line.rstrip())
        return self._process.returncode
