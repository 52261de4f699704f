"""What a live match writes across the field: its briefing, and the start and end of each round."""

from collections.abc import Sequence

from pygame import FRect

from games.ui import theme
from games.ui.canvas import LINE_SPACING, Canvas
from games.ui.theme import GAP, PAD, Colour


def draw_banner(canvas: Canvas, text: str) -> None:
    box = FRect(0, 0, min(canvas.text_width(text, theme.HEADING, "bold") + 64, canvas.width - 64), 64)
    box.center = (canvas.width / 2, canvas.height * 0.32)
    canvas.panel(box, theme.fade(theme.INK, 0.8), PAD)
    canvas.text(text, box.center, theme.HEADING, anchor="center", face="bold", width=box.width - PAD)


def draw_briefing(canvas: Canvas, briefing: Sequence[str], accent: Colour) -> None:
    lines = [line for text in briefing for line in canvas.wrap(text, 640, theme.SMALL)]
    step = theme.SMALL * LINE_SPACING
    width = max(canvas.text_width(line, theme.SMALL) for line in lines) + 2 * PAD
    box = FRect((canvas.width - width) / 2, 68, width, len(lines) * step + PAD)
    canvas.panel(box, theme.fade(theme.PANEL, 0.92), border=accent)
    for i, line in enumerate(lines):
        canvas.text(line, (box.centerx, box.y + GAP + (i + 0.5) * step), theme.SMALL, anchor="center")
