"""The command line: which commands there are, and how each way of ending becomes an exit status."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer
from typer.core import TyperGroup

import games
from games.app.commands import (
    adjust,
    authoring,
    check,
    compare,
    exercise,
    listing,
    maps,
    match,
    persona,
    play,
    replay,
    study,
    tournament,
    train,
)
from games.app.commands.console import BAD_INPUT, INTERRUPTED, complain, example
from games.engine.errors import InputError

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


def _needs_command(context: typer.Context) -> None:
    if context.invoked_subcommand is None and isinstance(context.command, TyperGroup):
        raise InputError(f"`{context.info_name}` needs a command: {', '.join(context.command.commands)}")


app.command("list", epilog=example("list tanks"))(listing.list_contents)
app.command(epilog=example("play tanks human bt --map maze"))(play.play)
app.command(epilog=example("compare tanks fsm bt neural --against classic"))(compare.compare)
app.command(epilog=example("match tanks fsm bt --rounds 1000 --seed 1"))(match.match)
app.command(epilog=example("tournament tanks fsm bt submissions --map depot --map maze --out results"))(
    tournament.tournament
)
app.add_typer(replay.app, name="replay", callback=_needs_command, invoke_without_command=True)
app.command(epilog=example("new tanks fsm my_tank.yaml"))(authoring.new)
app.command(epilog=example("export tanks bt for_groot.xml"))(authoring.export)
app.command(epilog=example("schema tanks --out schemas"))(authoring.schema)
app.command(epilog=example("check my_tank.yaml"))(check.check)
app.command(epilog=example("train tanks --imitate classic --seconds 30 --out my_clone"))(train.train)
app.command(epilog=example("exercise machine --new mine.yaml", "exercise machine mine.yaml"))(
    exercise.exercise
)
app.command(epilog=example("adjust formation --map office --out brisk.yaml"))(adjust.adjust)
app.command(epilog=example("study imitation --quick"))(study.study)
app.add_typer(maps.app, name="maps", callback=_needs_command, invoke_without_command=True)
app.add_typer(persona.app, name="persona", callback=_needs_command, invoke_without_command=True)


def run(arguments: Sequence[str]) -> int:
    # Matrices here are small: more threads only slow them, and can change a result's last bits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting would land in the JSON
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # an old Windows console has no ° or ×
    try:
        status = app(list(arguments), prog_name="mindfield", standalone_mode=False)
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        complain(" ".join(error.format_message().split()))
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    return status or 0
