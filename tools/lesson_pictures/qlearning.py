"""One step, and the update that follows it."""

from tools.lesson_pictures.canvas import BLUE, FAINT, GREEN, INK, ORANGE, picture
from tools.lesson_pictures.graphs import arrow, box, sheet


def main() -> None:
    with picture("qlearning") as figure:
        axes = sheet(figure)
        before = box(axes, 16, 33, "State A\nleft: 0\nright: 2", BLUE)
        after = box(axes, 66, 33, "State B\nleft: 4\nright: 10", ORANGE)
        arrow(axes, before, after, "it goes right, and the reward is −1", INK)
        axes.text(72, 30.7, "← the highest", va="center")
        axes.plot((8, 82), (10, 10), color=FAINT)
        for value, words, colour in (
            (2, "old value\n2", BLUE),
            (3.5, "new value\n3.5", GREEN),
            (8, "target\n−1 + 0.9 × 10 = 8", ORANGE),
        ):
            axes.plot(10 * value - 4, 10, "o", color=colour, markersize=14)
            axes.text(10 * value - 4, 7.5, words, ha="center", va="top")
        axes.annotate(
            "", (31, 13), (16, 13), arrowprops={"arrowstyle": "-|>", "color": GREEN, "linewidth": 2}
        )
        axes.text(16, 15, "It moves a quarter of the way, since alpha is 0.25.")


if __name__ == "__main__":
    main()
