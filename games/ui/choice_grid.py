"""A grid of names to pick from, a page at a time."""

from collections.abc import Collection, Sequence

from games.engine.language import tr
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui

TITLE, CHIP = 34, 34  # heights


class ChoiceGrid:
    """A chip's key is `noun` and its name."""

    def __init__(self, noun: str, columns: int, rows: int) -> None:
        self.noun, self._columns, self._rows = noun, columns, rows
        self.page = 0

    def key(self, name: str) -> str:
        return f"{self.noun} {name}"

    def work(
        self, canvas: Canvas, gui: Gui, title: str, names: Sequence[str], lit: Collection[str], accent: Colour
    ) -> str | None:
        """Draws it, and returns the name that has just been pressed."""
        each = self._columns * self._rows
        pages, pressed = max(-(-len(names) // each), 1), None
        canvas.text(title, (0, 12), face="bold", width=canvas.width - 148 * (pages > 1))
        if pages > 1:
            labels = [tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)]
            key = f"Page of {self.noun}"  # English
            self.page = gui.chooser(canvas, (canvas.width - 140, 0, 140, 26), key, labels, self.page)
        width = (canvas.width + GAP) / self._columns
        for place, name in enumerate(names[self.page % pages * each :][:each]):
            row, column = divmod(place, self._columns)
            area = (column * width, TITLE + row * (CHIP + GAP), width - GAP, CHIP)
            if gui.button(canvas, area, name, accent if name in lit else None, self.key(name)):
                pressed = name
        return pressed


def toggled(chosen: Sequence[str], name: str) -> list[str]:
    return [other for other in chosen if other != name] if name in chosen else [*chosen, name]
