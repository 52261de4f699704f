"""One tick of the scout's behaviour tree."""

from typing import NamedTuple

from matplotlib.axes import Axes

from tools.lesson_pictures.canvas import FAINT, GREEN, INK, RED, picture

SUCCEEDS, FAILS, UNREACHED = GREEN, RED, FAINT


class Node(NamedTuple):
    words: str
    x: float
    status: str
    children: tuple["Node", ...] = ()


def branch(x: float, condition: str, skill: str, status: str) -> Node:
    acts = SUCCEEDS if status == SUCCEEDS else UNREACHED
    return Node(
        "sequence", x, status, (Node(f"if\n{condition}", x - 0.7, status), Node(skill, x + 0.7, acts))
    )


TURRET = Node("force_success", 1.3, SUCCEEDS, (branch(1.3, "visible", "aim", FAILS),))
TRACKS = (
    branch(3.9, "health < 50", "take_cover", FAILS),
    branch(6.9, "distance < 15", "retreat", SUCCEEDS),
    Node("wander", 8.6, UNREACHED),
)
ROOT = Node("reactive_sequence", 3.9, SUCCEEDS, (TURRET, Node("reactive_fallback", 6.5, SUCCEEDS, TRACKS)))


def show(axes: Axes, node: Node, y: float) -> None:
    reached = node.status != UNREACHED
    box = {"boxstyle": "round,pad=0.4", "fc": node.status if reached else "white", "ec": node.status}
    axes.text(
        node.x, y, node.words, color="white" if reached else INK, ha="center", va="center", size=12, bbox=box
    )
    for child in node.children:
        colour, width = (FAINT, 1) if child.status == UNREACHED else (INK, 2.5)
        axes.plot([node.x, child.x], [y, y - 1], color=colour, lw=width)
        show(axes, child, y - 1)


def main() -> None:
    with picture("tree") as figure:
        axes = figure.subplots()
        axes.set(xlim=(0, 9.2), ylim=(-0.4, 3.4))
        axes.set_axis_off()
        show(axes, ROOT, 3)
        for words, colour in (("succeeds", SUCCEEDS), ("fails", FAILS), ("not reached", "white")):
            axes.plot([], [], "s", ms=13, mfc=colour, mec=FAINT, label=words)
        axes.legend(loc="upper right", frameon=False)


if __name__ == "__main__":
    main()
