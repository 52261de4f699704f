"""Reads a frame as a proofreader would: text that is cut short, spills, overlaps or lacks a glyph."""

import functools
import itertools
from contextlib import contextmanager
from unittest import mock

from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas

SLACK = 2  # points
INK = 0.5  # of a line's height: the rest is mostly air


class Proofreader:
    def __init__(self, screen):
        self.screen = screen
        self.lines = []  # each text still in sight, and its place in the window
        self.faults = []

    @contextmanager
    def reading(self):
        text, panel = Canvas.text, Canvas.panel

        def read_text(
            canvas,
            words,
            at,
            size=theme.BODY,
            colour=theme.TEXT,
            anchor="midleft",
            face="regular",
            width=None,
            **more,
        ):
            area = text(canvas, words, at, size, colour, anchor, face, width, **more)
            self._read(canvas, words, area, size, face, width)
            return area

        def read_panel(canvas, rect, colour=theme.PANEL, *args, **more):
            panel(canvas, rect, colour, *args, **more)
            if self._is_on_screen(canvas) and (len(colour) == 3 or colour[3] > 200):
                cover = FRect(rect).clip(canvas.rect).move(canvas.origin)
                self.lines = [line for line in self.lines if not cover.colliderect(line[1])]

        with mock.patch.object(Canvas, "text", read_text), mock.patch.object(Canvas, "panel", read_panel):
            yield

    def flaws(self):
        pairs = itertools.combinations(self.lines, 2)
        clashes = [
            f"{a!r} overlaps {b!r}" for (a, here), (b, there) in pairs if a != b and here.colliderect(there)
        ]
        return self.faults + clashes

    def _read(self, canvas, words, area, size, face, width):
        if missing := {letter for letter in words if not _has_glyph(letter, face)}:
            self.faults.append(f"{words!r} has no glyph for {''.join(sorted(missing))}")
        ink = area.inflate(-SLACK, -area.height * (1 - INK))
        if not words.strip() or not ink.colliderect(canvas.rect):
            return
        if width is not None and not canvas.fits(words, width, size, face):
            self.faults.append(f"{words!r} is cut short")
        if ink.left < -SLACK or ink.right > canvas.width + SLACK:
            self.faults.append(f"{words!r} spills")
        if self._is_on_screen(canvas):
            self.lines.append((words, ink.clip(canvas.rect).move(canvas.origin)))

    def _is_on_screen(self, canvas):
        return canvas.surface.get_abs_parent() is self.screen


@functools.cache
def _has_glyph(letter, face):
    if letter.isspace() or not letter.isprintable():
        return True
    font = theme.font(24, face)
    pictures = (font.render(text, True, theme.WHITE).get_buffer().raw for text in (letter, "\uffff"))
    return len(set(pictures)) == 2
