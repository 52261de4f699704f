"""The `tournament` command."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.lab import console
from games.lab.console import AllJobs, AsJson, Cluster, Force, GameName, RulesName, Seed

if TYPE_CHECKING:
    from games.lab.tournament import Standings


def tournament(
    game_name: GameName,
    entrants: Annotated[
        list[str],
        typer.Argument(
            metavar="BRAIN|FOLDER...", help="Brains' names or paths, and folders or zips of submissions."
        ),
    ],
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RIVAL", help="Each plays only this rival, on the same seeds. Repeat it for several."
        ),
    ] = None,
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
    jobs: AllJobs = None,
    cluster: Cluster = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Go on from the results in --out, or else from the game's latest."),
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play every brain against every other, or against named rivals; rate them, and write a report."""
    from games.lab.tournament import Tournament, new_folder, run

    game = load_game(game_name)
    asked = Tournament(
        game=game,
        entrants=tuple(entrants),
        folder=out or (_latest_folder(game.name) if resume else new_folder(game)),
        rounds=rounds,
        seed=seed,
        maps=tuple(maps or ()),
        rules=rules,
        jobs=console.job_count(jobs, cluster),
        cluster=cluster,
        resume=resume,
        force=force,
        against=tuple(against or ()),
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
        console.print_json(standings.to_json() | {"report": str(progress.report)})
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


def _print_standings(standings: "Standings") -> None:
    from games.lab.submissions import found

    rows, scores = [], ".1%" if standings.shares else ".2f"
    for place, row in enumerate(standings.rows, start=1):
        interval, how = (row.rating_interval, ".0f") if standings.rivals else (row.score_interval, scores)
        figures = [
            f"{row.rating:.0f}" if standings.rivals else f"{row.score:{scores}}",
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
    against = f" against {', '.join(standings.against)}" if standings.against else ""
    console.print_table(f"{standings.game} tournament{against}, seed {standings.seed}", columns, rows)
    if standings.differences:
        _print_differences(standings)
    if standings.students:
        print(found(standings.students))
    print(standings.verdict)


def _print_differences(standings: "Standings") -> None:
    def lead(value: float) -> str:
        return f"{100 * value:+z.1f}" if standings.shares else f"{value:+z.2f}"

    rows = [
        [
            *(pair.first, pair.second, lead(pair.difference)),
            " to ".join(map(lead, pair.ci95)) if pair.ci95 else "–",
            *(pair.p_text, pair.conclusion),
        ]
        for pair in standings.main_differences
    ]
    title = "Differences" if len(rows) == len(standings.differences) else "Differences between neighbours"
    title += f" on the same seeds, in {'percentage points' if standings.shares else 'score'}"
    console.print_table(
        title, ["first", "second", "difference", "95% interval", "p (Holm)", "more than chance?"], rows
    )
