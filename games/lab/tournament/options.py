"""A tournament's options, and the standings and progress that it reports."""

import functools
import itertools
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ai.arrays import Json
from ai.messages import N_
from games.engine.files import folders
from games.engine.game import Game
from games.engine.setup import BrainFile

DEFAULT_ROUNDS = 100
MOST_DIFFERENCES_SHOWN = 15  # all those among six entrants
LEFT_OUT = N_("left out")

Interval: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Tournament:
    game: Game
    entrants: tuple[str, ...]  # brains' names or paths, and folders of submissions
    folder: Path  # for the results and the report
    rounds: int | None = None  # for each pairing, over all the maps; None is 100, or as before if resumed
    seed: int | None = None  # None is a fresh one, or as before if resumed
    maps: tuple[str, ...] = ()  # without any, the game's default map
    rules: str | None = None  # a preset's name, or a file of overrides
    jobs: int = 1
    cluster: str | None = None  # a Dask scheduler's address, in place of `jobs`
    resume: bool = False  # go on from the results in the folder
    force: bool = False  # replace them
    against: tuple[str, ...] = ()  # with these rivals, each entrant plays only them
    ready: Mapping[str, BrainFile] = field(
        default_factory=dict, hash=False
    )  # brains that are in no file, by name
    with_report: bool = True  # without it, only the results are stored


@dataclass(frozen=True)
class Standing:
    """One entrant's results. The 95% intervals are None until everyone has played enough seeds."""

    name: str  # no two entrants have the same one
    kind: str
    rounds: int
    wins: int
    draws: int
    faults: int  # rounds in which it raised, hung or returned nonsense
    score: float  # the mean for a round
    rating: float  # on the Elo scale; the mean of all entrants is 1500
    score_interval: Interval | None = None
    rating_interval: Interval | None = None
    level_with: tuple[str, ...] = ()  # the entrants whose difference from this one could be chance
    withdrawn: bool = False  # it hung, crashed or never finished a round, so its rounds count for nobody
    stats: dict[str, float | None] = field(default_factory=dict)

    def to_json(self) -> Json:
        """Gives the same keys as `match` does, and those that a tournament adds."""
        from games.engine.session.results import brain_row  # it is slow to import

        return brain_row(self.name, self.score, self.wins, self.rounds, self.faults, self.stats) | {
            "rounds": self.rounds,
            "draws": self.draws,
            "rating": self.rating,
            "rating_ci95": self.rating_interval,
            "score_ci95": self.score_interval,
            "level_with": self.level_with,
            "withdrawn": self.withdrawn,
        }


class Problem(NamedTuple):
    """A student's work that could not enter, or an entrant's fault."""

    name: str
    consequence: str  # such as "left out", "withdrawn" or "forfeited 3 rounds"
    cause: str


class Duel(NamedTuple):
    """How one entrant has done against another. If they are not rivals, a round is a seed that both played."""

    share: float  # of the points
    rounds: int
    decisive: bool  # more lopsided than chance would explain


class PairDifference(NamedTuple):
    """How much more one entrant scored than another, on the same seeds and against the same rivals."""

    first: str  # the better placed
    second: str
    difference: float
    ci95: Interval | None
    p: float  # after Holm's correction for the number of pairs
    rounds_to_settle: int | None  # if it could be chance; None also if the two scored the same

    @property
    def is_real(self) -> bool:
        from games.lab.intervals import SIGNIFICANCE  # scipy is slow to import

        return self.p < SIGNIFICANCE

    @property
    def p_text(self) -> str:
        return "<0.001" if self.p < 0.001 else f"{self.p:.3f}"

    @property
    def conclusion(self) -> str:
        """Answers in a few words whether the difference is more than chance."""
        if self.is_real:
            return "yes"
        if self.rounds_to_settle:
            return f"unclear; try {self.rounds_to_settle:,} rounds"
        return "unclear" if self.difference else "they scored the same"


@dataclass(frozen=True)
class Standings:
    game: str
    seed: int
    rounds: int  # for each pairing, or for each entrant if it has no rival
    rivals: bool  # the entrants play each other; if so they are ranked by rating, and otherwise by score
    rows: tuple[Standing, ...]  # the best first, the withdrawn last
    problems: tuple[Problem, ...]
    verdict: str = ""  # the result in a sentence or two, at the end
    digest: str = ""  # of every round that counts, at the end
    duels: dict[tuple[str, str], Duel] = field(default_factory=dict)  # by both names, for those that have met
    students: int = 0  # in the folders and zips that were named
    against: tuple[str, ...] = ()  # the names of the rivals that every entrant played
    shares: bool = False  # a score is a share of the points, where a draw is half a win
    differences: tuple[PairDifference, ...] = ()  # for every pair, unless the entrants play each other

    @property
    def main_differences(self) -> list[PairDifference]:
        """All of them, or those between neighbours in the standings if there are many."""
        if len(self.differences) <= MOST_DIFFERENCES_SHOWN:
            return list(self.differences)
        neighbours = set(itertools.pairwise(row.name for row in self.rows))
        return [pair for pair in self.differences if (pair.first, pair.second) in neighbours]

    @property
    def left_out(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.consequence == LEFT_OUT]

    def places(self, names: Collection[str]) -> str:
        """Writes the places of those entrants briefly, such as "2, 4–7"."""
        wanted = set(names)
        places = {place for place, row in enumerate(self.rows, start=1) if row.name in wanted}
        starts = sorted(place for place in places if place - 1 not in places)
        ends = sorted(place for place in places if place + 1 not in places)
        return ", ".join(f"{a}–{b}" if b > a else str(a) for a, b in zip(starts, ends, strict=True))

    def to_json(self) -> Json:
        """Makes the document that `tournament --json` prints."""
        return {
            "game": self.game,
            "seed": self.seed,
            "rounds": self.rounds,
            "against": list(self.against),
            "digest": self.digest,
            "verdict": self.verdict,
            "students": self.students,
            "brains": [row.to_json() for row in self.rows],
            "differences": [pair._asdict() for pair in self.differences],
            "problems": [problem._asdict() for problem in self.problems],
        }


@dataclass(frozen=True)
class Progress:
    doing: str
    done: int  # rounds
    total: int
    work_out: Callable[[], Standings] = field(repr=False, compare=False)
    report: Path | None = None  # the HTML page, once it is written

    @functools.cached_property
    def standings(self) -> Standings:
        """The standings so far. They are worked out only if they are asked for."""
        return self.work_out()


def tournaments_folder() -> Path:
    """Each tournament has a folder of its own in this one."""
    return folders.home() / "tournaments"


def new_folder(game: Game) -> Path:
    return folders.new_folder(tournaments_folder().name, game.name)
