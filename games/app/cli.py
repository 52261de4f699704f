"""The command line: which commands there are, and how each way of ending becomes an exit status."""

import glob
import importlib.util
import os
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from typing import Annotated

import typer

import games
from games.app.catalogue import CARDS
from games.app.commands import (
    authoring,
    check,
    compare,
    diagnose,
    distill,
    exercise,
    listing,
    match,
    play,
    replay,
    study,
    tournament,
    train,
    tune,
)
from games.engine.errors import InputError
from games.engine.files import inputs
from games.lab.console import BAD_INPUT, INTERRUPTED, complain, example, needs_command

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True, epilog=example("match tanks fsm bt neural --rounds 1000"))
def launcher(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Games for learning game AI. With no command, the launcher opens."""
    if version:
        print(f"mindfield {games.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from games.app.screens import open_launcher

        open_launcher()


app.command("list", epilog=example("list tanks"))(listing.list_contents)
app.command(epilog=example("play tanks human bt --map maze"))(play.play)
app.command(epilog=example("compare tanks fsm bt neural --against classic"))(compare.compare)
app.command(epilog=example("match tanks fsm bt --rounds 1000 --seed 1"))(match.match)
app.command(
    epilog=example(
        "tournament tanks fsm bt submissions --map depot --map maze --out results",
        "tournament tanks fsm neural --against bt",
    )
)(tournament.tournament)
app.command(epilog=example("diagnose tanks mine.yaml --against bt"))(diagnose.diagnose)
app.command(epilog=example("tune tanks mine.yaml --against bt --seconds 60 --out better.yaml"))(tune.tune)
app.command(epilog=example("distill tanks neural --leaves 40 --against bt --out tree.yaml"))(distill.distill)
app.add_typer(replay.app, name="replay", callback=needs_command, invoke_without_command=True)
app.command(epilog=example("new tanks fsm my_tank.yaml"))(authoring.new)
app.command(epilog=example("export tanks bt for_groot.xml"))(authoring.export)
app.command(epilog=example("schema tanks --out schemas"))(authoring.schema)
app.command(epilog=example("check my_tank.yaml"))(check.check)
app.command(epilog=example("train tanks --imitate classic --seconds 30 --out my_clone"))(train.train)
app.command(epilog=example("exercise machine --new mine.yaml", "exercise machine mine.yaml"))(
    exercise.exercise
)
app.command(epilog=example("study imitation --quick"))(study.study)
for game in CARDS:  # a game's own commands are in its `commands` package, if it has one
    if importlib.util.find_spec(f"games.{game}.commands"):
        app.add_typer(importlib.import_module(f"games.{game}.commands").app)


def run(arguments: Sequence[str]) -> int:
    # Matrices here are small: more threads only slow them, and can change a result's last bits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting would land in the JSON
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # an old Windows console has no ° or ×
    try:
        with inputs.noting():
            status = app(_expanded(arguments), prog_name="mindfield", standalone_mode=False)
        print(end="", flush=True)  # a full disk shows here, and not as Python ends
    except InputError as error:
        complain(str(error))
    except typer.TyperException as error:
        complain(" ".join(error.format_message().split()))
    except OSError as error:  # from a library, or from printing
        complain(f"{error.filename or 'the system refused'}: {(error.strerror or str(error)).lower()}")
    except (MemoryError, BrokenExecutor):
        complain("there is not enough memory, or a worker process was killed; try fewer --jobs")
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    else:
        return status or 0
    return BAD_INPUT


def _expanded(arguments: Sequence[str]) -> list[str]:
    """Windows' shells leave `*.yaml` to the program."""
    if sys.platform != "win32":
        return list(arguments)
    return [path for each in arguments for path in ("*" in each and sorted(glob.glob(each))) or [each]]  # noqa: PTH207
