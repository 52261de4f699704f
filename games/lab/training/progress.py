"""Writes and reads progress.csv, which has a row of figures for each batch. It may be read while it grows."""

import csv
from pathlib import Path

from ai.arrays import Json
from games.engine.files import folders
from games.lab.spreadsheet import csv_text

FILE = "progress.csv"
COLUMNS = (
    *("steps", "seconds", "progress", "opponent", "win_rate", "reward", "round_length"),
    *("imitation", "loss", "entropy", "curiosity"),
)


def read_rows(folder: Path) -> list[Json]:
    """Each row has only the columns that its batch filled. A half-written last row is left out."""
    try:
        rows = csv.DictReader(_lines(folder))
        return [{key: _value(key, cell) for key, cell in row.items() if cell} for row in rows]
    except (ValueError, TypeError, csv.Error):
        return []


def columns_for(row: Json) -> tuple[str, ...]:
    """A method's own figures come after those that every run has."""
    return tuple(dict.fromkeys([*COLUMNS, *row]))


def begin(folder: Path, steps: int, columns: tuple[str, ...] = COLUMNS) -> None:
    """Keeps the rows up to `steps`, from which the run goes on."""
    # The lines are not parsed, so that a user's edits to them are kept.
    lines = _lines(folder)
    kept = [
        line for line in lines[1:] if not (count := line.partition(",")[0]).isdigit() or int(count) <= steps
    ]
    text = "".join([*(lines[:1] or [",".join(columns) + "\n"]), *kept])
    folders.write_atomically(folder / FILE, text.encode())


def add_row(folder: Path, row: Json, columns: tuple[str, ...] = COLUMNS) -> None:
    path = folder / FILE
    with folders.os_errors_as_input(path), path.open("a", encoding="utf-8", newline="") as file:
        file.write(csv_text([[row.get(column) for column in columns]]))


def _lines(folder: Path) -> list[str]:
    try:
        text = (folder / FILE).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return []
    return text[: text.rfind("\n") + 1].splitlines(keepends=True)


def _value(key: str, cell: str) -> str | float:
    return cell.removeprefix("'") if key == "opponent" else int(cell) if key == "steps" else float(cell)
