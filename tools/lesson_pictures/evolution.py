"""How one child is made: selection, crossover and mutation."""

from matplotlib.axes import Axes

from tools.lesson_pictures.canvas import BLUE, FAINT, GREEN, INK, ORANGE, picture
from tools.lesson_pictures.graphs import box, sheet


def genome(axes: Axes, x: float, y: float, genes: list[float], colours: list[str], note: str) -> None:
    for place, (gene, colour) in enumerate(zip(genes, colours, strict=True)):
        box(axes, x + 4.3 * place, y, f"{gene:g}", colour, FAINT if colour == FAINT else INK)
    axes.text(x + 6.4, y - 4.2, note, ha="center", size=12)


def main() -> None:
    with picture("evolution") as figure:
        axes = sheet(figure)
        for x, title in ((11.4, "1. Selection"), (44.4, "2. Crossover"), (77.4, "3. Mutation")):
            axes.text(x, 40, title, ha="center", weight="bold")
        genome(axes, 5, 35.5, [9, 1, 1, 4], [FAINT] * 4, "fitness 2")
        genome(axes, 5, 27, [3, 8, 2, 5], [BLUE] * 4, "fitness 7: the mother")
        genome(axes, 5, 14, [4, 0, 7, 6], [ORANGE] * 4, "fitness 5: the father")
        genome(axes, 5, 5.5, [1, 2, 9, 0], [FAINT] * 4, "fitness 4")
        genome(axes, 38, 20.5, [3, 0, 2, 6], [BLUE, ORANGE, BLUE, ORANGE], "a mixture")
        genome(axes, 71, 20.5, [3, 0, 2, 6.4], [BLUE, ORANGE, BLUE, GREEN], "the child")
        for start, end in (((21, 27), (35, 21.5)), ((21, 14), (35, 19.5)), ((54, 20.5), (68, 20.5))):
            axes.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": INK, "linewidth": 2})


if __name__ == "__main__":
    main()
