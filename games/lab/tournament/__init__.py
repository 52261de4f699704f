"""Tournaments: which brain is better, by how much, and could that be chance?

    tournament = Tournament(Tanks(), ("fsm", "bt", "class/"), folder=Path("results"), rounds=100, seed=1)
    for progress in run(tournament):
        print(progress.doing, progress.done, progress.total, progress.standings.rows[0].name)
    print(progress.report)

Importing this package is quick: the modules that do the work are imported only when it starts.
"""

from collections.abc import Generator
from pathlib import Path

from games.engine.game import Game
from games.engine.setup import Setup
from games.lab.tournament.options import (
    PairDifference,
    Problem,
    Progress,
    Standing,
    Standings,
    Tournament,
    new_folder,
)

__all__ = [
    "PairDifference",
    "Problem",
    "Progress",
    "Standing",
    "Standings",
    "Tournament",
    "new_folder",
    "read",
    "recall",
    "round_between",
    "run",
]


def run(tournament: Tournament) -> Generator[Progress, None, None]:
    """Plays the tournament and writes its report. The last progress has the final standings and the report.

    Bad input raises an InputError at the first step, before anything is written. Closing the generator stops
    the work, and `resume=True` continues it later. With one job, each step plays a batch of rounds. With
    more, each step but the first and the last takes under a second.
    """
    from games.lab.tournament import running

    return running.run(tournament)


def read(folder: Path) -> Progress:
    """Reads the tournament in a folder, finished or not. It is refused while one is running there."""
    from games.lab.tournament import stored

    return stored.read(folder)


def recall(game: Game, folder: Path) -> Tournament:
    """Gives the tournament in a folder as it was asked for. One that version 1.0.0 stored has no entrants."""
    from games.lab.tournament import stored

    return stored.recall(game, folder)


def round_between(tournament: Tournament, name: str, other: str) -> Setup:
    """Gives a match whose first round is one that two entrants played: a typical one with their usual result.

    If they never met, it is the round of `name` that shows their difference best. Swapping the names then gives
    the same round for `other`. The brains are read from their files, and it is an InputError if one has changed.
    """
    from games.lab.tournament import stored

    return stored.round_between(tournament, name, other)
