"""Measures Mindfield beside its peers and by itself, and prints the tables of docs/performance.md."""

import argparse
import importlib.util
import os
import platform
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.suite import rows
from benchmarks.suite.processes import FailedError
from benchmarks.suite.table import Row, head, line

INSTALL = "pip install --no-deps -r benchmarks/requirements.txt"


def is_named(row: Row, names: Sequence[str]) -> bool:
    """`frame` stands for `frame-tanks` and all its kind."""
    return row.name in names or row.name.partition("-")[0] in names


def chosen_tables(arguments: Sequence[str] | None) -> tuple[dict[str, list[Row]], int | None]:
    """With how many runs each row is to have, if not its own number."""
    every = [row for table in rows.tables(False).values() for row in table]
    listing = f"Rows: {' '.join(row.name for row in every)}. The part before a dash names them all."
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__, epilog=listing)
    parser.add_argument("only", nargs="*", metavar="ROW", help="by default, all")
    parser.add_argument("--skip", nargs="+", default=[], metavar="ROW")
    parser.add_argument("--quick", action="store_true", help="one small run of each, to see that it works")
    parser.add_argument("--runs", type=int, choices=range(1, 100), metavar="N", help="of each row")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="a checkout of 1.0.0, for the commands")
    asked = parser.parse_args(arguments)
    for name in (*asked.only, *asked.skip):
        if not any(is_named(row, [name]) for row in every):
            parser.error(f"there is no row {name!r}. {listing}")

    def wanted(row: Row) -> bool:
        return (not asked.only or is_named(row, asked.only)) and not is_named(row, asked.skip)

    needed = {row.needs for row in every if row.needs and wanted(row)}
    if missing := sorted(name for name in needed if not importlib.util.find_spec(name)):
        parser.error(f"{', '.join(missing)} not found: {INSTALL}")
    every_table = rows.tables(asked.quick, asked.beside and asked.beside.resolve())
    tables = {title: list(filter(wanted, table)) for title, table in every_table.items()}
    return {title: table for title, table in tables.items() if table}, asked.runs or (
        1 if asked.quick else None
    )


def main(arguments: Sequence[str] | None = None) -> int:
    tables, runs = chosen_tables(arguments)
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    )
    status, warmed_up = 0, set()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for title, table in tables.items():
            print(f"\n## {title}\n\n{head(table[0].columns)}", flush=True)
            for row in table:
                started = time.monotonic()
                try:
                    if row.warm_up and row.warm_up not in warmed_up:
                        row.warm_up(folder)
                        warmed_up.add(row.warm_up)
                    cells = row.cells(row.measure(folder, runs or row.runs))
                except FailedError as error:
                    cells, status = [row.work, f"**failed**: {error}"], 1
                print(line(cells), flush=True)
                print(f"({row.name} took {time.monotonic() - started:.0f} s)", file=sys.stderr)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
