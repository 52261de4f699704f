"""The figures in a result of tuning, each with its 95% interval."""

import math
from typing import NamedTuple

from ai.arrays import Floats, Json
from games.engine.game import Game
from games.engine.session.results import wilson
from games.lab.experiment import Results
from games.lab.intervals import Difference, mean_of, paired_difference


class Performance(NamedTuple):
    """The `merit` is the win rate where seats are rivals, and else the score. The interval is the merit's."""

    score: float
    win_rate: float
    merit: float
    low: float
    high: float
    faults: int

    def to_json(self) -> Json:
        figures = {"score": round(self.score, 4), "win_rate": round(self.win_rate, 4)}
        return figures | {"ci95": [round(self.low, 4), round(self.high, 4)], "faults": self.faults}


class Check(NamedTuple):
    """Before and after, on the same rounds of a seed that the search never played."""

    before: Performance
    after: Performance
    gain: Difference
    seed: int
    rounds: int

    @classmethod
    def of(cls, results: Results, seed: int, game: Game) -> "Check":
        before, after = (
            Performance(float(scores.mean()), float(wins.mean()), *estimate(merits, game), int(faults.sum()))
            for scores, wins, merits, faults in zip(
                results.scores, results.wins, results.merits, results.faults, strict=True
            )
        )
        gain = paired_difference(results.merits[1], results.merits[0], are_shares=game.rivals)
        return cls(before, after, gain, seed, results.merits.shape[1])


class Change(NamedTuple):
    name: str  # a parameter's, or where the number stands in a condition
    line: int
    old: float
    new: float
    low: float
    high: float


class SweepPoint(NamedTuple):
    value: float
    merit: float
    low: float
    high: float


def estimate(merits: Floats, game: Game) -> tuple[float, float, float]:
    """Returns the mean with its 95% interval. A single score has none, and stands for both ends."""
    if game.rivals:
        return float(merits.mean()), *wilson(round(merits.sum()), len(merits))
    mean, low, high = mean_of(merits)
    mean = math.nan if mean is None else mean
    return mean, mean if low is None else low, mean if high is None else high
