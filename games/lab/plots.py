"""Draws plots for reports, as PNG. Unless a function says otherwise, its values are shares from 0 to 1."""

import io
import itertools
import math
from collections.abc import Collection, Mapping, Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")  # Okabe and Ito's
PANELS_ACROSS = 3
WALL_COLOUR, BEYOND_COLOUR = "#69748a", "#1c2230"

Curve = Sequence[tuple[float, float]]
Cell = tuple[int, int]


def curves(groups: Mapping[str, Sequence[Curve]], x_label: str, y_label: str) -> bytes:
    """Draws a line for each seed, in its group's colour."""
    figure, [axes] = _panels(1, 4)
    for colour, (name, seeds) in zip(COLOURS, groups.items(), strict=False):
        for i, curve in enumerate(seeds):
            axes.plot(*zip(*curve, strict=True), ".-", color=colour, alpha=0.75, label=None if i else name)
    axes.set(xlabel=x_label, ylabel=y_label, ylim=(-0.02, 1.02))
    axes.legend(frameon=False)
    _tidy(axes)
    return _png(figure)


def learning_curves(lines: Mapping[str, Curve]) -> bytes:
    """Draws a small plot, with a line for each figure that was measured during training."""
    figure = Figure((5.2, 2.7), layout="constrained")
    axes = figure.add_subplot()
    for colour, (name, points) in zip(COLOURS, lines.items(), strict=False):
        axes.plot(*zip(*points, strict=True), ".-", color=colour, ms=3, label=name.replace("$", r"\$"))
    axes.set(xlabel="steps of training", xlim=0, ylim=(-0.02, 1.02))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    figure.legend(frameon=False, fontsize="small", ncols=2, loc="outside upper center")
    _tidy(axes)
    return _png(figure)


def dots(panels: Mapping[str, Mapping[str, Sequence[float]]], y_label: str) -> bytes:
    """Each panel has a dot for each seed of each case, and a dash at the mean."""
    figure, grid = _panels(len(panels), 2.8)
    for axes, (title, cases) in zip(grid, panels.items(), strict=True):
        for x, values in enumerate(cases.values()):
            axes.plot([x] * len(values), values, "o", color=COLOURS[0], alpha=0.5)
            axes.plot(x, np.mean(values), "_", color=COLOURS[4], markersize=22, markeredgewidth=2)
        axes.set_xticks(range(len(cases)), list(cases))
        axes.set(title=title, xlim=(-0.5, len(cases) - 0.5))
        _tidy(axes)
    figure.supylabel(y_label, fontsize="medium")
    return _png(figure)


def intervals(panels: Mapping[str, Mapping[str, tuple[float, float, float]]], y_label: str) -> bytes:
    """Each panel has a bar for each case, which is given as (value, low, high)."""
    figure = Figure((8.5, 3.8), layout="constrained")
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, cases) in zip(grid, panels.items(), strict=True):
        value, low, high = np.array(list(cases.values())).T
        axes.bar(list(cases), value, color=COLOURS[5], yerr=np.abs([value - low, high - value]), capsize=4)
        axes.set(title=title)
        axes.tick_params(axis="x", labelsize="small")
        _tidy(axes)
    figure.supylabel(y_label, fontsize="medium")
    return _png(figure)


def dendrogram(branches: Sequence[tuple[Curve, int | None]], names: Sequence[str]) -> bytes:
    """Each branch has the colour of its cluster, or none above the cut."""
    figure, [axes] = _panels(1, 4)
    for points, group in branches:
        colour = WALL_COLOUR if group is None else COLOURS[group % len(COLOURS)]
        axes.plot(*zip(*points, strict=True), color=colour)
    for group, name in enumerate(names):
        axes.plot([], [], color=COLOURS[group % len(COLOURS)], label=name.replace("$", r"\$"))
    axes.set(xticks=[], xlabel="groups of similar games", ylabel="distance, against the last merge's", ylim=0)
    figure.legend(frameon=False, loc="outside right upper")
    _tidy(axes)
    return _png(figure)


def densities(panels: Mapping[tuple[str, str], Curve]) -> bytes:
    """Each panel is named by its two axes, and shows how many of its points fall in each cell."""
    figure, grid = _panels(len(panels), 2.8)
    for axes, ((x_label, y_label), points) in zip(grid, panels.items(), strict=True):
        axes.hexbin(*np.array(points).T, gridsize=18, mincnt=1, cmap="viridis", linewidths=0.2)
        axes.set(xlabel=x_label, ylabel=y_label)
        axes.spines[["top", "right"]].set_visible(False)
    return _png(figure)


def heat_map(
    visits: Mapping[Cell, int], floor: Collection[Cell], walls: Collection[Cell], hexagonal: bool
) -> bytes:
    """Cells are squares (column, line) or hexes (q, r). Those of the `floor` without visits are dark."""
    cells = [*sorted(floor), *walls]
    across, down = np.array(cells, float).T
    # Points are complex numbers here, since then a cell's corners are roots of unity.
    if hexagonal:
        centres, corners = math.sqrt(3) * (across + down / 2) + 1.5j * down, 1j ** (1 + np.arange(6) * 2 / 3)
    else:
        centres, corners = across + 1j * down, (0.5 + 0.5j) * 1j ** np.arange(4)
    outlines = centres[:, None] + corners
    counts = np.array([visits.get(cell, 0) for cell in cells[: len(floor)]])
    heat = np.sqrt(counts / max(counts.max(), 1))  # or the starting places would outshine all else
    colours = [*colormaps["inferno"](0.04 + 0.92 * heat), *[WALL_COLOUR] * len(walls)]

    width, height = np.ptp(outlines.real), np.ptp(outlines.imag)
    inches = 4 / max(width, height)
    background = colormaps["inferno"](0.04) if walls else BEYOND_COLOUR
    figure = Figure((width * inches, height * inches), facecolor=background)
    axes = figure.add_axes((0, 0, 1, 1) if walls else (0.04, 0.04, 0.92, 0.92))
    polygons = list(np.stack([outlines.real, outlines.imag], axis=-1))
    axes.add_collection(PolyCollection(polygons, facecolors=colours, linewidths=0, antialiaseds=False))
    axes.set(xlim=(outlines.real.min(), outlines.real.max()), ylim=(outlines.imag.max(), outlines.imag.min()))
    axes.set_axis_off()
    return _png(figure)


def stacks(panels: Mapping[str, Mapping[str, Mapping[str, float]]], y_label: str) -> bytes:
    """Each panel has a stacked bar for each case, and a legend of its own."""
    figure, grid = _panels(len(panels), 3.3)
    for axes, (title, cases) in zip(grid, panels.items(), strict=True):
        below = np.zeros(len(cases))
        for colour, part in zip(itertools.cycle(COLOURS), next(iter(cases.values())), strict=False):
            shares = [case[part] for case in cases.values()]
            axes.bar(list(cases), shares, bottom=below, color=colour, label=part)
            below += shares
        axes.set(title=title, ylim=(0, 1))
        axes.legend(frameon=False, fontsize="small", ncols=2, loc="upper center", bbox_to_anchor=(0.5, -0.12))
        _tidy(axes)
    figure.supylabel(y_label, fontsize="medium")
    return _png(figure)


def ranges(groups: Mapping[str, Mapping[str, Sequence[float | None]]], y_label: str, is_share: bool) -> bytes:
    """Draws a dot with an error bar for each `groups[group][case]`, which is (value, low, high)."""
    figure, [axes] = _panels(1, 3.2)
    for place, (colour, (group, cases)) in enumerate(zip(COLOURS, groups.items(), strict=False)):
        value, low, high = np.array(list(cases.values()), float).T
        x = np.arange(len(cases)) + 0.15 * (place - (len(groups) - 1) / 2)
        axes.errorbar(x, value, np.abs([value - low, high - value]), fmt="o", color=colour, label=group)
        axes.set_xticks(range(len(cases)), list(cases))
    axes.set(ylabel=y_label, ylim=(-0.04, 1.04) if is_share else (min(axes.get_ylim()[0], 0), None))
    _tidy(axes)
    if not is_share:
        axes.yaxis.set_major_formatter("{x:g}")
    figure.legend(loc="outside upper center", ncols=len(groups), frameon=False)
    return _png(figure)


def lines(
    groups: Mapping[str, Sequence[Sequence[float]]], x_label: str, y_label: str, margin: float = 0
) -> bytes:
    """Draws a line for each group; the values need not be shares. The first has a band of `margin` on each side."""
    figure, [axes] = _panels(1, 3.6)
    band = f"± {margin:g}"
    for colour, (name, points) in zip(COLOURS, groups.items(), strict=False):
        x, y = np.array(points).T
        axes.plot(x, y, "o-", color=colour, label=name)
        if margin and colour == COLOURS[0]:
            axes.fill_between(x, y - margin, y + margin, color=colour, alpha=0.12, lw=0, label=band)
    axes.set(xlabel=x_label, ylabel=y_label, ylim=(0, 1.08 * axes.get_ylim()[1]))
    axes.legend(frameon=False)
    _tidy(axes)
    axes.yaxis.set_major_formatter("{x:g}")
    return _png(figure)


def band(
    points: Sequence[Sequence[float]], x_label: str, y_label: str, is_share: bool, marks: Mapping[str, float]
) -> bytes:
    """Draws a line through points (x, y). With (x, y, low, high) it has a band. Each mark is an upright line."""
    figure, [axes] = _panels(1, 3.6)
    x, y, *interval = np.array(points).T
    axes.plot(x, y, "o-", color=COLOURS[0], markersize=4)
    if interval:
        axes.fill_between(
            x, interval[0], interval[1], color=COLOURS[0], alpha=0.15, lw=0, label="95% interval"
        )
    for colour, (name, place) in zip(COLOURS[1:], marks.items(), strict=False):
        axes.axvline(place, color=colour, linestyle="--", label=name)
    axes.set_xlabel(x_label, parse_math=False)
    axes.set(ylabel=y_label, ylim=(0, None) if is_share else (None, None))
    if interval or marks:
        axes.legend(frameon=False)
    _tidy(axes)
    if not is_share:
        axes.yaxis.set_major_formatter("{x:g}")
    return _png(figure)


def _panels(count: int, row_height: float) -> tuple[Figure, list[Axes]]:
    rows, columns = math.ceil(count / PANELS_ACROSS), min(count, PANELS_ACROSS)
    figure = Figure((8.5, row_height * rows), layout="constrained")
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def _tidy(axes: Axes) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)


def _png(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="png", dpi=110)
    return data.getvalue()
