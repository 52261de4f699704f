"""The states of the lesson's traveller, with the cheapest plan marked."""

from tools.lesson_pictures.canvas import BLUE, GREEN, picture
from tools.lesson_pictures.graphs import arrow, box, sheet


def main() -> None:
    with picture("planning") as figure:
        axes = sheet(figure)
        start = box(axes, 6, 22, "start\n{coin}", BLUE)
        wood, both = box(axes, 43, 38, "{wood}"), box(axes, 41, 5, "{coin, wood}")
        fire, rich = box(axes, 81, 22, "goal\n{fire}", GREEN), box(axes, 81, 5, "goal\n{coin, fire}", GREEN)
        arrow(axes, start, wood, "buy wood: 2", GREEN)
        arrow(axes, wood, fire, "light: 1", GREEN)
        arrow(axes, start, fire, "hire a cook: 7")
        arrow(axes, start, both, "chop wood: 5")
        arrow(axes, both, rich, "light: 1")
        axes.text(43, 26, "The cheapest plan costs 3.", color=GREEN, ha="center")


if __name__ == "__main__":
    main()
