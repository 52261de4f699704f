"""Messages that lie over a match without stopping it. They are translated as they are drawn."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from pygame import FRect

from games.engine.language import translate
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour

BRIEFLY = 4.0  # seconds
TOP, MAX_WIDTH = 80, 760
LINE, MAX_LINES = 19, 12


@dataclass
class Notice:
    title: str
    colour: Colour
    text: str = ""
    listing: str = ""  # shown line for line, such as a traceback
    seconds: float = math.inf


class Notices(dict[Hashable, Notice]):
    """The notices on screen, by topic. A new notice replaces the old one on its topic."""

    def draw(self, canvas: Canvas, dt: float, top: float = TOP) -> None:
        y = top
        for topic, notice in list(self.items()):
            y = _draw_notice(canvas, notice, y) + GAP
            notice.seconds -= dt
            if notice.seconds <= 0:
                del self[topic]


def _draw_notice(canvas: Canvas, notice: Notice, top: float) -> float:
    room = min(MAX_WIDTH, canvas.width - 2 * PAD) - 2 * PAD - GAP
    title = translate(notice.title)
    listing = canvas.wrap_listing(translate(notice.listing).splitlines(), room, SMALL - 1)[-MAX_LINES:]
    lines = [(line, SMALL - 1, "code", theme.TEXT) for line in listing]
    if notice.text:
        words = canvas.wrap(translate(notice.text), room, SMALL)[:MAX_LINES]
        lines += [(line, SMALL, "regular", theme.MUTED) for line in words]
    widths = [canvas.text_width(line, size, face) for line, size, face, _ in lines]
    width = min(max([canvas.text_width(title, face="bold"), *widths]), room)
    box = FRect(0, 0, width + 2 * PAD + GAP, 40 + len(lines) * LINE + 4 * bool(lines))
    box.midtop = (canvas.width / 2, top)
    canvas.panel(box, theme.fade(theme.INK, 0.93), border=notice.colour)
    canvas.panel((box.x + GAP, box.y + 10, 3, box.height - 20), notice.colour, 1.5)
    left = box.x + PAD + GAP / 2
    canvas.text(title, (left, box.y + 19), colour=notice.colour, face="bold", width=room)
    for i, (line, size, face, colour) in enumerate(lines):
        canvas.text(line, (left, box.y + 43 + i * LINE), size, colour, face=face)
    return box.bottom
