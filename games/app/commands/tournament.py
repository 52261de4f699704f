"""The `tournament` command."""

import os
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.lab import console
from games.lab.console import AsJson, Force, GameName, RulesName, Seed

if TYPE_CHECKING:
    from games.lab.tournament import Standing, Standings

MOST_JOBS_UNASKED = 8  # each takes about 250 MB


def tournament(
    game_name: GameName,
    entrants: Annotated[
        list[str],
        typer.Argument(
            metavar="BRAIN|FOLDER...", help="Brains' names or paths, and folders or zips of submissions."
        ),
    ],
    rounds: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="For each pairing. Default: 100.")
    ] = None,
    seed: Seed = None,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="MAP", help="Repeat it to share the rounds among several maps."),
    ] = None,
    rules: RulesName = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: a new one under tournaments/ in your folder.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=256, metavar="N", help="Processes; results stay the same. Default: one a core."
        ),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, in place of --jobs.")
    ] = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Go on from the results in --out, or else from the game's latest."),
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play every brain against every other, rate them, and write a report."""
    from games.lab.tournament import Tournament, new_folder, run

    game = load_game(game_name)
    if jobs and cluster is not None:
        raise InputError("--jobs counts processes on this machine, and --cluster uses others: choose one")
    asked = Tournament(
        game=game,
        entrants=tuple(entrants),
        folder=out or (_latest_folder(game.name) if resume else new_folder(game)),
        rounds=rounds,
        seed=seed,
        maps=tuple(maps or ()),
        rules=rules,
        jobs=jobs or min(os.cpu_count() or 1, MOST_JOBS_UNASKED),
        cluster=cluster,
        resume=resume,
        force=force,
    )
    with console.progress_reporter() as tell, closing(run(asked)) as steps:
        progress = next(steps)
        try:
            for progress in steps:
                tell(progress.doing, progress.done, progress.total)
        except KeyboardInterrupt:
            console.complain(f"the results so far are kept in {asked.folder}; add --resume to go on")
            raise
    standings = progress.standings
    console.warn_of_untrained(row.name for row in standings.rows)
    for problem in standings.problems:
        console.warn(f"{problem.name}: {problem.consequence}: {problem.cause}")
    if as_json:
        console.print_json(_as_json(standings) | {"report": str(progress.report)})
    else:
        _print_standings(standings)
        print(f"The report: {progress.report}")


def _latest_folder(game: str) -> Path:
    from games.lab.tournament.options import tournaments_folder

    if not (earlier := sorted(tournaments_folder().glob(f"{game}-*"))):
        raise InputError(
            f"there is no {game} tournament to resume in {tournaments_folder()}; name its folder with --out"
        )
    return earlier[-1]


def _as_json(standings: "Standings") -> dict[str, Any]:
    return {
        "game": standings.game,
        "seed": standings.seed,
        "rounds": standings.rounds,
        "digest": standings.digest,
        "verdict": standings.verdict,
        "students": standings.students,
        "brains": [_row(row) for row in standings.rows],
        "problems": [problem._asdict() for problem in standings.problems],
    }


def _row(row: "Standing") -> dict[str, Any]:
    """Gives the same keys as `match` does, and those that a tournament adds."""
    from games.engine.session.results import brain_row

    return brain_row(row.name, row.score, row.wins, row.rounds, row.faults, row.stats) | {
        "rounds": row.rounds,
        "draws": row.draws,
        "rating": row.rating,
        "rating_ci95": row.rating_interval,
        "score_ci95": row.score_interval,
        "level_with": row.level_with,
        "withdrawn": row.withdrawn,
    }


def _print_standings(standings: "Standings") -> None:
    from games.lab.submissions import found

    rows = []
    for place, row in enumerate(standings.rows, start=1):
        interval, how = (row.rating_interval, ".0f") if standings.rivals else (row.score_interval, ".2f")
        figures = [
            f"{row.rating:.0f}" if standings.rivals else f"{row.score:.2f}",
            f"{interval[0]:{how}} to {interval[1]:{how}}" if interval else "–",
            f"{row.score:.1%}" if standings.rivals else f"{row.rating:.0f}",
            f"{row.wins}–{row.draws}–{row.rounds - row.wins - row.draws}",
            str(row.faults),
            standings.places(row.level_with) or "–",
        ]
        rows.append(["", row.name, "withdrawn"] if row.withdrawn else [str(place), row.name, *figures])
    rows += [["", problem.name, problem.consequence] for problem in standings.left_out]
    ranked_by, other = ("rating", "score") if standings.rivals else ("score", "rating")
    columns = ["#", "brain", ranked_by, "95% interval", other, "won–drawn–lost", "faults", "level with"]
    console.print_table(f"{standings.game} tournament, seed {standings.seed}", columns, rows)
    if standings.students:
        print(found(standings.students))
    print(standings.verdict)
