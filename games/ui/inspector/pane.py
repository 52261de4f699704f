"""An area that scrolls, for contents that are taller than it is."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.inspector.page import Column

WHEEL_STEP, MIN_THUMB = 42, 24
FOLLOW_PAUSE = 4.0  # seconds for which it stays where the user scrolled it
EASING = 14  # per second


class Pane:
    """It scrolls by the wheel, to the focused widget, and to whatever it is told to `follow`."""

    def __init__(self) -> None:
        self.scroll = 0.0
        self._target = 0.0
        self._height = 0.0
        self._since_scrolled = FOLLOW_PAUSE
        self._followed: tuple[float, float, float] | None = None
        self._focus: str | None = None

    @contextmanager
    def page(self, outer: Column, area: FRect) -> Iterator[Column]:
        """Gives the page inside the pane. The pane can scroll as far as the block writes on that page."""
        gui, seen = outer.gui, area.clip(outer.canvas.rect)
        canvas = outer.canvas.part(seen if seen else (0, 0, area.width, 0))
        top = area.y - (seen.y if seen else 0) - round(self.scroll)
        inner, earlier_widgets = replace(outer, canvas=canvas, y=top), len(gui.widgets)
        self._height = area.height
        yield inner
        room = max(inner.y - top - area.height, 0)

        self._since_scrolled += outer.dt
        if gui.input.wheel and room and canvas.rect.collidepoint(gui.input.pointer(canvas)):
            target = self._target
            self.scroll_by(-gui.input.wheel * WHEEL_STEP)
            if min(max(self._target, 0), room) != target:  # at either end, the pane around it scrolls
                gui.input.wheel = 0
        focus = gui.focus if gui.navigable and gui.input.device != "mouse" else None
        if focus != self._focus and focus in list(gui.widgets)[earlier_widgets:]:
            widget = gui.widgets[str(focus)].move(-canvas.origin.x, -canvas.origin.y - top)
            self._reveal(widget.top, widget.bottom)
        self._focus = focus

        self._target = min(max(self._target, 0), room)
        self.scroll += (self._target - self.scroll) * (1 - math.exp(-EASING * outer.dt))
        if room:
            self._draw_edges(canvas, top + round(self.scroll), room)

    def scroll_by(self, points: float) -> None:
        self._target += points
        self._since_scrolled = 0.0

    def follow(self, top: float, bottom: float) -> None:
        """Scrolls to this range when it changes, unless the user has scrolled lately."""
        if (top, bottom, self._height) != self._followed and self._since_scrolled >= FOLLOW_PAUSE:
            self._followed = (top, bottom, self._height)
            self._reveal(top, bottom)

    def _reveal(self, top: float, bottom: float) -> None:
        """If the range does not all fit, its bottom is shown."""
        margin = min(max((self._height - (bottom - top)) / 2, 4), 36)
        self._target = max(min(self._target, top - margin), bottom + margin - self._height)

    def _draw_edges(self, canvas: Canvas, top: float, room: float) -> None:
        """Draws a scroll bar, and a line at each edge where the contents are cut off."""
        thumb = max(round(self._height**2 / (self._height + room)), MIN_THUMB)
        y = top + (self._height - thumb) * self.scroll / room
        canvas.panel((canvas.width - 6, y + 2, 4, thumb - 4), theme.BORDER, 2)
        for y, cut in ((top, self.scroll > 1), (top + self._height - 1, self.scroll < room - 1)):
            if cut:
                canvas.fill(theme.BORDER, (0, y, canvas.width - 8, 1))
