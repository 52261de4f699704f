"""The `check` command."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from games.app.catalogue import GAMES, load_game
from games.engine.errors import InputError
from games.engine.system.privacy import without_home
from games.lab import console
from games.lab.console import AsJson

if TYPE_CHECKING:
    from games.engine.authoring.checking import Checked
    from games.lab.submissions import SentFile


class _Row(NamedTuple):
    file: str
    checked: "Checked | None"
    error: str | None = None
    student: str | None = None  # if a platform, a folder or a zip names one


def check(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Brains, maps, rules, bindings, replays or exercises; or folders or zips."
        ),
    ],
    game_name: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="For files that do not name their game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Validate files, and warn of likely mistakes. With no game, only a brain's structure is checked."""
    from games.engine.authoring.checking import check_file
    from games.lab.submissions import distinct, found

    game = load_game(game_name) if game_name else None
    rows: list[_Row] = []
    taken: set[str] = set()
    for name in distinct(map(str, files)):
        for row in _rows(Path(name), lambda path: check_file(path, game, list(GAMES), load_game), taken):
            _print_row(row, as_json)
            rows.append(row)
    all_ok, students = all(row.checked for row in rows), len(taken)
    if as_json:
        console.print_json({"ok": all_ok, "students": students, "files": list(map(_as_json, rows))})
    elif students:
        print(found(students))
    if not all_ok:
        raise typer.Exit(console.BAD_INPUT)


def _rows(path: Path, check_file: Callable[[Path], "Checked"], taken: set[str]) -> Iterator[_Row]:
    """Checks a file. In a folder or a zip it checks each file that is meant for us, and one at least per student."""
    from games.lab.submissions import holds_submissions, submissions
    from games.lab.submissions.kinds import EXERCISE, guess_kind

    try:
        if guess_kind(definition := path / "exercise.yaml" if os.path.isdir(path) else path) == EXERCISE:
            yield _Row(str(path), _check_exercise(definition.parent))
            return
        if not holds_submissions(path):
            yield _Row(str(path), check_file(path))
            return
        with submissions(path, taken) as students:
            if not students:
                raise InputError(f"{path}: there is nothing to check in it")
            for student in students:
                whose = student.name if student.is_named else None
                for each in student.attempts(lambda file: check_file(file.path), other_kinds=()):
                    file, checked = each.file, each.result
                    name = without_home(str(path.joinpath(*file.parts)))
                    if checked:
                        warnings = [
                            _with_path(file.with_own_names(text), file, name) for text in checked.warnings
                        ]
                        yield _Row(name, replace(checked, warnings=warnings), None, whose)
                    else:
                        yield _Row(name, None, _with_path(each.problem, file, name), whose)
    except InputError as error:
        yield _Row(str(path), None, str(error))


def _check_exercise(folder: Path) -> "Checked":
    from games.engine.authoring.checking import Checked
    from games.lab.exercises.definition import read_exercise
    from games.lab.exercises.folder import check_exercise
    from games.lab.submissions.kinds import EXERCISE

    exercise = read_exercise(folder)
    return Checked(EXERCISE, exercise.game, check_exercise(load_game(exercise.game), exercise))


def _with_path(message: str, file: "SentFile", name: str) -> str:
    """Begins the message with the file's whole path, which says whose it is and which an editor can open."""
    if message.startswith(f"{file.own_name}:"):
        return name + message.removeprefix(file.own_name)
    return f"{name}: {message}"


def _print_row(row: _Row, as_json: bool) -> None:
    if row.checked is None:
        console.complain(row.error or "")
        return
    for warning in row.checked.warnings:
        console.warn(warning)
    if not as_json:
        scope = f" for {row.checked.game}" if row.checked.game else ", structure only"
        print(f"{row.file}: ok ({row.checked.kind}{scope})")


def _as_json(row: _Row) -> dict[str, object]:
    checked = row.checked
    return {
        "file": row.file,
        "student": row.student,
        "ok": checked is not None,
        "kind": checked and checked.kind,
        "game": checked and checked.game,
        "warnings": list(checked.warnings) if checked else [],
        "error": row.error,
    }
