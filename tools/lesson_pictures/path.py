"""Two routes through one yard, and the tiles that Dijkstra's search and A* explore in another."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap

from ai.arrays import Ints
from tools.lesson_pictures.canvas import BLUE, FAINT, INK, ORANGE, RED, WASH, picture

YARD = "....... ##.###. ##..##. ###.##. ###..#. ####.#. ####..."
STEP, TURN = 0.25, 2.0
FREE, WALL, EXPLORED = range(3)


def show(axes: Axes, tiles: Ints, start: tuple[int, int], goal: tuple[int, int], title: str) -> None:
    """The points are (column, row)."""
    colours = ListedColormap([WASH, FAINT, ORANGE])
    axes.pcolormesh(*map(range, tiles.shape[::-1]), tiles, cmap=colours, vmin=0, vmax=2, ec="white", lw=0.5)
    axes.plot(*start, ">", *goal, "X", color=INK, markersize=11)
    axes.set(aspect="equal", title=title)
    axes.invert_yaxis()
    axes.set_axis_off()


def main() -> None:
    with picture("path") as figure:
        axes = figure.subplot_mosaic("yd;ya", width_ratios=(1.15, 1))
        walls = np.array([[tile == "#" for tile in row] for row in YARD.split()], np.int64)
        axes["y"].plot(
            [1, 3, 3, 4, 4, 5, 5], [1.1, 1.1, 3, 3, 5, 5, 7], color=RED, lw=4, label="shortest:\n12.5 s"
        )
        axes["y"].plot([1, 7, 7, 5], [0.9, 0.9, 7, 7], color=BLUE, lw=4, label="quickest:\n7.5 s")
        show(axes["y"], np.pad(walls, 1, constant_values=WALL), (1, 1), (5, 7), "")
        axes["y"].legend(loc="lower left", framealpha=1, handlelength=1, labelspacing=1)

        # On open ground, a tile ahead needs no turn, one to the side needs one, and one behind needs two.
        down, across = np.indices((9, 22)) - np.array([4, 2])[:, None, None]
        seconds = STEP * (abs(down) + abs(across)) + TURN * np.where(across < 0, 2, down != 0)
        guess = STEP * (abs(down - 1) + abs(across - 17))
        for name, rank, title in (("d", seconds, "Dijkstra's search"), ("a", seconds + guess, "A*")):
            explored = rank <= seconds[5, 19]
            axes[name].plot([2, 19, 19], [4, 4, 5], color=BLUE, lw=3)
            show(axes[name], EXPLORED * explored, (2, 4), (19, 5), f"{title} explores {explored.sum()} tiles")


if __name__ == "__main__":
    main()
