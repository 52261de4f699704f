"""A window on something taller than itself."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.inspector.page import Column

WHEEL_STEP, MIN_THUMB = 42, 24
HANDS_OFF = 4.0  # seconds for which it stays where the user scrolled it
EASING = 14  # per second


class Pane:
    """It scrolls by the wheel, to the focused widget, and to whatever it is told to `follow`."""

    def __init__(self) -> None:
        self.scroll = 0.0
        self._goal = 0.0
        self._height = 0.0
        self._left_alone = HANDS_OFF
        self._followed: tuple[float, float, float] | None = None
        self._focus: str | None = None

    @contextmanager
    def page(self, outer: Column, area: FRect) -> Iterator[Column]:
        """The page inside. However far the block writes on it is how far the pane can scroll."""
        gui, seen = outer.gui, area.clip(outer.canvas.rect)
        canvas = outer.canvas.part(seen if seen else (0, 0, area.width, 0))
        top = area.y - (seen.y if seen else 0) - round(self.scroll)
        inner, earlier_widgets = replace(outer, canvas=canvas, y=top), len(gui.widgets)
        self._height = area.height
        yield inner
        room = max(inner.y - top - area.height, 0)

        self._left_alone += outer.dt
        if gui.input.wheel and room and canvas.rect.collidepoint(gui.input.pointer(canvas)):
            goal = self._goal
            self.nudge(-gui.input.wheel * WHEEL_STEP)
            if min(max(self._goal, 0), room) != goal:  # at either end, the pane around it scrolls
                gui.input.wheel = 0
        focus = gui.focus if gui.navigable and gui.input.device != "mouse" else None
        if focus != self._focus and focus in list(gui.widgets)[earlier_widgets:]:
            widget = gui.widgets[str(focus)].move(-canvas.origin.x, -canvas.origin.y - top)
            self._reveal(widget.top, widget.bottom)
        self._focus = focus

        self._goal = min(max(self._goal, 0), room)
        self.scroll += (self._goal - self.scroll) * (1 - math.exp(-EASING * outer.dt))
        if room:
            self._draw_edges(canvas, top + round(self.scroll), room)

    def nudge(self, points: float) -> None:
        self._goal += points
        self._left_alone = 0.0

    def follow(self, top: float, bottom: float) -> None:
        """Brings this stretch into sight when it changes, unless the user is looking at something else."""
        if (top, bottom, self._height) != self._followed and self._left_alone >= HANDS_OFF:
            self._followed = (top, bottom, self._height)
            self._reveal(top, bottom)

    def _reveal(self, top: float, bottom: float) -> None:
        """If it does not all fit, its foot counts most."""
        margin = min(max((self._height - (bottom - top)) / 2, 4), 36)
        self._goal = max(min(self._goal, top - margin), bottom + margin - self._height)

    def _draw_edges(self, canvas: Canvas, top: float, room: float) -> None:
        """A scroll bar, and a rule wherever the contents are cut off."""
        thumb = max(round(self._height**2 / (self._height + room)), MIN_THUMB)
        y = top + (self._height - thumb) * self.scroll / room
        canvas.panel((canvas.width - 6, y + 2, 4, thumb - 4), theme.BORDER, 2)
        for y, cut in ((top, self.scroll > 1), (top + self._height - 1, self.scroll < room - 1)):
            if cut:
                canvas.fill(theme.BORDER, (0, y, canvas.width - 8, 1))
