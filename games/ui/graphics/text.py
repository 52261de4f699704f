"""Renders, measures and wraps text. Sizes here are in pixels, while `Canvas` works in points."""

import bisect
import functools
import textwrap

from pygame import Surface

from games.ui.graphics import theme
from games.ui.graphics.theme import Colour

MAX_LINE_LENGTH = 400  # characters
MIN_SHRINK = 0.78  # the share of its size to which a line may shrink before it is cut short instead


@functools.lru_cache(maxsize=4096)
def width_of(text: str, size: int, face: str) -> int:
    return theme.font(size, face).size(_printable(text))[0]


def fitting_size(text: str, size: int, face: str, limit: int, min_size: float) -> int | None:
    """Gives the largest font size, down to `min_size`, at which the line is no wider than `limit`."""
    smallest = min(size, round(max(size * MIN_SHRINK, min_size)))
    return next((each for each in range(size, smallest - 1, -1) if width_of(text, each, face) <= limit), None)


@functools.lru_cache(maxsize=2048)
def render(text: str, size: int, face: str, colour: Colour, limit: int | None, min_size: float) -> Surface:
    text = _printable(text)
    fitting = size if limit is None else fitting_size(text, size, face, limit, min_size)
    font = theme.font(fitting or size, face)
    if limit is not None and fitting is None:
        kept = bisect.bisect(range(1, len(text)), limit, key=lambda end: font.size(text[:end] + "…")[0])
        text = text[:kept].rstrip() + "…"
    return font.render(text if font.size(text)[0] else " ", True, colour)


@functools.lru_cache(maxsize=512)
def wrap(text: str, size: int, face: str, limit: int) -> tuple[str, ...]:
    font, lines = theme.font(size, face), [""]
    for word in text.replace("\0", " ").split():
        if lines[-1] and font.size(f"{lines[-1]} {word}")[0] <= limit:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        if font.size(word)[0] <= limit:
            lines[-1] = word
            continue
        for letter in word:  # a path may be wider than the line
            if lines[-1] and font.size(lines[-1] + letter)[0] > limit:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@functools.lru_cache(maxsize=256)
def wrap_code(line: str, columns: int) -> list[str]:
    return textwrap.wrap(line[:2000], columns, break_on_hyphens=False) or [""]


def _printable(text: str) -> str:
    text = text[:MAX_LINE_LENGTH]
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)
