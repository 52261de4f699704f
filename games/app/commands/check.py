"""`check`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from games.app.commands import console
from games.app.commands.console import AsJson
from games.engine.errors import InputError


def check(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Brains, maps, rules, bindings or replays; or folders or zips."
        ),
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
    reports = []
    for name, path, problem in _files(files):
        report: dict[str, object] = {
            "file": name,
            "ok": False,
            "kind": None,
            "game": None,
            "warnings": [],
            "error": None,
        }
        try:
            if problem:
                raise InputError(f"{path}: {problem}")
            checked = check_file(path, game, list(GAMES), load_game)
        except InputError as error:
            report["error"] = str(error).replace(str(path), name)
            console.complain(str(report["error"]))
        else:
            warnings = [warning.replace(str(path), name) for warning in checked.warnings]
            report |= {"ok": True, "kind": checked.kind, "game": checked.game, "warnings": warnings}
            for warning in warnings:
                console.warn(warning)
            if not as_json:
                scope = f" for {checked.game}" if checked.game else ", structure only"
                print(f"{name}: ok ({checked.kind}{scope})")
        reports.append(report)
    all_ok = all(report["ok"] for report in reports)
    if as_json:
        console.print_json({"ok": all_ok, "files": reports})
    if not all_ok:
        raise typer.Exit(console.BAD_INPUT)


def _files(paths: list[Path]) -> Iterator[tuple[str, Path, str]]:
    """What to call each, where it is, and why it cannot be had, if so. In a folder, only our endings count."""
    from games.engine import formats
    from games.lab.submissions import EMPTY, holds_submissions, submissions

    for path in paths:
        if not holds_submissions(path):
            yield str(path), path, ""
            continue
        try:
            found = [
                each
                for each in submissions(path)
                if formats.claimed_by(each.path) or each.problem not in ("", EMPTY)
            ]
        except InputError as error:
            yield str(path), path, str(error).removeprefix(f"{path.absolute()}: ")
            continue
        if not found:
            yield str(path), path, "there is nothing to check in it"
        for each in found:
            yield str(path / each.label), each.path, each.problem
