"""A beam of two positions that goes through a small tree."""

from tools.lesson_pictures.canvas import BLUE, FAINT, GREEN, INK, WASH, picture

# By name, of which all but the last letter is the parent's: the height in the picture, and the promise.
NODES = {
    "": (3.2, "start"),
    "a": (5.1, "9"),
    "b": (2.5, "7"),
    "c": (0.6, "4"),
    "aa": (5.8, "3"),
    "ab": (4.4, "2"),
    "ba": (3.1, "6"),
    "bb": (1.8, "5"),
    "bba": (1.8, "1"),
}
KEPT, PLAN = {"", "a", "b", "ba", "bb", "bba"}, "bba"


def main() -> None:
    with picture("search") as figure:
        axes = figure.subplots()
        axes.set(xlim=(-0.3, 3.5), ylim=(-0.1, 7.1))
        axes.set_axis_off()
        for step in (1, 2, 3):
            axes.axvspan(step - 0.2, step + 0.2, 0, 0.92, color=WASH)
            axes.text(step, 6.75, f"step {step}", ha="center")
        for name, (height, words) in NODES.items():
            kept, planned = name in KEPT, PLAN.startswith(name)
            if name:
                ends = [len(name) - 1, len(name)], [NODES[name[:-1]][0], height]
                axes.plot(*ends, color=GREEN if planned else FAINT, lw=5 if planned else 1.5, zorder=1)
            axes.plot(
                len(name), height, "o", ms=40, mfc=BLUE if kept else "white", mec=BLUE if kept else FAINT
            )
            axes.text(len(name), height, words, color="white" if kept else INK, ha="center", va="center")
        axes.plot([], [], "o", ms=14, color=BLUE, label="in the beam")
        axes.plot([], [], "o", ms=14, mfc="white", mec=FAINT, label="forgotten")
        axes.plot([], [], color=GREEN, lw=5, label="the plan")
        axes.legend(loc="upper left", frameon=False)


if __name__ == "__main__":
    main()
