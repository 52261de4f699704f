"""Plots for reports, as PNG. What they plot are shares, from 0 to 1, over several seeds."""

import io
import math
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")  # Okabe and Ito's
PANELS_ACROSS = 3

Curve = Sequence[tuple[float, float]]


def curves(groups: Mapping[str, Sequence[Curve]], across: str, up: str) -> bytes:
    """A line for each seed, in its group's colour."""
    figure = Figure((8.5, 4), layout="constrained")
    axes = figure.subplots()
    for colour, (name, seeds) in zip(COLOURS, groups.items(), strict=False):
        for i, curve in enumerate(seeds):
            axes.plot(*zip(*curve, strict=True), ".-", color=colour, alpha=0.75, label=None if i else name)
    axes.set(xlabel=across, ylabel=up, ylim=(-0.02, 1.02))
    axes.legend(frameon=False)
    _tidy(axes)
    return _png(figure)


def dots(panels: Mapping[str, Mapping[str, Sequence[float]]], up: str) -> bytes:
    """In each panel, a dot for each seed of each case, and a dash at the mean."""
    across = min(len(panels), PANELS_ACROSS)
    figure = Figure((8.5, 2.8 * math.ceil(len(panels) / across)), layout="constrained")
    for place, (title, cases) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(math.ceil(len(panels) / across), across, place)
        for x, values in enumerate(cases.values()):
            axes.plot([x] * len(values), values, "o", color=COLOURS[0], alpha=0.5)
            axes.plot(x, np.mean(values), "_", color=COLOURS[4], markersize=22, markeredgewidth=2)
        axes.set_xticks(range(len(cases)), list(cases))
        axes.set(title=title, xlim=(-0.5, len(cases) - 0.5))
        _tidy(axes)
    figure.supylabel(up, fontsize="medium")
    return _png(figure)


def _tidy(axes: Axes) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)


def _png(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="png", dpi=110)
    return data.getvalue()
