"""The `tune` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.lab import console
from games.lab.console import (
    Against,
    AllJobs,
    AsJson,
    BudgetRounds,
    Cluster,
    Force,
    GameName,
    MapName,
    RulesName,
    Seed,
)

if TYPE_CHECKING:
    from games.engine.setup import BrainFile
    from games.lab.tuning import Tuned

PLOT = ".png"


def tune(
    game_name: GameName,
    brain: Annotated[str, typer.Argument(metavar="BRAIN", help="Its name or path. It is never changed.")],
    against: Against = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The tuned brain, or a sweep's .png. Default: beside the report."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="How long to search. Default: 60.")
    ] = None,
    rounds: BudgetRounds = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="NAME", help="Plot this one parameter's effect.")
    ] = None,
    seed: Seed = None,
    map_name: MapName = None,
    rules: RulesName = None,
    jobs: AllJobs = None,
    cluster: Cluster = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Search for better numbers for a brain, and write a copy that has them."""
    from games.engine.files import folders
    from games.lab import tuning
    from games.lab.experiment import Options, prepare

    game, jobs = load_game(game_name), console.job_count(jobs, cluster)
    options = Options(
        game, brain, tuple(against or ()), seed, map_name, rules, seconds, rounds, jobs, cluster
    )
    original, _ = prepare(options)  # this reads every input, so that `out` cannot replace one
    file, plot = claim_output(out, original, sweep, force)

    with console.progress_reporter() as tell:
        tuned = tuning.tune(options, tell) if sweep is None else tuning.sweep(options, sweep, tell)
    folder = folders.new_folder("tuning", game.name)
    file = file or folder / f"tuned{tuning.file_ending(original)}"
    write_brain(tuned.brain, file)
    report = tuned.report()
    if plot and tuned.sweep:
        folders.write_atomically(plot, report.section("sweep").plot)
    page = None
    try:
        page = report.write(folder)
    except InputError as error:  # the tuned brain is safe, and it is what matters
        console.warn(f"there is no report: {error}")
    if tuned.sweep and page:
        plot = plot or folder / f"sweep{PLOT}"

    if as_json:
        paths = {"file": file, "report": page, "plot": plot if tuned.sweep else None}
        console.print_json({name: path and str(path) for name, path in paths.items()} | tuned.to_json())
    else:
        _print(tuned)
        for name, path in {"Tuned brain": file, "Plot": tuned.sweep and plot, "Report": page}.items():
            if path:
                print(f"{name}: {path}")
    if tuned.stopped:
        raise typer.Exit(console.INTERRUPTED)


def claim_output(
    out: Path | None, brain: "BrainFile", sweep: str | None, force: bool
) -> tuple[Path | None, Path | None]:
    """Checks `out`, and returns the tuned brain's file and the plot's. It is one of the two."""
    from games.engine.brains.registry import kind_of
    from games.engine.files import formats
    from games.lab.tuning import file_ending

    if out:
        console.claim(out, force)
        if sweep and out.suffix.lower() == PLOT:
            return None, out
        if kind_of(brain).is_trained:  # tuning refuses it, with a better reason than the file's name
            return out, None
        if formats.claimed_by(out) is not formats.Format(ending := file_ending(brain)):
            raise InputError(f"{out}: the tuned brain needs a name that ends in {ending}")
    return out, None


def write_brain(brain: "BrainFile", file: Path) -> None:
    """A Python brain looks for its modules and data in its own folder, so this warns if they are not there."""
    from games.engine.files import folders

    folders.write_atomically(file, brain.source)
    if bundle := brain.bundle:
        home = Path(brain.files[0]).parent
        if missing := [
            name for name in bundle.files if name != bundle.main and not (file.parent / name).exists()
        ]:
            names = ", ".join(sorted({name.partition("/")[0] for name in missing}))
            console.warn(f"{file} needs {names} beside it; move it into {home} before you play it")


def _print(tuned: "Tuned") -> None:
    def with_interval(merit: float, low: float, high: float) -> list[str]:
        return [tuned.figure(merit), f"{tuned.figure(low)} to {tuned.figure(high)}"]

    print(f"{tuned.title}: {tuned.rounds:,} rounds with seed {tuned.seed}.\n")
    figures = ["win rate" if tuned.by_wins else "score", "95% interval"]
    if tuned.sweep:
        rows = [[f"{value:g}", *with_interval(*figure)] for value, *figure in tuned.sweep]
        console.print_table(f"How {tuned.swept} matters", [tuned.swept, *figures], rows)
    rows = [[change.name, f"{change.old:g}", f"{change.new:g}"] for change in tuned.changes]
    console.print_table("The numbers", ["number", "before", "after"], rows)
    if check := tuned.check:
        both = {"before": check.before, "after": check.after}
        rows = [[name, *with_interval(each.merit, each.low, each.high)] for name, each in both.items()]
        console.print_table(f"On {check.rounds:,} rounds of seed {check.seed}", ["", *figures], rows)
    print(tuned.verdict)
