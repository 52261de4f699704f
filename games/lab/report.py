"""A report: one self-contained HTML page, with each table beside it as CSV and each plot as PNG."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2
from jinja2.filters import do_mark_safe

from ai.arrays import Json
from games.engine.files.folders import write_atomically
from games.engine.system.privacy import without_home
from games.lab.intervals import Estimate
from games.lab.spreadsheet import csv_bytes

PAGE = "report.html"


@dataclass(frozen=True)
class Section:
    name: str  # its CSV and PNG files are named after it
    title: str
    text: str
    columns: Mapping[str, str]  # each heading, and the format of its cells
    rows: Sequence[Sequence[object]]  # a cell that is an Estimate is shown with its interval
    plot: bytes = b""  # a PNG

    def cells(self) -> list[list[str]]:
        rows = self.cells_and_intervals()
        return [[f"{text} ({interval})" if interval else text for text, interval in row] for row in rows]

    def cells_and_intervals(self) -> list[list[tuple[str, str]]]:
        formats = self.columns.values()
        return [[_written(cell, how) for cell, how in zip(row, formats, strict=True)] for row in self.rows]

    def plain(self) -> list[list[object]]:
        """Gives the headings and then the rows. The ends of each interval get two columns after all the others."""
        names = list(self.columns)
        ranged = [n for n in range(len(names)) if self.rows and isinstance(self.rows[0][n], Estimate)]
        plain: list[list[object]] = [
            [*names, *(f"{names[n]}_{end}" for n in ranged for end in ("low", "high"))]
        ]
        for row in self.rows:
            cells = [*row]
            for n in ranged:
                cells[n], *ends = cell if isinstance(cell := row[n], Estimate) else (cell, None, None)
                cells += ends
            plain.append(cells)
        return plain

    def fills(self) -> list[tuple[float, ...]]:
        """Gives each number as a share of the largest in its column, for the bar that is drawn behind it."""
        columns = []
        for column in zip(*self.rows, strict=True):
            values = (cell.value if isinstance(cell, Estimate) else cell for cell in column)
            sizes = [max(value, 0) if isinstance(value, int | float) else 0 for value in values]
            columns.append([size / (max(sizes) or 1) for size in sizes])
        return list(zip(*columns, strict=True))

    def leading_words(self) -> int:
        """How many of the first columns hold text, which lines up on the left."""
        first = self.rows[0] if self.rows else ()
        return next((n for n, cell in enumerate(first) if not isinstance(cell, str)), len(first))


@dataclass(frozen=True)
class Report:
    title: str
    text: str
    command: str  # it makes the same report again
    sections: list[Section] = field(default_factory=list)
    template: str = PAGE  # another template may extend this one, to lay the sections out in its own way
    extras: Json = field(default_factory=dict)  # further values for that template
    files: Mapping[str, bytes] = field(default_factory=dict)  # others to write beside it, by name

    def section(self, name: str) -> Section:
        return next(section for section in self.sections if section.name == name)

    def write(self, folder: Path) -> Path:
        for section in self.sections:
            write_atomically(folder / f"{section.name}.csv", csv_bytes(section.plain()))
            if section.plot:
                write_atomically(folder / f"{section.name}.png", section.plot)
        for name, contents in self.files.items():
            write_atomically(folder / name, contents)
        loader = jinja2.FileSystemLoader(Path(__file__).parent)
        templates = jinja2.Environment(
            loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, finalize=_private
        )
        templates.filters["base64"] = lambda data: do_mark_safe(base64.b64encode(data).decode())
        page = templates.get_template(self.template).render(self.extras, report=self)
        write_atomically(folder / PAGE, page.encode(errors="replace"))  # a file's name need not be Unicode
        return folder / PAGE

    def tables(self) -> Json:
        tables = {}
        for section in self.sections:
            headings, *rows = section.plain()
            tables[section.name] = [dict(zip(headings, row, strict=True)) for row in rows]
        return tables


def _written(cell: object, how: str) -> tuple[str, str]:
    value, low, high = cell if isinstance(cell, Estimate) else (cell, None, None)
    return "" if value is None else format(value, how), "" if low is None else f"{low:{how}} to {high:{how}}"


def _private(value: object) -> object:
    """Hides the user's home folder in a value. HTML from a macro, or a picture, stays as it is."""
    return value if hasattr(value, "__html__") else without_home(str(value))
