"""A shape for each team, so that colour is never the only cue."""

import functools

from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Point, Sprite, on_circle
from games.ui.graphics.theme import Colour

_PLUS_CORNER = [(0.35, -1), (0.35, -0.35), (1, -0.35)]
_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # the cosine and the sine of each


def _regular(corners: int, first: float, inner: float = 1.0) -> list[tuple[float, float]]:
    return [on_circle((0, 0), inner if i % 2 else 1, first + 360 * i / corners) for i in range(corners)]


_SHAPES = (
    [(0.85 * x, 0.85 * y) for x, y in _regular(24, 0)],
    [(x, y + 0.2) for x, y in _regular(3, -90)],
    _regular(4, 45),
    _regular(4, 0),
    _regular(10, -90, inner=0.45),
    [(x * cos - y * sin, x * sin + y * cos) for cos, sin in _QUARTER_TURNS for x, y in _PLUS_CORNER],
    _regular(6, 0),
    _regular(8, 45, inner=0.4),
)


def paint_emblem(pen: Pen, team: int, colour: Colour, centre: Point, radius: float) -> None:
    shape = _SHAPES[team % len(_SHAPES)]
    pen.polygon(colour, [(centre[0] + x * radius, centre[1] + y * radius) for x, y in shape])


def team_colour(team: int) -> Colour:
    return theme.TEAMS[team % len(theme.TEAMS)]


@functools.cache
def emblem(team: int) -> Sprite:
    """The team's shape in its colour, one unit in radius."""
    return Sprite(lambda pen: paint_emblem(pen, team, team_colour(team), (0, 0), 1), 1.05)
