"""Asks for a line of text. pygame_gui supplies the field, with its selection, clipboard and input methods."""

from collections.abc import Callable

import pygame
import pygame_gui

from games.engine.language import phrase, retell
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Dialog
from games.ui.theme import MARGIN, ROW
from games.ui.window import Window


class Prompt(Dialog):
    def __init__(
        self, window: Window, title: str, text: str, limit: int, accept: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self.title, self.text = title, text
        self._limit, self._accept = limit, accept
        self._area = pygame.Rect(0, 0, 0, 0)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 560, 2 * MARGIN + 64 + 2 * ROW

    def frame(self, canvas: Canvas, dt: float) -> None:
        super().frame(canvas, dt)
        for event in self.input.events:
            self._manager.process_events(event)
        self._manager.update(dt)
        self._manager.draw_ui(canvas.surface)
        self.text = self._field.get_text()

    def contents(self, canvas: Canvas) -> None:
        canvas.text(retell(self.title), (0, 14), theme.LARGE, face="bold", width=canvas.width)
        area = canvas.pixels((canvas.origin.x, canvas.origin.y + 42, canvas.width, ROW))
        if area != self._area:
            self._make_field(area, canvas.scale)
        self.buttons(canvas, {phrase("OK"): self._finish, phrase("Cancel"): self.cancel})

    def _finish(self) -> None:
        self._accept(self.text.strip())  # first, so that a refusal keeps what was typed
        self.window.remove(self)

    def _make_field(self, area: pygame.Rect, scale: float) -> None:
        colours = {
            "dark_bg": theme.INK,
            "normal_text": theme.TEXT,
            "text_cursor": theme.TEXT,
            "normal_border": theme.ACCENT,
            "selected_bg": theme.BORDER,
        }
        look = {
            "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
            "font": {"name": "noto_sans", "size": str(round(theme.BODY * scale))},
            "misc": {
                "shape": "rounded_rectangle",
                "shape_corner_radius": str(round(theme.GAP * scale)),
                "shadow_width": "0",
                "padding": f"{round(theme.GAP * scale)},2",
            },
        }
        self._area = area
        self._manager = pygame_gui.UIManager(self.window.canvas.surface.get_size(), {"text_entry_line": look})
        self._field = pygame_gui.elements.UITextEntryLine(area, self._manager)
        self._field.set_text_length_limit(self._limit)
        self._field.set_text(self.text)
        self._manager.set_focus_set(self._field)
        self._field.select_range = [0, len(self.text)]  # so that typing replaces it
