"""Tournaments: which brain is better, by how much, and could that be chance?

    tournament = Tournament(Tanks(), ("fsm", "bt", "class/"), folder=Path("results"), rounds=100, seed=1)
    for progress in run(tournament):
        print(progress.doing, progress.done, progress.total, progress.standings.rows[0].name)
    print(progress.report)

Importing this package is quick: the modules that do the work are imported only when it starts.
"""

from collections.abc import Generator
from pathlib import Path

from games.lab.tournament.options import Problem, Progress, Standing, Standings, Tournament, new_folder

__all__ = ["Problem", "Progress", "Standing", "Standings", "Tournament", "new_folder", "read", "run"]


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
    from games.lab.tournament import running

    return running.read(folder)
