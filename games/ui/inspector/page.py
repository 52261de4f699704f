"""A column that is written from top to bottom."""

from collections.abc import Sequence

from pygame import FRect

from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.theme import GAP, PAD, SMALL, Colour

LINE = 21


class Page:
    def __init__(self, canvas: Canvas, top: float, accent: Colour) -> None:
        self.canvas = canvas
        self.accent = accent
        self.y = top

    def row(self, height: float = LINE) -> FRect:
        area = FRect(PAD, self.y, self.canvas.width - 2 * PAD, height)
        self.y += height
        return area

    def shows(self, area: FRect) -> bool:
        return area.bottom > 0 and area.top < self.canvas.height

    def heading(self, title: str) -> None:
        self.y += GAP
        area = self.row(LINE + 4)
        label = self.canvas.text(title.upper(), area.midleft, SMALL - 1, theme.MUTED, face="bold")
        self.canvas.fill(theme.RAISED, (label.right + GAP, area.centery, area.right - label.right - GAP, 1))

    def note(self, text: str, colour: Colour = theme.MUTED) -> None:
        area = self.row(0)
        self.y = self.canvas.paragraph(text, area.topleft, area.width, SMALL, colour)

    def pills(self, words: Sequence[str], lit: Sequence[bool]) -> None:
        area = self.row(LINE + 6)
        x = area.x
        for word, on in zip(words, lit, strict=True):
            width = min(self.canvas.text_width(word, SMALL, "bold") + PAD, area.width)
            if x + width > area.right:
                area = self.row(LINE + 6)
                x = area.x
            self.canvas.panel((x, area.y, width, LINE + 2), self.accent if on else theme.RAISED, 6)
            middle = (x + width / 2, area.y + LINE / 2)
            self.canvas.text(
                word, middle, SMALL, theme.INK if on else theme.MUTED, "center", "bold", width - GAP
            )
            x += width + 5

    def pair(self, area: FRect, label: str, value: str) -> None:
        if self.shows(area):
            right = self.canvas.text(value, area.midright, SMALL, anchor="midright", width=area.width * 0.62)
            self.canvas.text(label, area.midleft, SMALL - 1, theme.MUTED, width=right.left - area.left - 2)

    def meter(self, label: str, share: float, text: str, lit: bool) -> FRect:
        """A labelled bar. Returns the bar's area."""
        area = self.row()
        bar = FRect(area.x + 104, area.centery - 4, area.width - 148, 8)
        ink = theme.TEXT if lit else theme.MUTED
        self.canvas.text(label, area.midleft, SMALL, ink, face="bold" if lit else "regular", width=100)
        self.canvas.bar(bar, share, self.accent if lit else theme.MUTED)
        self.canvas.text(text, area.midright, SMALL, ink, "midright")
        return bar
