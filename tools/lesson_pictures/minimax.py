"""A game tree of two levels, with the replies that alpha-beta prunes."""

from tools.lesson_pictures.canvas import BLUE, FAINT, INK, ORANGE, RED, picture
from tools.lesson_pictures.graphs import arrow, box, sheet

MOVES = {"a": ("4", [4, 9, 6]), "b": ("2 or less", [2, 7, 5]), "c": ("1", [11, 8, 1])}


def main() -> None:
    with picture("minimax") as figure:
        axes = sheet(figure)
        start = box(axes, 54, 38, "4", BLUE)
        for x, (move, (worth, leaves)) in zip((30, 54, 78), MOVES.items(), strict=True):
            reply = box(axes, x, 22, worth, ORANGE)
            arrow(axes, start, reply, move, BLUE if move == "a" else FAINT)
            for place, value in enumerate(leaves):
                pruned = move == "b" and place > 0
                leaf = box(axes, x + 7.5 * (place - 1), 7, str(value), ink=FAINT if pruned else INK)
                colour = RED if pruned else ORANGE if value == min(leaves) else FAINT
                arrow(axes, reply, leaf, colour=colour, style=":" if pruned else "-")
        axes.text(57.7, 1, "pruned", color=RED, ha="center")
        axes.text(0, 38, "You take\nthe highest", color=BLUE, va="center")
        axes.text(0, 22, "The rival takes\nthe lowest", va="center")
        axes.text(0, 7, "value()", va="center")


if __name__ == "__main__":
    main()
