"""Saves time in a slow frame, by showing the last picture of a part of the screen and not painting it."""

from collections.abc import Callable

from pygame import FRect, Surface

from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui

MOST_STALE = 0.2  # seconds


class FrameCache:
    def __init__(self) -> None:
        self.stale = 0.0  # seconds since it was painted
        self._image = Surface((0, 0))
        self._widgets: dict[str, FRect] = {}

    def draw(self, canvas: Canvas, gui: Gui, dt: float, paint: Callable[[Canvas], None], rest: bool) -> None:
        """`paint` covers the canvas. With `rest` it is skipped, unless the user is working on this part."""
        self.stale += dt
        resized = self._image.get_size() != canvas.surface.get_size()
        in_use = gui.input.anything_pressed or canvas.rect.collidepoint(gui.input.pointer(canvas))
        if rest and not (resized or in_use) and self.stale < MOST_STALE:
            canvas.surface.blit(self._image)
            gui.widgets |= self._widgets
            return
        earlier = len(gui.widgets)
        paint(canvas)
        self.stale, self._widgets = 0.0, dict(list(gui.widgets.items())[earlier:])
        if resized:
            self._image = canvas.surface.copy()
        else:
            self._image.blit(canvas.surface)
