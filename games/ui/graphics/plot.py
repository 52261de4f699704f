"""The parts of a line chart."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour

LABEL = 12  # the font size on an axis


@dataclass(frozen=True)
class Plot:
    """`across` and `up` are the values at the ends of `area`. Labels go outside it."""

    canvas: Canvas
    area: FRect
    across: tuple[float, float]
    up: tuple[float, float]

    def point(self, x: float, y: float) -> tuple[float, float]:
        (left, right), (low, high) = self.across, self.up
        return (
            self.area.x + self.area.width * (x - left) / (right - left),
            self.area.bottom - self.area.height * (y - low) / (high - low),
        )

    def levels(self, labels: Mapping[float, str]) -> None:
        """Draws a horizontal line at each value."""
        for value, label in labels.items():
            y = round(self.point(0, value)[1] * self.canvas.scale) / self.canvas.scale  # on a whole pixel
            self.canvas.fill(theme.RAISED, (self.area.x, y, self.area.width, 1 / self.canvas.scale))
            self.canvas.text(label, (self.area.x - 6, y), LABEL, theme.MUTED, "midright")

    def ticks(self, labels: Mapping[float, str]) -> None:
        for value, label in labels.items():
            x, _ = self.point(value, 0)
            self.canvas.text(label, (x, self.area.bottom + 13), LABEL, theme.MUTED, "center")

    def curve(self, values: Sequence[Sequence[float]], colour: Colour, shaded: bool = False) -> None:
        points = [self.point(x, y) for x, y in values]
        if shaded and len(points) > 1:
            base = [(points[-1][0], self.area.bottom), (points[0][0], self.area.bottom)]
            self.canvas.polygon(theme.fade(colour, 0.12), points + base)
        self.canvas.line(colour, points, 2)


def draw_interval(
    canvas: Canvas,
    line: FRect,
    scale: tuple[float, float],
    value: float,
    interval: tuple[float, float] | None,
    colour: Colour,
) -> None:
    """Draws a value as a tick, and its interval as a bar. `scale` has the values at the ends of the `line`."""

    def x(each: float) -> float:
        return line.x + line.width * min(max((each - scale[0]) / (scale[1] - scale[0] or 1), 0), 1)

    canvas.fill(theme.RAISED, (line.x, line.y, line.width, 1))
    if interval:
        canvas.panel((x(interval[0]), line.y - 5, x(interval[1]) - x(interval[0]), 11), colour, 2)
    canvas.fill(theme.TEXT, (x(value) - 1, line.y - 8, 2, 17))


def round_marks(low: float, high: float, count: int = 3) -> list[float]:
    """Gives evenly spaced round numbers that cover the range in about `count` steps."""
    rough = (high - low or abs(high) or 1) / count
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(times * power for times in (1, 2, 5, 10, 20) if times * power >= rough)
    first = math.floor(low / step)
    return [i * step for i in range(first, max(math.ceil(high / step), first + 1) + 1)]
