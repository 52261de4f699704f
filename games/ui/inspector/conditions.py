"""A condition with the values that it reads written into it: `distance 21.3 <= 17`."""

import functools
import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from games.engine.brains.conditions import parse_condition
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour

SIZE = theme.SMALL - 1
LINE = 19
SLOT = 33  # the width of a value; it is fixed, so that the words stand still while the numbers change
VALUE: Colour = (160, 218, 255)
PARAMETER: Colour = (226, 190, 255)

_NAME = re.compile(r"((?<![\w.])[^\W\d][\w.]*)")
_CLAUSE = re.compile(r" (?=and |or |· )")


class Piece(NamedTuple):
    x: float
    line: int
    text: str
    is_value: bool = False  # then `text` is the name whose value goes here


def number(value: float) -> str:
    value += 0.0  # no negative zero
    if value.is_integer() or abs(value) >= 100:
        return f"{value:.0f}" if abs(value) < 1e6 else f"{value:.1e}"
    return f"{value:.{2 - (abs(value) >= 1)}f}"


@functools.lru_cache(maxsize=2048)
def typeset(text: str, condition: str, width: float, scale: float, indent: float = 0) -> tuple[Piece, ...]:
    """Wraps `text`, with a slot after each name that `condition` reads. `indent` is the first line's."""
    parsed, font = parse_condition(condition), theme.font(round(SIZE * scale), "regular")
    reads = parsed.reads if parsed else ()

    def length(words: str) -> float:
        return font.size(words + " ")[0] / scale

    def names_in(words: str) -> list[str]:
        return [name for name in map(str.lower, _NAME.findall(words)) if name in reads]

    def room_for(words: str) -> float:
        return length(words) + (SLOT + length("")) * len(names_in(words))

    pieces: list[Piece] = []
    x, line = indent, 0
    spaced = _NAME.sub(lambda name: name[0] + " " * (name[0].lower() in reads), text)
    for clause in _CLAUSE.split(" ".join(spaced.split())):
        # A clause stays on one line if it can.
        for words in [clause] if room_for(clause) <= width else clause.split():
            if x and x + room_for(words) > width + length(""):
                x, line = 0, line + 1
            for word in words.split():
                if pieces and pieces[-1].line == line and not pieces[-1].is_value:
                    pieces[-1] = pieces[-1]._replace(text=f"{pieces[-1].text} {word}")
                else:
                    pieces.append(Piece(x, line, word))
                x = pieces[-1].x + length(pieces[-1].text)
                for name in names_in(word):
                    pieces.append(Piece(x, line, name, is_value=True))
                    x += SLOT + length("")
    return tuple(pieces)


def height(pieces: tuple[Piece, ...]) -> float:
    return LINE * (1 + (pieces[-1].line if pieces else 0))


def draw(
    canvas: Canvas,
    corner: Point,
    pieces: tuple[Piece, ...],
    values: Mapping[str, float],
    parameters: Collection[str],
    colour: Colour,
) -> None:
    """The values of `parameters` have a colour of their own, and keep more digits than a sense does."""
    for piece in pieces:
        x, y = corner[0] + piece.x, corner[1] + (piece.line + 0.5) * LINE
        if piece.is_value:
            shown = number(values[piece.text]) if piece.text in values else "?"
            ink = PARAMETER if piece.text in parameters else VALUE
            if piece.text in parameters and len(exact := f"{values[piece.text]:g}") <= 5:
                shown = exact
            canvas.panel((x, y - 7, SLOT, 16), theme.INK, 4)
            canvas.text(shown, (x + SLOT / 2, y), SIZE - 1 - 3 * (len(shown) > 5), ink, "center")
        else:
            canvas.text(piece.text, (x, y), SIZE, colour)
