"""The commands `new`, `export` and `schema`."""

from pathlib import Path
from typing import Annotated

import typer

from games.app.catalogue import GAMES, load_game
from games.engine.command_lines import command_line
from games.engine.errors import InputError
from games.engine.files import folders
from games.lab import console
from games.lab.console import AsJson, Force, GameName


def new(
    game_name: GameName,
    kind: Annotated[
        str, typer.Argument(metavar="fsm|bt|goals|utility|goap|search|python|neural|qtable|evolution")
    ],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Without an ending, it gets .yaml or .py.")],
    imitate: Annotated[
        str | None,
        typer.Option(metavar="BRAIN", help="For `neural`: take the inputs and outputs from this brain."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a commented, working brain to start from."""
    from games.engine import names
    from games.engine.authoring import starters
    from games.engine.brains import networks
    from games.engine.brains.registry import kind_of
    from games.engine.game import require_training
    from games.lab.training.plan import load_teacher

    game, kind = load_game(game_name), kind.lower()
    is_trained = starters.is_for_training(kind)
    if is_trained:
        require_training(game)
    console.claim(file, force=True)
    path = file if file.suffix else file.with_suffix(starters.suffix(kind))
    text = None
    if imitate is not None:
        if kind != networks.NEURAL:
            raise InputError(f"--imitate goes with `neural`, not with {kind!r}")
        teacher = load_teacher(game, imitate)
        if path.stem.lower() == imitate.lower():  # the new network will have that name too
            imitate = names.in_full(game, imitate)
        about = f"What a network needs in order to imitate {teacher.name}."
        text = networks.spec_yaml(game, kind_of(teacher).imitation_spec(game, teacher), about).decode()
    console.claim(path, force)
    starters.write_starter(game, kind, path, force, text)
    if as_json:
        console.print_json({"file": str(path), "game": game.name, "kind": kind})
        return
    is_plain = len(names.meanings(game, str(path))) == 1 and not str(path).startswith("-")
    brain = str(path) if is_plain else folders.as_path(path)
    if is_trained:
        opponent = game.lineups.builtin(game.lineups.first_opponent)
        lesson = ("--imitate", imitate) if imitate else ("--against", opponent)
        print(f"Wrote {path}. Train it so, and from then on this file plays as the trained brain:")
        print(" ", command_line("mindfield", "train", game.name, "--spec", brain, *lesson))
        return
    print(f"Wrote {path}. Watch it think, and save the file to change it as it plays:")
    print(" ", command_line("mindfield", "play", game.name, *game.lineups.preview(brain)))


def export(
    game_name: GameName,
    brain_name: Annotated[str, typer.Argument(metavar="BRAIN", help="A name or a path.")],
    out: Annotated[
        Path, typer.Argument(metavar="OUT", help=".onnx (a network), .xml (a tree, for Groot2) or .yaml.")
    ],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a network as ONNX, a tree as BehaviorTree.CPP 4 XML, or a brain from another tool as YAML."""
    from games.engine.brains import loading
    from games.engine.brains.registry import kind_of

    game = load_game(game_name)
    brain = loading.load_brain(game, brain_name)
    console.claim(out, force)
    if not (exported := kind_of(brain).export(game, brain, out)):
        raise InputError(
            f"{brain.name} is of kind {brain.kind}, and cannot be written as {out.name}: "
            "networks go to .onnx, trees to .xml, and machines, trees and specs to .yaml"
        )
    if exported.warning:
        console.warn(exported.warning)
    folders.write_atomically(out, exported.data)
    if as_json:
        console.print_json({"file": str(out), "game": game.name, "kind": brain.kind})
    else:
        print(f"Wrote {out}")


def schema(
    game_name: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Without it, every game.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: schemas/ in your folder.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a JSON Schema for each kind of YAML file, so that an editor completes and flags as you type."""
    from games.engine.authoring import file_kinds, json_schemas

    games = [load_game(name) for name in ([game_name] if game_name else GAMES)]
    wanted = [(game, kind) for game in games for kind in file_kinds.schemas(game)]
    for game, kind in wanted:
        console.claim(json_schemas.schema_path(game, kind, out), force or out is None)
    paths = [str(json_schemas.write_schema(game, kind, out)) for game, kind in wanted]
    if as_json:
        console.print_json({"files": paths})
    else:
        print(*paths, sep="\n")
