"""`mindfield.tournament`: ranks brains, and says which differences could be chance."""

import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from games.engine.errors import InputError
from games.lab import console
from games.lab.tournament import Standings, Tournament, run
from games.lab.tournament.plan import MAX_ROUNDS
from mindfield.brains import BrainLike, BrainNames, listed
from mindfield.calls import (
    Name,
    checked_jobs,
    checked_seed,
    library_call,
    optional,
    path_of,
    spelt,
    whole,
    workers_ignore_main,
)
from mindfield.matches import BrainRow
from mindfield.progress import progress_reporter
from mindfield.records import Record, Table, cell, paragraph, table


class StandingRow(BrainRow):
    rounds: int
    draws: int
    rating: float
    rating_ci95: list[float] | None
    score_ci95: list[float] | None
    level_with: list[str]
    withdrawn: bool


class DifferenceRow(Record):
    first: str
    second: str
    difference: float
    ci95: list[float] | None
    p: float
    rounds_to_settle: int | None


class TournamentResult(Record):
    """It has the keys of `tournament --json`."""

    game: str
    seed: int
    rounds: int
    against: list[str]
    digest: str
    verdict: str
    brains: Table[StandingRow]
    differences: Table[DifferenceRow]
    problems: Table[Record]
    report: str | None

    def __init__(self, standings: Standings, report: Path | None) -> None:
        super().__init__(standings.to_json() | {"report": report and str(report)})
        self._standings = standings

    def __repr__(self) -> str:
        key = "rating" if self._standings.rivals else "score"
        rows = (f"{row.name}: {key} {cell(row[key])} ({cell(row[f'{key}_ci95'])})" for row in self.brains)
        return "\n  ".join([self.verdict, *rows])

    def _repr_html_(self) -> str:
        key = "rating" if self._standings.rivals else "score"
        keys = (key, f"{key}_ci95", "win_rate", "faults", "level_with")
        rows = (
            [row.name, *(cell(row[each], each == "win_rate") or "–" for each in keys)] for row in self.brains
        )
        html = paragraph(self.verdict, bold=True) + table(["brain", *keys], rows)
        if pairs := self._standings.main_differences:
            leads = (
                [
                    each.first,
                    each.second,
                    cell(each.difference),
                    cell(each.ci95),
                    each.p_text,
                    each.conclusion,
                ]
                for each in pairs
            )
            html += table(["first", "second", "difference", "ci95", "p", "more than chance?"], leads)
        return html


def tournament(
    game: str,
    *brains: BrainLike,
    against: BrainLike | Sequence[BrainLike] | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    map: Name | Sequence[Name] | None = None,
    rules: Name | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    out: Name | None = None,
    resume: bool = False,
    force: bool = False,
) -> TournamentResult:
    """Plays every brain against every other, or else `against` the rivals. With `out`, it writes the report there."""
    if resume and out is None:
        raise InputError("resume=True needs out=, the folder of the earlier tournament")
    with library_call(), tempfile.TemporaryDirectory(prefix="mindfield-") as scratch:
        given = BrainNames(game)
        asked = Tournament(
            game=given.game,
            entrants=tuple(name for each in brains for name in given.of_each(each)),
            against=given.of_each(against),
            folder=Path(scratch) if out is None else path_of(out),
            rounds=None if rounds is None else whole("rounds", rounds, 1, MAX_ROUNDS),
            seed=checked_seed(seed),
            maps=tuple(spelt(name) for name in listed(map)),
            rules=optional(rules),
            jobs=checked_jobs(jobs),
            cluster=cluster,
            resume=resume,
            force=force,
            ready=given.ready,
            with_report=out is not None,
        )
        with (
            workers_ignore_main(asked.jobs),
            progress_reporter() as tell,
            closing(run(asked)) as steps,
        ):
            for progress in steps:
                tell(progress.doing, progress.done, progress.total)
    standings = progress.standings
    console.warn_of_untrained(row.name for row in standings.rows)
    for problem in standings.problems:
        console.warn(f"{problem.name}: {problem.consequence}: {problem.cause}")
    return TournamentResult(standings, progress.report)
