"""Tournaments: which brain is better, by how much, and could that be chance?

    tournament = Tournament(Tanks(), ("fsm", "bt", "class/"), folder=Path("results"), rounds=100, seed=1)
    for progress in run(tournament):
        print(progress.doing, progress.done, progress.total, progress.standings.rows[0].name)
    print(progress.report)

Importing this package is quick: the work's own modules are imported when it starts.
"""

from collections.abc import Generator
from pathlib import Path

from games.lab.tournament.options import Problem, Progress, Standing, Standings, Tournament, new_folder

__all__ = ["Problem", "Progress", "Standing", "Standings", "Tournament", "new_folder", "read", "run"]


def run(tournament: Tournament) -> Generator[Progress, None, None]:
    """Plays the tournament and writes its report. The last progress has the final standings and the report.

    Bad input raises InputError at the first step, before anything is written. Closing the generator
    stops the work, and the same tournament with `resume=True` takes it up again. With more than one
    job a step takes under a second, except the first and the last; with one, the step does the work.
    """
    from games.lab.tournament import running

    return running.run(tournament)


def read(folder: Path) -> Progress:
    """How the tournament in a folder stands, finished or not. It is refused while one is running there."""
    from games.lab.tournament import running

    return running.read(folder)
