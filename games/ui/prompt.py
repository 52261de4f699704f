"""Asks for a line of text, in a field from pygame_gui. For a gamepad, a keyboard appears under it."""

from collections.abc import Callable
from pathlib import Path

import pygame
import pygame_gui

from ai.messages import N_
from games.engine.language import translate
from games.ui import keypad
from games.ui.dialogs import Dialog
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW
from games.ui.window import Window

OK = N_("OK")
WIDTH = 560


class Prompt(Dialog):
    def __init__(
        self, window: Window, title: str, text: str, limit: int, accept: Callable[[str], None], note: str = ""
    ) -> None:
        super().__init__(window)
        self.title, self.text, self._note = title, text, note
        self._limit, self._accept = limit, accept
        self._area = pygame.Rect(0, 0, 0, 0)
        self._keypad: keypad.Keypad | None = None

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return WIDTH, 2 * MARGIN + self._top(canvas) + 22 + 2 * ROW + (keypad.HEIGHT + PAD) * bool(
            self._keypad
        )

    def frame(self, canvas: Canvas, dt: float) -> None:
        if self.input.device == "pad" and not self._keypad:
            self._keypad = keypad.Keypad()
            self.gui.focus_on(keypad.ROWS[0][0])
        elif self.input.device == "keys":
            self._keypad = None
            self.gui.focus_on(OK)
        super().frame(canvas, dt)
        for event in self.input.events:
            self._manager.process_events(event)
        self._manager.update(dt)
        if not self._field.is_focused:  # after a click beside it; there is nothing else to type in
            self._manager.set_focus_set(self._field)
        self._manager.draw_ui(canvas.surface)
        self.text = self._field.get_text()
        if not self._keypad:
            self.input.forget_presses()  # or the arrows would also move the focus to Cancel

    def contents(self, canvas: Canvas) -> None:
        canvas.text(translate(self.title), (0, 14), theme.LARGE, face="bold", width=canvas.width)
        canvas.paragraph(translate(self._note), (0, 34), canvas.width, theme.SMALL, theme.MUTED)
        top = self._top(canvas)
        area = canvas.pixels((canvas.origin.x, canvas.origin.y + top, canvas.width, ROW))
        if area != self._area:
            self._make_field(area, canvas.scale)
        self.buttons(canvas, {OK: self._finish, N_("Cancel"): self.cancel})
        keys = canvas.part((0, top + ROW + PAD, canvas.width, keypad.HEIGHT))
        if self._keypad and (letter := self._keypad.draw(keys, self.gui)):
            self._type(letter)

    def _top(self, canvas: Canvas) -> float:
        """The y of the field, which is under the title and the note."""
        note = translate(self._note)
        return 42 + (canvas.paragraph_height(note, WIDTH - 2 * MARGIN, theme.SMALL) if note else 0)

    def _type(self, letter: str) -> None:
        if letter == keypad.BACKSPACE:
            event = pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
        else:
            event = pygame.Event(pygame.TEXTINPUT, text=letter)
        self._manager.process_events(event)

    def _finish(self) -> None:
        self._accept(self.text.strip())  # first, so that an error keeps what was typed
        self.window.remove(self)

    def _make_field(self, area: pygame.Rect, scale: float) -> None:
        colours = {
            "dark_bg": theme.INK,
            "normal_text": theme.TEXT,
            "text_cursor": theme.TEXT,
            "normal_border": theme.ACCENT,
            "selected_bg": theme.BORDER,
        }
        style = {
            "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
            "font": {"name": "noto_sans", "size": str(round(theme.BODY * scale))},
            "misc": {
                "shape": "rounded_rectangle",
                "shape_corner_radius": str(round(theme.GAP * scale)),
                "shadow_width": "0",
                "padding": f"{round(theme.GAP * scale)},2",
            },
        }
        self._area, size = area, self.window.canvas.surface.get_size()
        self._manager = pygame_gui.UIManager(size, {"text_entry_line": style})
        self._manager.mouse_pos_scale_factor = [self.window.pixel_density] * 2
        self._field = pygame_gui.elements.UITextEntryLine(area, self._manager)
        self._field.set_text_length_limit(self._limit)
        self._field.set_text(self.text)
        self._manager.set_focus_set(self._field)
        self._field.select_range = [0, len(self.text)]  # so that typing replaces it


class PathPrompt(Prompt):
    """A file that is dropped on the window is taken as the answer."""

    _dropped = False

    def takes(self, dropped: Path) -> bool:
        self.text, self._area, self._dropped = str(dropped), pygame.Rect(0, 0, 0, 0), True
        return True

    def frame(self, canvas: Canvas, dt: float) -> None:
        super().frame(canvas, dt)
        if self._dropped:
            self._dropped = False
            self._finish()
