"""A command's JSON as Python objects: dicts whose keys are attributes too, and lists that show as tables."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, Any, TypeVar

ROWS_SHOWN = 30  # of a longer table, a notebook shows only the beginning
SHARES = ("win_rate",)  # the columns that are shown as percentages

Row = TypeVar("Row", bound="Record")


class Record(dict[str, Any]):
    """`record.name` is `record["name"]`. A subclass lists its keys with their types, for editors and mypy."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        super().__init__({key: _converted(value) for key, value in document.items()})

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    if not TYPE_CHECKING:  # or mypy would accept a misspelt name

        def __getattr__(self, name):
            if name not in self:
                raise AttributeError(f"there is no {name!r} here; choose from {', '.join(self)}")
            return self[name]


class Table(list[Row]):
    """A list of rows, which `pandas.DataFrame` takes as it is."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook stores this text beside the HTML, so it is kept as short."""
        printer.pretty(self[:] if len(self) <= ROWS_SHOWN else [*self[:10], ...])

    def _repr_html_(self) -> str:
        rows = self if len(self) <= ROWS_SHOWN else self[:10]
        columns = [key for key, value in (rows[0] if rows else {}).items() if not isinstance(value, dict)]
        cells = ([cell(row.get(key), key in SHARES) for key in columns] for row in rows)
        more = (
            paragraph(f"These are the first {len(rows)} of {len(self):,} rows.") if rows is not self else ""
        )
        return table(columns, cells) + more if rows else paragraph("There are no rows.")


def _converted(value: Any) -> Any:
    if isinstance(value, dict):
        return Record(value)
    if isinstance(value, list | tuple):
        items = [_converted(item) for item in value]
        return Table(items) if items and all(isinstance(item, Record) for item in items) else items
    return str.__str__(value) if isinstance(value, str) else value  # a message becomes plain text


def cell(value: object, is_share: bool = False) -> str:
    """Writes one value. Two numbers are an interval."""
    if isinstance(value, list | tuple):
        is_interval = len(value) == 2 and all(isinstance(each, float) for each in value)
        return (" to " if is_interval else ", ").join(cell(each, is_share) for each in value)
    if isinstance(value, float):
        return f"{value:.1%}" if is_share else f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"
    return "–" if value is None else str(value)


def paragraph(text: str, bold: bool = False) -> str:
    return f"<p><b>{escape(text)}</b></p>" if bold else f"<p>{escape(text)}</p>"


def table(columns: Iterable[str], rows: Iterable[Sequence[str]]) -> str:
    heading = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(f'<td>{escape(each)}</td>' for each in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{heading}</tr></thead><tbody>{body}</tbody></table>"


def picture(png: bytes, description: str) -> str:
    return f'<img alt="{escape(description)}" style="max-width: 100%" src="{data_url("image/png", png)}">'


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
