"""Four steering behaviours, side by side. A point is a complex number, as in the lesson."""

from matplotlib.axes import Axes
from matplotlib.patches import Circle

from tools.lesson_pictures.canvas import BLUE, FAINT, GREEN, INK, ORANGE, RED, WASH, picture


def arrow(axes: Axes, start: complex, end: complex, colour: str, line: str = "-") -> None:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 2.2, "ls": line, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", (end.real, end.imag), (start.real, start.imag), arrowprops=style)


def label(axes: Axes, at: complex, words: str, colour: str = INK) -> None:
    axes.text(at.real, at.imag, words, color=colour, ha="center", va="center", size=12)


def dot(axes: Axes, at: complex, colour: str = INK, marker: str = "o") -> None:
    axes.plot(at.real, at.imag, marker, color=colour, markersize=11, zorder=5)


def seek(axes: Axes) -> None:
    dot(axes, 1 + 3j)
    dot(axes, 8.2 + 12.6j, RED, "X")
    arrow(axes, 1 + 3j, 9 + 3j, INK)
    arrow(axes, 1 + 3j, 5.8 + 9.4j, GREEN)
    arrow(axes, 9 + 3j, 5.8 + 9.4j, BLUE)
    label(axes, 5 + 2j, "velocity")
    label(axes, 1.9 + 7.3j, "desired", GREEN)
    label(axes, 8.8 + 7.3j, "force", BLUE)
    label(axes, 8.2 + 14j, "target", RED)


def arrive(axes: Axes) -> None:
    axes.add_patch(Circle((5, 10.5), 4.9, facecolor=WASH, edgecolor=FAINT))
    dot(axes, 5 + 10.5j, RED, "X")
    for y, length in ((0.8, 3.2), (4.6, 3.2), (8.5, 1.3)):
        dot(axes, 5 + y * 1j)
        arrow(axes, 5 + y * 1j, 5 + (y + length) * 1j, GREEN)
    label(axes, 5 + 13j, "slowing\ndistance")
    label(axes, 7.6 + 2.4j, "desired", GREEN)


def pursue(axes: Axes) -> None:
    dot(axes, 2 + 2j)
    dot(axes, 2 + 12j, RED, "X")
    dot(axes, 8 + 12j, FAINT, "X")
    arrow(axes, 2 + 12j, 7.4 + 12j, RED, ":")
    arrow(axes, 2 + 2j, 6.2 + 9j, GREEN)
    label(axes, 2 + 13.5j, "now", RED)
    label(axes, 8 + 13.5j, "soon")
    label(axes, 6.8 + 5j, "desired", GREEN)


def separation(axes: Axes) -> None:
    centre, room = 5 + 8j, 4.9
    axes.add_patch(Circle((5, 8), room, facecolor=WASH, edgecolor=FAINT))
    dot(axes, centre)
    for away in (1.2 + 1.2j, -2.4 + 2j, -2 + 6.5j):
        dot(axes, centre - away, FAINT, "s")
        if abs(away) < room:
            arrow(axes, centre, centre + 7 * away * (1 / abs(away) - 1 / room), ORANGE)
    label(axes, 5 + 14j, "room")
    label(axes, 5 + 11j, "pushes", ORANGE)
    label(axes, 4 + 1.5j, "too far")


def main() -> None:
    with picture("steering") as figure:
        for axes, behaviour in zip(figure.subplots(1, 4), (seek, arrive, pursue, separation), strict=True):
            axes.set(xlim=(0, 10.2), ylim=(0, 16), aspect="equal")
            axes.set_title(behaviour.__name__.capitalize(), weight="bold")
            axes.set_axis_off()
            behaviour(axes)


if __name__ == "__main__":
    main()
