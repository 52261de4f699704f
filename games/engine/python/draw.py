"""Lets a Python brain draw on the field: `mindfield.draw.circle("me", 17)`.

A *point* is `(x, y)` in metres, anything with `x` and `y`, or "me" for wherever the agent is. In hexwar
it is `(q, r)` or the number of a hex. A colour is a name, "#rrggbb" or `(red, green, blue)`.

A drawing is one text, with a line for each shape, and it is part of the agent's thoughts. Drawing never
raises an error, or a round that is watched would go differently from one that is not.
"""

import functools
import math
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sized
from numbers import Integral
from typing import Any, ParamSpec, TypeAlias, cast

from games.engine.python.messages import printable

__all__ = ["circle", "grid", "is_watched", "line", "text"]

KEY = "drawing"  # in the thoughts
ME, UNSET = "me", "-"
MAX_LETTERS = 40_000  # in all the drawings of one decision of one round; a number takes about five
TEXT_LENGTH = 80

Point: TypeAlias = Any
Colour: TypeAlias = str | tuple[int, int, int] | None  # without one, a shape has the team's colour
Arguments = ParamSpec("Arguments")


class _FullError(Exception):
    pass


class _Sheet:
    """Collects the shapes of one call after another, until their letters pass the limit."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.problem = ""
        self.room = MAX_LETTERS

    def add(self, words: Iterable[str]) -> None:
        taken, room = [], self.room
        for word in words:
            if (room := room - len(word) - 1) < 0:
                raise _FullError
            taken.append(word)
        self.shapes.append(" ".join(taken))
        self.room = room

    def take(self) -> tuple[str, str]:
        """Returns the latest call's drawing, and what was wrong with it."""
        taken = "\n".join(self.shapes), self.problem
        self.shapes, self.problem = [], ""
        return taken


_sheet: _Sheet | None = None  # it is there only during a call that somebody watches


def is_watched() -> bool:
    """Whether this call's drawing will be seen. Ask before you compute something only to draw it."""
    return _sheet is not None


def _shape(words_of: Callable[Arguments, Iterable[str]]) -> Callable[Arguments, None]:
    """`words_of` is a generator, so none of it runs unless somebody watches."""

    @functools.wraps(words_of)
    def draw(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        words = words_of(*arguments, **keywords)
        if _sheet is None:
            return
        try:
            _sheet.add(words)
        except _FullError:
            _sheet.problem = "(it draws too much, so some of it is left out)"
        except Exception as error:
            _sheet.problem = f"(draw.{words_of.__name__} drew nothing: {str(error)[:200]})"

    return draw


@_shape
def line(*points: Point, colour: Colour = None, width: float = 2) -> Iterable[str]:
    """Draws a line through the points, or through one list of them. `width` is in points of the screen."""
    yield from ("line", _colour(colour), _number(width))
    yield from map(_point, points[0] if len(points) == 1 else points)


@_shape
def circle(centre: Point, radius: float, colour: Colour = None, filled: bool = False) -> Iterable[str]:
    """`radius` is in metres, or in hexes."""
    yield from ("disc" if filled else "circle", _colour(colour), _point(centre), _number(radius))


@_shape
def text(at: Point, words: object, colour: Colour = None) -> Iterable[str]:
    """Writes a number or a short text, with its middle at that point."""
    shown = f"{words:.4g}" if isinstance(words, float) else str(words)
    yield from ("text", _colour(colour), _point(at), " ".join(printable(shown[:TEXT_LENGTH]).split()))


@_shape
def grid(values: Any, corner: Point = (0, 0), size: float | None = None) -> Iterable[str]:
    """Colours cells by their values, from purple for the lowest to yellow for the highest.

    `values[row][column]` covers the field from `corner`, with cells of `size`, or else the game's tiles.
    A dict by `(row, column)` works too. In hexwar, give a list with a value for each hex, or a dict by points.
    A cell with None or with no finite number stays clear.
    """
    yield from ("grid", _point(corner), UNSET if size is None else _number(size))
    if isinstance(values, Mapping):
        for cell, value in values.items():
            numbers = cell if isinstance(cell, tuple) else (cell,)
            yield f"{':'.join(str(int(number)) for number in numbers)}={_value(value)}"
        return
    for row in values.tolist() if hasattr(values, "tolist") else values:
        if isinstance(row, Iterable):
            yield from (*map(_value, row), ";")
        else:
            yield _value(row)


def _point(point: Point) -> str:
    if isinstance(point, str) and point == ME:
        return ME
    if hasattr(point, "x") or hasattr(point, "q"):
        point = (point.x, point.y) if hasattr(point, "x") else (point.q, point.r)
    if isinstance(point, Integral):
        return str(int(point))
    if isinstance(point, str) or not isinstance(point, Sized) or len(point) != 2:
        raise ValueError(f'a point is (x, y) or "me", not {reprlib.repr(point)}')
    return ":".join(map(_number, cast(Any, point)))


def _number(number: float) -> str:
    return f"{round(float(number), 2):g}"


def _value(value: float | None) -> str:
    return UNSET if value is None or not math.isfinite(value) else f"{float(value):.4g}"


def _colour(colour: Colour) -> str:
    if colour is None or isinstance(colour, str):
        return "".join(printable(colour or "").lower().split())[:30] or UNSET
    red, green, blue = (min(max(round(part), 0), 255) for part in colour)
    return f"#{red:02x}{green:02x}{blue:02x}"
