"""A finding, and the rows of the tables that go with the findings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ai.arrays import Json
from games.lab.intervals import Estimate

Cell = tuple[int, int]


@dataclass(frozen=True)
class Finding:
    """One that has a `gain` was proved by experiment. Any other is an observation."""

    text: str
    line: int | None = None
    gain: float | None = None  # in win rate from 0 to 1, or in score where the seats are not rivals
    gain_ci95: tuple[float, float] | None = None
    replay: str | None = None  # a file's name, in the report's folder

    def to_json(self, folder: Path | None = None) -> Json:
        return {
            "text": self.text,
            "line": self.line,
            "gain": None if self.gain is None else round(self.gain, 4),
            "gain_ci95": self.gain_ci95 and [round(bound, 4) for bound in self.gain_ci95],
            "replay": self.replay and str(folder / self.replay if folder else self.replay),
        }


class Tried(NamedTuple):
    line: int | None
    change: str
    rounds: int
    gain: Estimate  # it is from the fresh rounds if there were any, and else from the screening
    verdict: str


class Contrast(NamedTuple):
    """A measure in the good rounds, and in the bad ones."""

    name: str
    good: Estimate
    bad: Estimate


class PartUse(NamedTuple):
    name: str
    line: int | None
    good: Estimate  # its share of the decisions in the good rounds
    bad: Estimate
    damage: float | None  # its share of all the damage


class Places(NamedTuple):
    visits: Mapping[str, Mapping[Cell, int]]  # for each heat map, by its title
    walls: Sequence[Cell]
    hexagonal: bool
