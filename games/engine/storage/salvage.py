"""Copies what can still be read of a damaged SQLite file into a sound one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from games.engine.storage import database

WIDEST_GAP = 5_000  # row numbers that are tried one by one

_UNREADABLE = (sqlite3.Error, UnicodeError)  # a complaint may quote the damage, which need not be text
_COUNTERS = "sqlite_sequence"  # the last id that each table gave out

Row = tuple[Any, ...]


def salvage(damaged: Path, into: sqlite3.Connection) -> int:
    """Copies every table, also those that `into` lacks, and returns the number of rows."""
    before = into.total_changes
    with closing(database.connect(damaged)) as old, into:
        old.execute("PRAGMA writable_schema = ON")  # so SQLite also reads a file whose end is missing
        schema = list(_rows(old, "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY rowid"))
        for *_, definition in schema:
            if isinstance(definition, str) and definition.startswith("CREATE "):
                with suppress(*_UNREADABLE, ValueError):  # as when it is there already
                    into.execute(definition)
        # The counters go first, so that the id of a lost row is never given to a new one.
        tables = [name for kind, name, *_ in schema if kind == "table"]
        for table in sorted(tables, key=lambda name: name != _COUNTERS):
            indexes = [name for kind, name, owner, _ in schema if kind == "index" and owner == table]
            for row in _readable_rows(old, _quoted(table), list(map(_quoted, indexes))):
                with suppress(*_UNREADABLE):
                    into.execute(f"INSERT INTO {_quoted(table)} VALUES ({', '.join('?' * len(row))})", row)
    return into.total_changes - before


def _readable_rows(old: sqlite3.Connection, table: str, indexes: list[str]) -> list[Row]:
    """A scan stops at the first damaged page, so the table is read from both ends, and then row by row."""
    select = f"SELECT rowid, * FROM {table}"

    def numbered(clause: str) -> dict[int, Row]:
        return {row[0]: row[1:] for row in _rows(old, f"{select} {clause}")}

    first, last = numbered("NOT INDEXED ORDER BY rowid"), numbered("NOT INDEXED ORDER BY rowid DESC")
    rows = first | last
    start = max(first, default=0) + 1
    for number in range(start, min([start + WIDEST_GAP, *last])):
        rows |= numbered(f"WHERE rowid = {number}")
    for index in indexes:  # one that has all the columns is a second copy of the table
        rows = numbered(f"INDEXED BY {index}") | rows
    without_numbers = _rows(old, f"SELECT * FROM {table}")  # a table may be declared WITHOUT ROWID
    return [rows[number] for number in sorted(rows)] or list(without_numbers)


def _rows(old: sqlite3.Connection, query: str) -> Iterator[Row]:
    with suppress(*_UNREADABLE):
        yield from old.execute(query)


def _quoted(name: object) -> str:
    return '"' + str(name).replace('"', '""') + '"'
