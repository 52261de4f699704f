"""Opens SQLite files, tells ours from others, and sets a damaged one aside. Nothing here ever deletes one."""

import functools
import itertools
import json
import mmap
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import TypeAdapter

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders

PATIENCE = 10.0  # seconds of waiting for another program's transaction

_adapter = functools.cache(TypeAdapter)


def connect(path: Path, patience: float = PATIENCE) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=patience, check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def version_of(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    """Returns the format's version, which is 0 for an empty file."""
    [(version,)] = connection.execute("PRAGMA user_version")
    if version > newest:
        problem = N_("{path}: this database is in format {version}; it needs a newer Mindfield")
        raise InputError(problem, path=path, version=version)
    return int(version)


def json_of(text: str | bytes, shape: Any) -> Any:
    """Parses JSON, and raises a ValueError unless it fits `shape`, a type such as `list[str]`."""
    value = json.loads(text, parse_constant=int)  # which refuses NaN
    _adapter(shape).validate_json(json.dumps(value, ensure_ascii=False).encode(errors="replace"), strict=True)
    return value


def error_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest says more exactly why


def means_damage(error: sqlite3.Error) -> bool:
    """Tells damage from other errors, such as a full disk or a busy file."""
    bad_header = "unsupported file format" in str(error)  # SQLite has no code for this
    return bad_header or error_code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def is_foreign(connection: sqlite3.Connection, schema: str) -> bool:
    """Whether it belongs to another program: it holds something, but none of the tables that `schema` makes."""
    found = _definitions(connection)
    return bool(found) and found.isdisjoint(_definitions_made_by(schema))


def has_traces_of(path: Path, schema: str) -> bool:
    """Recognises a file that SQLite cannot read any more, by the text that defines one of its tables."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return any(data.find(definition.encode()) >= 0 for definition in _definitions_made_by(schema))


def _definitions(connection: sqlite3.Connection) -> set[str]:
    query = "SELECT sql FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
    return {definition for (definition,) in connection.execute(query)}


def _definitions_made_by(schema: str) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(schema)
        return _definitions(model)


def is_damaged(path: Path, patience: float = PATIENCE, schema: str = "") -> bool:
    """It reads the whole file. `schema` is a script that makes the tables, and sets their version."""
    with closing(connect(path, patience)) as connection:
        try:
            intact = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            return not (intact and (is_foreign(connection, schema) or _columns_fit(connection, schema)))
        except UnicodeError:  # the complaint itself quotes the damage
            return True
        except sqlite3.Error as error:
            if means_damage(error):
                return True
            raise


def _columns_fit(connection: sqlite3.Connection, schema: str) -> bool:
    """Finds a damaged column name, which SQLite's own check misses. It skips missing tables and other versions."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(schema)
        if len({each.execute("PRAGMA user_version").fetchone() for each in (connection, model)}) > 1:
            return True
        query = "SELECT name FROM pragma_table_info(?)"
        return all(
            connection.execute(query, table).fetchall() in ([], model.execute(query, table).fetchall())
            for table in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        )


def set_aside_if_damaged(path: Path, patience: float = PATIENCE, schema: str = "") -> Path | None:
    """Returns where the file went, if it was damaged. If two programs find the damage, only one moves it."""
    if not (os.path.exists(path) and is_damaged(path, patience, schema)):
        return None
    with FileLock(path.with_name(f".{path.name}.lock"), timeout=PATIENCE):
        if not (os.path.exists(path) and is_damaged(path, patience, schema)):
            return None
        stem = f"{path.stem}.damaged-{datetime.now():%Y%m%d-%H%M%S}"
        names = (path.with_stem(f"{stem}-{count}" if count else stem) for count in itertools.count())
        aside = next(name for name in names if not os.path.exists(name))
        # Copied and emptied, since SQLite's locks fail if a file is renamed while another program has it open.
        with folders.atomic_path(aside) as draft:
            shutil.copyfile(path, draft)
        os.truncate(path, 0)
        return aside
