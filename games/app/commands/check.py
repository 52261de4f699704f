"""`check`"""

from pathlib import Path
from typing import Annotated

import typer

from games.app.commands import console
from games.app.commands.console import AsJson
from games.engine.errors import InputError


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Brains, maps, rules or replays.")],
    game_name: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="For files that do not name their game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Validate files. With no game in the file or given here, only a brain's structure is checked."""
    from games.app.catalogue import GAMES, load_game
    from games.engine.checking import check_file

    game = load_game(game_name) if game_name else None
    reports: list[dict[str, object]] = []
    for path in files:
        try:
            kind, its_game = check_file(path, game, list(GAMES), load_game)
        except InputError as error:
            console.complain(str(error))
            reports.append({"file": str(path), "ok": False, "error": str(error)})
            continue
        reports.append({"file": str(path), "ok": True, "kind": kind, "game": its_game})
        if not as_json:
            print(
                f"{path}: ok ({kind} for {its_game})" if its_game else f"{path}: ok ({kind}, structure only)"
            )
    all_ok = all(report["ok"] for report in reports)
    if as_json:
        console.print_json({"ok": all_ok, "files": reports})
    if not all_ok:
        raise typer.Exit(console.BAD_INPUT)
