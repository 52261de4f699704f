"""The results in SQLite. Each heat is one transaction, so a crash loses only the heats under way."""

import json
import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Json
from games.engine import folders
from games.engine.errors import InputError

DATABASE = "results.db"
FORMAT_VERSION = 1

NOBODY = -1  # the second entrant of a round, where entrants are not rivals
DRAW = -1  # as the winner, which is otherwise 0 for the first entrant's side and 1 for the other

ROUND = np.dtype(
    [
        ("map", "i2"),
        ("seed", "i8"),
        ("entrants", "i2", 2),
        ("scores", "f8", 2),
        ("faults", "?", 2),
        ("winner", "i1"),
        ("length", "f8"),  # by the game's clock: seconds or turns
        ("checksum", "U16"),
    ]
)

_TABLES = (
    "tournament (manifest TEXT NOT NULL, left_out TEXT NOT NULL)",
    "heats (number INTEGER PRIMARY KEY, slips TEXT NOT NULL, notes TEXT NOT NULL)",
    "rounds (heat INTEGER NOT NULL, map INTEGER, seed INTEGER, first INTEGER, second INTEGER, first_score REAL,"
    " second_score REAL, first_fault INTEGER, second_fault INTEGER, winner INTEGER, length REAL, checksum TEXT)",
)


class Slip(NamedTuple):
    """One kind of fault of one entrant, in one heat."""

    entrant: int
    place: str
    problem: str
    rounds: int
    costly: bool  # it hung or crashed


class Played(NamedTuple):
    number: int  # of the heat
    rounds: Array  # of ROUND; an audition has none
    slips: list[Slip]


class Ledger:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._database, self._path = database, path

    def manifest(self) -> Json:
        """Empty if no tournament was ever begun here."""
        [(version,)] = self._database.execute("PRAGMA user_version")
        if version > FORMAT_VERSION:
            raise InputError(f"{self._path}: it is in format {version}; it needs a newer Mindfield")
        row = version and self._database.execute("SELECT manifest FROM tournament").fetchone()
        return json.loads(row[0]) if row else {}

    def left_out(self) -> list[list[str]]:
        return list(json.loads(self._database.execute("SELECT left_out FROM tournament").fetchone()[0]))

    def begin(self, manifest: Json, left_out: Collection[tuple[str, ...]]) -> None:
        """Replaces whatever was here."""
        with self._database as database:
            database.execute("BEGIN")
            for table in _TABLES:
                database.execute(f"DROP TABLE IF EXISTS {table.split()[0]}")
                database.execute(f"CREATE TABLE {table}")
            database.execute("CREATE INDEX rounds_by_heat ON rounds (heat)")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.execute(
                "INSERT INTO tournament VALUES (?, ?)", (json.dumps(manifest), json.dumps(left_out))
            )

    def add(self, played: Played, notes: Json) -> None:
        columns = [[played.number] * len(played.rounds)]
        for name in ROUND.names or ():
            columns += np.atleast_2d(played.rounds[name].T).tolist()
        with self._database as database:
            heat = (played.number, json.dumps(played.slips), json.dumps(notes, separators=(",", ":")))
            database.execute("INSERT INTO heats VALUES (?, ?, ?)", heat)
            marks = ", ".join("?" * len(columns))
            database.executemany(f"INSERT INTO rounds VALUES ({marks})", zip(*columns, strict=True))

    def heats(self) -> dict[int, Played]:
        played = {}
        for number, slips in self._database.execute("SELECT number, slips FROM heats").fetchall():
            rows = self._database.execute("SELECT * FROM rounds WHERE heat = ? ORDER BY rowid", (number,))
            rounds = np.array([(*row[1:3], row[3:5], row[5:7], row[7:9], *row[9:]) for row in rows], ROUND)
            played[number] = Played(number, rounds, [Slip(*slip) for slip in json.loads(slips)])
        return played

    def notes(self, heats: Collection[int]) -> Iterator[Json]:
        """In the order of the schedule, so that totals come out the same to the last bit."""
        for number, notes in self._database.execute("SELECT number, notes FROM heats ORDER BY number"):
            if number in heats:
                yield json.loads(notes)


@contextmanager
def open_ledger(folder: Path, discard_damaged: bool = False) -> Iterator[Ledger]:
    """It is locked until the block ends or the process dies, so two runs cannot mix their results."""
    path = folder / DATABASE
    folders.check_output(path)
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if discard_damaged and os.path.exists(path) and _is_damaged(path):
                path.unlink()
        except OSError as error:
            raise folders.file_error(folder, error) from None
        # The steps of a tournament may be taken by one thread and ended by another.
        with closing(sqlite3.connect(path, timeout=0.5, check_same_thread=False)) as database:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            yield Ledger(database, path)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise InputError(
                f"{path}: a tournament is running there, or another program has it open"
            ) from None
        raise InputError(f"{path}: {error}") from None


def _is_damaged(path: Path) -> bool:
    with closing(sqlite3.connect(path, timeout=0.5)) as database:
        try:
            return bool(database.execute("PRAGMA quick_check").fetchone() != ("ok",))
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
