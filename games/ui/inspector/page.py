"""A page of the inspector: a column that is written from top to bottom. `y` is where the next row goes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour
from games.ui.gui import Gui
from games.ui.inspector import conditions
from games.ui.inspector.conditions import number

LINE, HEADING, BUTTON = 21, 23, 26
MARK = 20  # the width of a tick or a cross
MAX_BLANK = 3 * LINE
ROOM_FOR_REMARK = 220  # with less room, a heading's remark is left out rather than cut short
ABOVE_FIGURE = 96  # the height of the skills, the history strip and a heading


@dataclass
class Column:
    canvas: Canvas
    gui: Gui
    accent: Colour
    dt: float
    y: float
    brief: bool = False  # there is little room, so figures shrink to what is in sight
    above_figure: float = ABOVE_FIGURE

    def band(self, height: float) -> FRect:
        """Gives a row without margins, except for the room that the page's scroll bar needs."""
        return self.row(height).inflate(2 * PAD - GAP, 0).move(-GAP / 2, 0)

    def room_for(self, height: float) -> float:
        """The height for a figure that scrolls by itself. On a brief page, all of it must be in sight."""
        return min(height, max(self.canvas.height - self.above_figure, LINE)) if self.brief else height

    def row(self, height: float = LINE) -> FRect:
        area = FRect(PAD, self.y, self.canvas.width - 2 * PAD, height)
        self.y += height
        return area

    @contextmanager
    def stable_height(self, heights: dict[Any, Any], key: str) -> Iterator[None]:
        """Keeps a block nearly as tall as it has ever been, so that what is below it seldom jumps."""
        top = self.y
        yield
        heights[key] = max(heights.get(key, 0), self.y - top)
        self.y = min(top + heights[key], self.y + MAX_BLANK)

    def shows(self, area: FRect) -> bool:
        return area.bottom > 0 and area.top < self.canvas.height

    def heading(self, title: str, remark: str = "") -> None:
        self.y += GAP
        area = self.row(HEADING)
        if not self.shows(area):
            return
        canvas, size = self.canvas, SMALL - 2
        label = canvas.text(title.upper(), area.midleft, size, theme.MUTED, face="bold", width=area.width)
        left, right = label.right + GAP, area.right
        if remark and (right - left > ROOM_FOR_REMARK or canvas.fits(remark, right - left, size)):
            words = canvas.text(remark, area.midright, size, theme.MUTED, "midright", width=right - left)
            right = words.left - GAP
        canvas.fill(theme.RAISED, (left, area.centery, right - left, 1))

    def fold(self, key: str, title: str, is_open: bool, remark: str = "", ink: Colour = theme.MUTED) -> bool:
        """Draws a heading that a click opens or closes, and says whether it is open now."""
        self.y += GAP
        area, canvas = self.row(BUTTON), self.canvas
        touch = self.gui.area(canvas, area, key)
        self.gui.background(canvas, area, touch)
        is_open ^= touch.chosen
        canvas.sprite(icons.CHEVRON.silhouette(theme.TEXT), (area.x + 14, area.centery), 5, 90 * is_open)
        label = canvas.text(title, (area.x + 28, area.centery), SMALL, face="bold")
        at, room = (area.right - GAP, area.centery), area.right - label.right - 2 * GAP
        canvas.text(remark, at, SMALL - 2, ink, "midright", width=room)
        self.y += 4 * is_open
        return is_open

    def note(self, text: str, colour: Colour = theme.MUTED) -> None:
        area = self.row(0)
        self.y = self.canvas.paragraph(text, area.topleft, area.width, SMALL, colour)

    def listing(self, lines: Sequence[str], colour: Colour) -> None:
        wrapped = self.canvas.wrap_listing(lines, self.row(0).width - 2 * GAP, SMALL - 2)
        area = self.row(len(wrapped) * 17 + GAP)
        if self.shows(area):
            self.canvas.panel(area, theme.INK, 6)
            for i, line in enumerate(wrapped):
                self.canvas.text(line, (area.x + GAP, area.y + 12 + i * 17), SMALL - 2, colour, face="code")

    def pills(self, words: Sequence[str], lit: Sequence[bool]) -> None:
        area = self.row(LINE + 6)
        x = area.x
        for word, on in zip(words, lit, strict=True):
            width = min(self.canvas.text_width(word, SMALL, "bold") + PAD, area.width)
            if x + width > area.right:
                area = self.row(LINE + 6)
                x = area.x
            self.canvas.panel((x, area.y, width, LINE + 2), self.accent if on else theme.RAISED, 6)
            middle, ink = (x + width / 2, area.y + LINE / 2), theme.INK if on else theme.MUTED
            self.canvas.text(word, middle, SMALL, ink, "center", "bold", width - GAP)
            x += width + 5

    def pair(self, area: FRect, label: str, value: str) -> None:
        if self.shows(area):
            room = max(area.width * 0.62, area.width - self.canvas.text_width(label, SMALL - 1) - GAP)
            right = self.canvas.text(value, area.midright, SMALL, anchor="midright", width=room)
            self.canvas.text(label, area.midleft, SMALL - 1, theme.MUTED, width=right.left - area.left - 2)

    def numbers(self, values: Mapping[str, float]) -> list[FRect]:
        """Draws names and their values in two columns, and returns the area of each."""
        half, cells = (self.canvas.width - 3 * PAD) / 2, []
        for i, (name, value) in enumerate(values.items()):
            if i % 2 == 0:
                row = self.row(LINE - 2)
            cells.append(FRect(row.x + i % 2 * (half + PAD), row.y, half, row.height))
            if self.shows(row):
                self.pair(cells[-1], name, number(value))
        return cells

    def condition(
        self,
        title: str,
        text: str,
        holds: bool | None,
        values: Mapping[str, float],
        parameters: Collection[str],
        remark: str = "",
    ) -> None:
        """Draws a tick or a cross, a title, and a condition with its values. None means that it was not tested."""
        canvas, width = self.canvas, self.canvas.width - 2 * PAD - MARK
        indent = min(canvas.text_width(title, conditions.SIZE, "bold"), width) + GAP if title else 0
        pieces = conditions.typeset(text + remark, text, width, canvas.scale, indent)
        area = self.row(conditions.height(pieces) + 3)
        if not self.shows(area):
            return
        y = area.y + conditions.LINE / 2
        if holds:
            canvas.panel(area.inflate(GAP, -1).move(0, -1), theme.blend(theme.PANEL, theme.GOOD, 0.14), 5)
        draw_mark(canvas, (area.x + 6, y + 1), holds)
        canvas.text(title, (area.x + MARK, y), conditions.SIZE, face="bold", width=width)
        ink = theme.TEXT if holds else theme.MUTED
        conditions.draw(canvas, (area.x + MARK, area.y), pieces, values, parameters, ink)

    def meter(self, label: str, share: float, text: str, lit: bool, label_width: float = 100) -> FRect:
        """Draws a labelled bar, and returns the bar's area."""
        area = self.row()
        bar = FRect(area.x + label_width + 4, area.centery - 4, area.width - label_width - 48, 8)
        if not self.shows(area):
            return bar
        ink, face = (theme.TEXT, "bold") if lit else (theme.MUTED, "regular")
        self.canvas.text(label, area.midleft, SMALL, ink, face=face, width=label_width)
        self.canvas.bar(bar, share, self.accent if lit else theme.MUTED)
        self.canvas.text(text, area.midright, SMALL, ink, "midright")
        return bar


def draw_mark(canvas: Canvas, centre: Point, holds: bool | None) -> None:
    """Draws a tick or a cross, or a grey dot for None."""
    if holds is None:
        canvas.circle(theme.MUTED, centre, 2)
    else:
        icon, colour = (icons.TICK, theme.GOOD) if holds else (icons.CROSS, theme.BAD)
        canvas.sprite(icon.silhouette(colour), centre, 6 if holds else 5)


def draw_breakpoint(canvas: Canvas, centre: Point) -> None:
    canvas.circle(theme.INK, centre, 7)
    canvas.circle(theme.BAD, centre, 5)
