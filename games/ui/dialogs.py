"""Scenes that sit on top of another. Their titles, notes and choices are translated as they are drawn."""

import math
from abc import abstractmethod
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeAlias, TypeVar

import pygame
from pygame import FRect

from ai.messages import N_
from games.engine.language import tr, translate
from games.engine.system import notices
from games.engine.system.threads import in_background
from games.ui import actions, sound
from games.ui.graphics import shapes, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, Colour
from games.ui.gui import button_row, button_width
from games.ui.window import Scene, Window

Result = TypeVar("Result")
Choices: TypeAlias = Mapping[str, Callable[[], None]]  # what each button does, by its label

MAX_TEXT = 1000  # characters that a message dialog shows
SHOW_WAIT_AFTER = 0.25  # seconds before a wait is shown
SLOW_START = 3.0  # seconds before a wait is explained
COMPILING = N_("The first start compiles each game, which takes a while. Later starts are quick.")


class Dialog(Scene):
    """A panel over a dimmed picture of what was on screen. Esc closes it."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        below = window.scenes[-1] if window.scenes else None
        self._backdrop: pygame.Surface | None = below._backdrop if isinstance(below, Dialog) else None
        self._fitted: pygame.Surface | None = None  # the backdrop at the window's present size

    def frame(self, canvas: Canvas, dt: float) -> None:
        if self._backdrop is None:
            self._backdrop = canvas.surface.copy()
            self._backdrop.fill((80, 80, 88), special_flags=pygame.BLEND_RGB_MULT)
        if self._fitted is None or self._fitted.get_size() != canvas.surface.get_size():
            self._fitted = pygame.transform.smoothscale(self._backdrop, canvas.surface.get_size())
        shapes.cover(canvas.surface, self._fitted)
        box = FRect((0, 0), self.size(canvas))
        box.center = canvas.rect.center
        canvas.panel(box, theme.PANEL, PAD, theme.BORDER)
        self.contents(canvas.part(box.inflate(-2 * MARGIN, -2 * MARGIN)))
        if self.input.pressed(actions.BACK):
            self.cancel()

    @abstractmethod
    def size(self, canvas: Canvas) -> tuple[float, float]: ...

    @abstractmethod
    def contents(self, canvas: Canvas) -> None: ...

    def cancel(self) -> None:
        self.window.remove(self)

    def buttons(self, canvas: Canvas, choices: Choices, accent: Colour = theme.ACCENT) -> None:
        """Draws a row of buttons at the bottom. Enter chooses the first."""
        labels = [translate(label) for label in choices]
        width = min(sum(max(220, button_width(canvas, label)) + GAP for label in labels) - GAP, canvas.width)
        areas = button_row(canvas, ((canvas.width - width) / 2, canvas.height - ROW, width, ROW), labels)
        for i, (label, area, act) in enumerate(zip(labels, areas, choices.values(), strict=True)):
            if self.gui.button(canvas, area, label, None if i else accent):
                act()


class MessageDialog(Dialog):
    WIDTH = 620

    def __init__(self, window: Window, title: str, text: str) -> None:
        super().__init__(window)
        self.title, self.text = title, text

    def size(self, canvas: Canvas) -> tuple[float, float]:
        text = canvas.paragraph_height(translate(self.text)[:MAX_TEXT], self.WIDTH - 2 * MARGIN)
        return self.WIDTH, 2 * MARGIN + 64 + ROW + text

    def contents(self, canvas: Canvas) -> None:
        canvas.text(translate(self.title), (0, 14), theme.LARGE, face="bold", width=canvas.width)
        canvas.paragraph(translate(self.text)[:MAX_TEXT], (0, 40), canvas.width, colour=theme.MUTED)
        self.buttons(canvas, {N_("OK"): self.cancel})


def report_error(window: Window, message: str) -> None:
    window.speaker.play(sound.REFUSE)
    window.push(MessageDialog(window, N_("That did not work"), message))


def show_notice(window: Window) -> None:
    """Shows the next notice of a problem that was dealt with, such as a damaged file that was set aside."""
    top = window.scenes[-1]
    if not top.busy and not isinstance(top, MessageDialog) and (notice := notices.take()):
        window.push(MessageDialog(window, N_("Please note"), notice))


class Menu(Dialog):
    """A column of buttons, under a title and some lines of text."""

    WIDTH = 440

    def __init__(self, window: Window, title: str, choices: Choices, accent: Colour, note: str = "") -> None:
        super().__init__(window)
        self.title, self.choices, self.accent, self.note = title, choices, accent, note

    def size(self, canvas: Canvas) -> tuple[float, float]:
        note = canvas.paragraph_height(translate(self.note), self.WIDTH - 2 * MARGIN, theme.SMALL)
        return self.WIDTH, 2 * MARGIN + 52 + note + len(self.choices) * (ROW + GAP)

    def contents(self, canvas: Canvas) -> None:
        canvas.text(translate(self.title), (0, 16), theme.HEADING, face="bold", width=canvas.width)
        y = canvas.paragraph(translate(self.note), (0, 44), canvas.width, theme.SMALL, theme.MUTED) + PAD
        for i, (label, act) in enumerate(self.choices.items()):
            area = (0, y + i * (ROW + GAP), canvas.width, ROW)
            if self.gui.button(canvas, area, translate(label), None if i else self.accent):
                act()


def is_done(future: Future[Any]) -> bool:
    """Waits a moment first, since a window that draws without pause leaves the worker no turn with the GIL."""
    return bool(wait([future], timeout=0.012).done)


def draw_activity(canvas: Canvas, area: FRect, seconds: float, accent: Colour = theme.ACCENT) -> None:
    """Draws a progress bar for work of unknown length."""
    canvas.panel(area, theme.RAISED, area.height / 2)
    left = area.x + (1 - math.cos(seconds * 2.5)) / 2 * area.width * 0.7
    canvas.panel((left, area.y, area.width * 0.3, area.height), accent, area.height / 2)


class Waiting(Scene, Generic[Result]):
    """Does slow work off the window's thread, then hands the result to `then`."""

    busy = True

    def __init__(
        self, window: Window, label: str, work: Callable[[], Result], then: Callable[[Result], Any]
    ) -> None:
        super().__init__(window)
        self.label = label
        self._future = in_background(work)
        self._then = then
        self._waited = 0.0

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._waited += dt
        if is_done(self._future):
            self.window.remove(self)
            self._then(self._future.result())
        elif self._waited > SHOW_WAIT_AFTER:
            x, y = canvas.rect.center
            canvas.fill(theme.BACKGROUND)
            canvas.text(translate(self.label), (x, y - 32), theme.LARGE, anchor="center", face="bold")
            draw_activity(canvas, FRect(x - 160, y, 320, 6), self._waited)
            if self._waited > SLOW_START:
                canvas.text(tr(COMPILING), (x, y + 36), theme.SMALL, theme.MUTED, "center")
