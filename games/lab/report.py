"""A report: one self-contained HTML page, with each table beside it as CSV and each plot as PNG."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from ai.arrays import Json
from games.engine.folders import write_atomically
from games.lab.spreadsheet import csv_text

PAGE = "report.html"


@dataclass(frozen=True)
class Section:
    name: str  # of its files
    title: str
    text: str
    columns: Mapping[str, str]  # each heading, and the format of its cells
    rows: Sequence[Sequence[object]]
    plot: bytes = b""  # a PNG

    def cells(self) -> list[list[str]]:
        formats = self.columns.values()
        return [
            ["" if cell is None else format(cell, how) for cell, how in zip(row, formats, strict=True)]
            for row in self.rows
        ]


@dataclass(frozen=True)
class Report:
    title: str
    text: str
    command: str  # that makes it again
    sections: list[Section] = field(default_factory=list)

    def write(self, folder: Path) -> Path:
        for section in self.sections:
            write_atomically(
                folder / f"{section.name}.csv", csv_text([section.columns, *section.rows]).encode()
            )
            if section.plot:
                write_atomically(folder / f"{section.name}.png", section.plot)
        templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
        templates.filters["base64"] = lambda data: base64.b64encode(data).decode()
        write_atomically(folder / PAGE, templates.get_template(PAGE).render(report=self).encode())
        return folder / PAGE

    def tables(self) -> Json:
        return {
            section.name: [dict(zip(section.columns, row, strict=True)) for row in section.rows]
            for section in self.sections
        }
