"""A tournament's options, and the standings and progress that it reports."""

import functools
import itertools
import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ai.messages import N_
from games.engine.files import folders
from games.engine.game import Game

DEFAULT_ROUNDS = 100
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


@dataclass(frozen=True)
class Standings:
    game: str
    seed: int
    rounds: int  # for each pairing of rivals, or else for each entrant
    rivals: bool  # if so they are ranked by rating, and otherwise by score
    rows: tuple[Standing, ...]  # the best first, the withdrawn last
    problems: tuple[Problem, ...]
    verdict: str = ""  # the result in a sentence or two, at the end
    digest: str = ""  # of every round that counts, at the end
    duels: dict[tuple[str, str], Duel] = field(default_factory=dict)  # by both names, for those that have met
    students: int = 0  # in the folders and zips that were named

    @property
    def left_out(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.consequence == LEFT_OUT]

    def places(self, names: Collection[str]) -> str:
        """Writes the places of those entrants briefly, such as "2, 4–7"."""
        places = [place for place, row in enumerate(self.rows, start=1) if row.name in names]
        starts = [place for place in places if place - 1 not in places]
        ends = [place for place in places if place + 1 not in places]
        return ", ".join(f"{a}–{b}" if b > a else str(a) for a, b in zip(starts, ends, strict=True))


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
    stem = f"{game.name}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (tournaments_folder() / f"{stem}{f'-{count}' if count else ''}" for count in itertools.count())
    return next(path for path in paths if not os.path.exists(path))
