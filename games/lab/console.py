"""What all commands share: their common options, and how they print."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from games.engine.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress

    from games.lab.report import Report

DIFFERENT, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit statuses
MOST_JOBS_UNASKED = 8  # each takes about 250 MB

BrainNames = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[BRAIN]...", help="Each is a NAME, builtin:NAME, user:NAME or a path. a+b is a team."
    ),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game, as `list` names them.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document instead of text.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite an output that exists.")]
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes; results stay the same.")]
Seed = Annotated[int | None, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Without it, a fresh one.")]
MapName = Annotated[str | None, typer.Option("--map", metavar="MAP", help="A map's name or path.")]
Against = Annotated[
    list[str] | None,
    typer.Option("--against", metavar="RIVAL", help="Repeat it to share the rounds among several rivals."),
]
AllJobs = Annotated[
    int | None,
    typer.Option("--jobs", min=1, max=256, metavar="N", help="Processes. Default: one a core, up to 8."),
]
BudgetRounds = Annotated[
    int | None,
    typer.Option(
        "--rounds", metavar="N", help="Rounds in all, in place of --seconds. The result then repeats."
    ),
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, in place of --jobs.")]
RulesName = Annotated[
    str | None, typer.Option("--rules", metavar="FILE", help="A preset's name, or a file of overrides.")
]


def needs_command(context: typer.Context) -> None:
    """The callback of a group of commands."""
    if context.invoked_subcommand is None and isinstance(context.command, TyperGroup):
        raise InputError(f"`{context.info_name}` needs a command: {', '.join(context.command.commands)}")


def job_count(jobs: int | None, cluster: str | None = None) -> int:
    if jobs and cluster is not None:
        raise InputError("--jobs counts processes on this machine, and --cluster uses others: choose one")
    return jobs or min(os.cpu_count() or 1, MOST_JOBS_UNASKED)


def example(*commands: str) -> str:
    """Formats examples for the end of a command's help."""
    return "\n\n".join(f"Example: mindfield {command}" for command in commands)


def complain(message: str) -> None:
    """Prints an error on one line. It may quote anyone's file, so characters that a terminal obeys are replaced."""
    line = " ".join(message.splitlines()).expandtabs(1)
    print("mindfield:", "".join(each if each.isprintable() else "?" for each in line), file=sys.stderr)


def warn(message: str) -> None:
    complain(f"warning: {message}")


def warn_of_untrained(names: Iterable[str]) -> None:
    from games.engine.brains.networks import UNTRAINED

    for name in names:
        if UNTRAINED in name:
            warn(f"{name} acts at random: it is a spec, and your folder has no run trained from it")


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Cells are plain text: a name with [brackets] is not markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, title=Text(title, "bold"), title_justify="left", show_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console()
    Console(width=console.width if console.is_terminal else 160).print(table, "")


def print_report(report: "Report") -> None:
    for section in report.sections:
        print_table(section.title, list(section.columns), section.cells())


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """The bar is shown on standard error, and only on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeRemainingColumn

    from games.engine.python import debugging

    console = Console(stderr=True)
    description = TextColumn("{task.description}", markup=False)
    columns = (SpinnerColumn(), description, BarColumn(), TimeRemainingColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, debugging.on_start(progress.stop):  # or the bar would write over a debugger's prompt
        yield progress


@contextmanager
def progress_reporter() -> Iterator[Callable[[str, int, int], None]]:
    """Shows a progress bar, and gives a function `(doing, done, total)` that updates it."""
    with progress_bar() as progress:
        task = progress.add_task("Starting", total=None)
        yield lambda doing, done, total: progress.update(task, description=doing, completed=done, total=total)


def claim(path: Path, force: bool) -> None:
    """Refuses an output that would overwrite something, before any work is done.

    Read the inputs first, since not even `force` lets an output replace one of them.
    """
    from games.engine.files.folders import check_output

    check_output(path)
    if os.path.exists(path) and not force:
        raise InputError(f"{path} exists; use --force to overwrite it")
