"""A grid of names to pick from, a page at a time."""

import math
from collections.abc import Callable, Collection, Sequence

from pygame import FRect

from games.engine.language import tr
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui

TITLE, BUTTON = 34, 34  # heights


class ChoiceGrid:
    """Each name is a button, whose key is `noun` followed by the name. `label` gives its text."""

    def __init__(self, noun: str, columns: int, rows: int, label: Callable[[str], str] = str) -> None:
        self.noun, self._columns, self._rows, self._label = noun, columns, rows, label
        self.page = 0

    def key(self, name: str) -> str:
        return f"{self.noun} {name}"

    def turn_to(self, place: int) -> None:
        """Shows the page that has the name at this place in the list."""
        self.page = place // (self._columns * self._rows)

    def corner(self, canvas: Canvas, count: int) -> FRect:
        """Gives a free place for a small button in the title's row, if there are `count` names."""
        return FRect(canvas.width - 40 - 148 * (count > self._columns * self._rows), 0, 40, 26)

    def draw(
        self, canvas: Canvas, gui: Gui, title: str, names: Sequence[str], lit: Collection[str], accent: Colour
    ) -> str | None:
        """Draws the grid, and returns the name that has just been pressed."""
        per_page = self._columns * self._rows
        pages, pressed = max(math.ceil(len(names) / per_page), 1), None
        canvas.text(title, (0, 12), face="bold", width=self.corner(canvas, len(names)).x - GAP)
        if pages > 1:
            labels = [tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)]
            key = f"Page of {self.noun}"  # English
            self.page = gui.chooser(canvas, (canvas.width - 140, 0, 140, 26), key, labels, self.page)
        width = (canvas.width + GAP) / self._columns
        for place, name in enumerate(names[self.page % pages * per_page :][:per_page]):
            row, column = divmod(place, self._columns)
            area = (column * width, TITLE + row * (BUTTON + GAP), width - GAP, BUTTON)
            if gui.button(canvas, area, self._label(name), accent if name in lit else None, self.key(name)):
                pressed = name
        return pressed


def toggled(chosen: Sequence[str], name: str) -> list[str]:
    return [other for other in chosen if other != name] if name in chosen else [*chosen, name]
