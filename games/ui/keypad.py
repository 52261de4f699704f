"""A keyboard on the screen, for typing with a gamepad."""

from pygame import FRect

from games.engine.language import tr
from games.ui import actions
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui, button_row

ROWS = ("1234567890-_=", "qwertyuiop/\\@", "asdfghjklñç.,", "zxcvbnmáéíóú:")
KEY, SPACING = 36, 4
HEIGHT = (len(ROWS) + 1) * (KEY + SPACING)
BACKSPACE = "\b"

DELETE = Action("rub_out", "", pad=(actions.PAD_X,))


class Keypad:
    def __init__(self) -> None:
        self._capitals = False

    def draw(self, canvas: Canvas, gui: Gui) -> str:
        """Draws the keys, and returns what has just been typed: a letter, BACKSPACE or nothing."""
        typed = BACKSPACE if gui.input.pressed(DELETE) else ""
        for row, letters in enumerate(ROWS):
            pitch = (canvas.width + SPACING) / len(letters)
            for column, letter in enumerate(letters):
                area = (column * pitch, row * (KEY + SPACING), pitch - SPACING, KEY)
                label = letter.upper() if self._capitals else letter
                if gui.button(canvas, area, label, key=letter):
                    typed = label
        labels = (tr("Capitals"), tr("Space"), tr("Rub out (X)"))
        last_row = FRect(0, len(ROWS) * (KEY + SPACING), canvas.width, KEY)
        capitals, space, delete = button_row(canvas, last_row, labels, SPACING)
        if gui.button(canvas, capitals, labels[0], theme.ACCENT if self._capitals else None):
            self._capitals = not self._capitals
        if gui.button(canvas, space, labels[1]):
            typed = " "
        return BACKSPACE if gui.button(canvas, delete, labels[2]) else typed
