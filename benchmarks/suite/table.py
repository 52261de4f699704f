"""A row of the benchmark, and how its readings become a line of Markdown."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from benchmarks.suite.processes import FailedError, Reading

Side: TypeAlias = Callable[[Path, int], Reading]  # takes a scratch folder, and the run's number from 1

FLAT = 1.1  # memory is flat if ten times the work needs no more than this times as much


@dataclass(frozen=True)
class Row:
    """Its *figure* is the median of `ours`; or, with something `beside` it, the ratio of their medians."""

    name: str
    work: str
    unit: str
    ours: Side
    beside: tuple[str, Side] | None = None
    at_least: float | None = None
    at_most: float | None = None
    sooner: bool = False  # the ratio is theirs over ours
    flat_memory: bool = False
    runs: int = 3
    needs: str | None = None  # a peer's package
    warm_up: Callable[[Path], None] | None = None  # compiles the kernels that it uses

    def measure(self, folder: Path, runs: int) -> list[list[Reading]]:
        """Each side's readings. The sides take turns, so that a slow spell of the machine falls on both."""
        sides = [self.ours, self.beside[1]] if self.beside else [self.ours]
        turns = [[side(folder, run) for side in sides] for run in range(1, runs + 1)]
        if any(len({reading.answer for reading in turn}) > 1 for turn in turns):
            raise FailedError("the two sides came to different answers")
        return [list(readings) for readings in zip(*turns, strict=True)]

    def cells(self, sides: Sequence[Sequence[Reading]]) -> list[str]:
        medians = [statistics.median(reading.value for reading in side) for side in sides]
        peaks = [max(reading.megabytes for reading in side) for side in sides]
        cells, figure, unit = [self.work, self._spread(sides[0])], medians[0], f" {self.unit}"
        if self.beside:
            figure, unit = medians[1] / medians[0] if self.sooner else medians[0] / medians[1], "×"
            cells += [self.beside[0], self._spread(sides[1]), f"{rounded(figure)}×"]
        if self.at_least is not None:
            reach, met = f"≥ {self.at_least:g}{unit}", figure >= self.at_least
        elif self.at_most is not None:
            reach, met = f"≤ {self.at_most:g}{unit}", figure <= self.at_most
        else:
            reach, met = "", True
        if self.flat_memory:
            reach, met = f"{reach}, memory flat", met and peaks[0] <= FLAT * peaks[1]
        cells += [reach if met else f"{reach}: **missed**"] if reach else []
        return [*cells, ", ".join(f"{peak:,.0f}" for peak in peaks)]

    def _spread(self, readings: Sequence[Reading]) -> str:
        """The median, the range, and the note of the middle run."""
        ordered = sorted(readings)
        text = f"{rounded(statistics.median(each.value for each in ordered))} {self.unit}"
        if len(ordered) > 1:
            text += f" ({rounded(ordered[0].value)} to {rounded(ordered[-1].value)})"
        note = ordered[len(ordered) // 2].note
        return f"{text}; {note}" if note else text

    @property
    def columns(self) -> list[str]:
        comparison = ["Beside", "Its result", "Ratio"] if self.beside else []
        target = [] if self.at_least is None and self.at_most is None else ["Target"]
        return ["Work", "Result", *comparison, *target, "Peak MB"]


def rounded(number: float) -> str:
    """To three figures; to two decimals if it is below 1."""
    if not math.isfinite(number):
        return "∞" if number > 0 else "?"
    short = float(f"{number:.3g}")
    if abs(short) >= 1e6:
        return f"{short / 1e6:g}M"
    return f"{short:,.{2 if abs(short) < 10 else 1 if abs(short) < 100 else 0}f}"


def line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def head(columns: Sequence[str]) -> str:
    return f"{line(columns)}\n|{'---|' * len(columns)}"
