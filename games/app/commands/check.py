"""`check`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from games.app.commands import console
from games.app.commands.console import AsJson
from games.engine.errors import InputError


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Brains, maps, rules, bindings or replays.")
    ],
    game_name: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="For files that do not name their game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Validate files, and warn of likely mistakes. With no game, only a brain's structure is checked."""
    from games.app.catalogue import GAMES, load_game
    from games.engine.checking import check_file

    game = load_game(game_name) if game_name else None
    reports: list[dict[str, object]] = []
    for path in files:
        try:
            checked = check_file(path, game, list(GAMES), load_game)
        except InputError as error:
            console.complain(str(error))
            reports.append({"file": str(path), "ok": False, "error": str(error)})
            continue
        for warning in checked.warnings:
            console.complain(f"warning: {warning}")
        reports.append({"file": str(path), "ok": True} | asdict(checked))
        if not as_json:
            scope = f" for {checked.game}" if checked.game else ", structure only"
            print(f"{path}: ok ({checked.kind}{scope})")
    all_ok = all(report["ok"] for report in reports)
    if as_json:
        console.print_json({"ok": all_ok, "files": reports})
    if not all_ok:
        raise typer.Exit(console.BAD_INPUT)
