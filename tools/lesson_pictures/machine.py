"""The guard dog's states and transitions."""

from matplotlib.patches import FancyBboxPatch

from tools.lesson_pictures.canvas import BLUE, FAINT, INK, WASH, picture

# The name, the skills, and the left, bottom, width and height.
STATES = [
    ("watch", "stop", (0.5, 1.3, 1.3, 1.4)),
    ("hunt", "aim", (4.4, 0.25, 4.4, 3.6)),
    ("run", "chase", (4.9, 0.9, 1.0, 1.4)),
    ("pant", "stop", (7.6, 0.9, 1.0, 1.4)),
]
# The condition, the x of the start and of the end, and the height.
TRANSITIONS = [
    ("visible and\ndistance < 10", 1.9, 4.3, 2.3),
    ("not visible or\ndistance > 15", 4.3, 1.9, 1.7),
    ("time_in_state\n> 4", 6.0, 7.5, 1.85),
    ("time_in_state\n> 2", 7.5, 6.0, 1.35),
    ("", 0.05, 0.4, 2.0),
    ("", 4.5, 4.8, 1.6),
]


def main() -> None:
    with picture("machine") as figure:
        axes = figure.subplots()
        axes.set(xlim=(0, 9), ylim=(0, 4.2))
        axes.set_axis_off()
        for name, skills, (left, bottom, width, height) in STATES:
            parent = name == "hunt"
            fill, edge = (WASH, FAINT) if parent else ("white", BLUE)
            axes.add_patch(
                FancyBboxPatch((left, bottom), width, height, "round,pad=0.08", fc=fill, ec=edge, lw=2)
            )
            middle, top = left + width / 2, bottom + height
            axes.text(middle, top - 0.5, name, ha="center", weight="bold", size=16)
            axes.text(middle, top - 0.95, f"do: {skills}", ha="center", color=BLUE)
        for condition, start, end, y in TRANSITIONS:
            axes.annotate("", (end, y), (start, y), arrowprops={"arrowstyle": "-|>", "color": INK, "lw": 2})
            axes.text(
                (start + end) / 2, y + (0.35 if start < end else -0.35), condition, ha="center", va="center"
            )


if __name__ == "__main__":
    main()
