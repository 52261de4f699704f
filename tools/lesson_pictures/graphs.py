"""Boxes and arrows, for the pictures that show a tree or a graph."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from tools.lesson_pictures.canvas import FAINT, INK, WASH


def sheet(figure: Figure) -> Axes:
    """A blank page on which x runs from 0 to 90, and y from 0 to 42."""
    axes = figure.add_subplot(xlim=(0, 90), ylim=(0, 42))
    axes.set_axis_off()
    return axes


def box(axes: Axes, x: float, y: float, words: str, edge: str = FAINT, ink: str = INK) -> Text:
    frame = {"boxstyle": "round,pad=0.5", "facecolor": WASH, "edgecolor": edge, "linewidth": 2}
    return axes.text(x, y, words, ha="center", va="center", color=ink, bbox=frame)


def arrow(axes: Axes, start: Text, end: Text, words: str = "", colour: str = FAINT, style: str = "-") -> None:
    (x0, y0), (x1, y1) = start.get_position(), end.get_position()
    line = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "linestyle": style}
    ends = {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
    axes.annotate("", (x1, y1), (x0, y0), arrowprops=line | ends)
    if words:
        ground = {"facecolor": "white", "edgecolor": "none", "pad": 2}
        axes.text((x0 + x1) / 2, (y0 + y1) / 2, words, ha="center", va="center", size=12, bbox=ground)
