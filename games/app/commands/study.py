"""The `study` command."""

from pathlib import Path
from typing import Annotated

import typer

from ai.messages import N_
from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.files import folders
from games.lab import console
from games.lab.console import AsJson, Force, Jobs
from games.studies import STUDIES, TRAINING


def study(
    name: Annotated[str, typer.Argument(metavar="|".join(STUDIES), help=" ".join(STUDIES.values()))],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: studies/NAME in your folder.")
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="A small version, too short to conclude from.")
    ] = False,
    jobs: Jobs = 2,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Run one of the built-in experiments, and write its tables and plots."""
    from games.engine.system import extras

    if (name := name.lower()) not in STUDIES:
        raise InputError(unknown(N_("study"), name, STUDIES))
    if name in TRAINING:
        extras.require("train")
    from games.lab.report import PAGE
    from games.studies.context import run_study

    folder = out or folders.home() / "studies" / name
    console.claim(folder / PAGE, force)
    with console.progress_reporter() as tell:
        report = run_study(name, quick, jobs, tell)
    page = report.write(folder)
    if as_json:
        console.print_json({"study": name, "report": str(page), "tables": report.tables()})
        return
    console.print_report(report)
    print(f"The report, with its plots: {page}")
