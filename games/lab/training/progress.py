"""A run's figures, a row for each batch: progress.csv, which may be read while it grows."""

import csv
import io
from pathlib import Path

from ai.arrays import Json
from games.engine import folders
from games.lab.spreadsheet import csv_text

FILE = "progress.csv"
COLUMNS = (
    *("steps", "seconds", "progress", "opponent", "win_rate", "reward", "round_length"),
    *("imitation", "loss", "entropy", "curiosity"),
)


def read_rows(folder: Path) -> list[Json]:
    """Each has the columns that its batch filled. A last row that is only half written is left out."""
    try:
        text = (folder / FILE).read_text(encoding="utf-8")
        rows = csv.DictReader(io.StringIO(text[: text.rfind("\n") + 1]))
        return [{key: _value(key, cell) for key, cell in row.items() if cell} for row in rows]
    except (OSError, ValueError, TypeError, csv.Error):
        return []


def begin(folder: Path, steps: int) -> None:
    """Keeps the rows up to `steps`, from which the run goes on."""
    kept = [row for row in read_rows(folder) if row.get("steps", 0) <= steps]
    text = ",".join(COLUMNS) + "\n" + "".join(map(_line, kept))
    folders.write_atomically(folder / FILE, text.encode())


def add_row(folder: Path, row: Json) -> None:
    try:
        with (folder / FILE).open("a", encoding="utf-8", newline="") as file:
            file.write(_line(row))
    except OSError as error:
        raise folders.file_error(folder / FILE, error) from None


def _value(key: str, cell: str) -> str | float:
    return cell.removeprefix("'") if key == "opponent" else int(cell) if key == "steps" else float(cell)


def _line(row: Json) -> str:
    return csv_text([[row.get(column) for column in COLUMNS]])
