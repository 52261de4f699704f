"""The `diagnose` command."""

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.app.catalogue import load_game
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
    from games.lab.diagnosis import Diagnosis

WIDTH = 110  # the longest line that is printed


def diagnose(
    game_name: GameName,
    brain: Annotated[str, typer.Argument(metavar="BRAIN", help="Its name or path. It is never changed.")],
    against: Against = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", help="How long to take. Default: 27, and up to 120 where rounds are slow."),
    ] = None,
    rounds: BudgetRounds = None,
    seed: Seed = None,
    map_name: MapName = None,
    rules: RulesName = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: a new one under diagnoses/ in your folder.")
    ] = None,
    jobs: AllJobs = None,
    cluster: Cluster = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find out why a brain loses, by trying small changes to it and by watching it play."""
    from games.engine.files import folders
    from games.lab import diagnosis
    from games.lab.experiment import Options, prepare

    game, jobs = load_game(game_name), console.job_count(jobs, cluster)
    options = Options(
        game, brain, tuple(against or ()), seed, map_name, rules, seconds, rounds, jobs, cluster
    )
    prepare(options)  # this reads every input, so that no output can replace one
    folder = out or folders.new_folder("diagnoses", game.name)
    claim_folder(folder, force)

    with console.progress_reporter() as tell:
        found = diagnosis.diagnose(options, tell)
    console.warn_of_untrained([found.brain.name, *found.rivals])
    if not as_json:
        _print(found)  # first, so that a full disk does not lose it
    page = write_report(found, folder)
    if as_json:
        console.print_json({"report": str(page)} | found.to_json(folder))
    else:
        print(f"\nThe report: {page}")
        if found.replays:
            print(f"Each finding has a replay beside it, such as {folder / min(found.replays)}")
    if found.stopped:
        raise typer.Exit(console.INTERRUPTED)


def claim_folder(folder: Path, force: bool) -> None:
    """Refuses a folder in which the report would overwrite something."""
    from games.lab.diagnosis import REPORT_FILES

    for path in [*(folder / name for name in REPORT_FILES), *_replays_in(folder)]:
        console.claim(path, force)


def write_report(found: "Diagnosis", folder: Path) -> Path:
    """It removes an earlier diagnosis's other replays, which would seem to belong to this one."""
    page = found.report().write(folder)
    for path in _replays_in(folder):
        if path.name not in found.replays:
            path.unlink(missing_ok=True)
    return page


def _replays_in(folder: Path) -> list[Path]:
    return [
        path for path in sorted(folder.glob("finding-*.replay")) if path.stem[len("finding-") :].isdigit()
    ]


def _print(found: "Diagnosis") -> None:
    from games.lab.text import one_line

    def say(text: str, label: str = "") -> None:
        width = max(min(shutil.get_terminal_size((WIDTH, 0)).columns, WIDTH), 40)
        print(textwrap.fill(one_line(text), width, initial_indent=label, subsequent_indent=" " * len(label)))

    say(f"{found.title}: {found.rounds:,} rounds with seed {found.seed}. {found.standing}")
    say(found.verdict)
    gains = sum(finding.gain is not None for finding in found.findings)
    for number, finding in enumerate(found.findings):
        if number == gains:
            print("\nAlso seen, with no gain proved:")
        elif number == 0:
            print()
        say(finding.text, f"{number + 1:>2}. ")
