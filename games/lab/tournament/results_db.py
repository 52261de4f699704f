"""Stores the results in SQLite. Each batch is one transaction, so a crash loses only the unfinished ones.

In the database a batch is called a `heat`, and its faults are called `slips`.
"""

import itertools
import json
import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from ai.arrays import Array, Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.storage import database
from games.engine.system import notices
from games.engine.system.privacy import without_home_in

DATABASE = "results.db"
FORMAT_VERSION = 1
LOCK_TIMEOUT = 0.5  # seconds; waiting longer is useless, since a tournament holds the lock until it ends

NOBODY = -1  # the second entrant of a round, unless the entrants play each other
DRAW = -1  # as the winner, which is otherwise 0 for the first entrant's side and 1 for the other

ROUND = np.dtype(
    [
        ("matchup", "i2"),  # a place in `matchups_of`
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
_SCHEMA = "".join(f"CREATE TABLE {table};" for table in _TABLES)


class Matchup(NamedTuple):
    """What an entrant faces in a round, apart from the seed and other entrants. Each field counts from 0."""

    rival: int
    seat: int
    map: int


def matchups_of(rivals: int, seats: int, maps: int) -> list[Matchup]:
    """Without named rivals there is one for each map, so its number is the map's."""
    return [Matchup(*each) for each in itertools.product(range(rivals or 1), range(seats), range(maps))]


def stored_matchups(manifest: Json) -> list[Matchup]:
    return matchups_of(len(manifest.get("against", ())), manifest.get("seats", 1), len(manifest["maps"]))


class FaultRecord(NamedTuple):
    """One kind of fault of one entrant, in one batch. A named rival's faults are those of NOBODY."""

    entrant: int
    place: str
    problem: str
    rounds: int
    costly: bool  # it hung or crashed


class BatchResult(NamedTuple):
    number: int  # the batch's
    rounds: Array  # of ROUND; a trial has none
    fault_records: list[FaultRecord]


@dataclass
class _Named:
    name: str
    fingerprint: str


@dataclass
class _Entrant(_Named):
    kind: str


@dataclass
class _Request:
    entrants: list[str]
    against: list[str]
    maps: list[str]
    rules: str | None


@dataclass
class _Manifest:
    """The shape of `TournamentPlan.manifest`, for checking a stored one."""

    game: str
    rivals: bool
    version: str
    seed: NonNegativeInt
    rounds: PositiveInt
    maps: list[_Named]
    rules: str
    cast: str
    entrants: list[_Entrant]
    students: NonNegativeInt = 0
    against: list[_Named] = field(default_factory=list)
    seats: Literal[1, 2] = 1
    request: _Request | None = None


class ResultsDatabase:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._database, self._path = connection, path

    def manifest(self) -> Json:
        """It is empty if no tournament was ever begun here."""
        if not database.version_of(self._database, self._path, FORMAT_VERSION):
            return {}
        with self._reading():
            [(text,)] = self._database.execute("SELECT manifest FROM tournament")
            return dict(database.json_of(text, _Manifest))

    def left_out(self) -> list[list[str]]:
        with self._reading():
            [(text,)] = self._database.execute("SELECT left_out FROM tournament")
            return list(database.json_of(text, list[tuple[str, str, str]]))

    def begin(self, manifest: Json, left_out: Collection[tuple[str, ...]]) -> None:
        """Replaces any earlier results."""
        with self._database as connection:
            connection.execute("PRAGMA secure_delete = ON")  # or the old results would stay in free pages
            connection.execute("BEGIN")
            for table in _TABLES:
                connection.execute(f"DROP TABLE IF EXISTS {table.split()[0]}")
                connection.execute(f"CREATE TABLE {table}")
            connection.execute("CREATE INDEX rounds_by_heat ON rounds (heat)")
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            connection.execute("INSERT INTO tournament VALUES (?, ?)", (_json(manifest), _json([*left_out])))

    def add(self, played: BatchResult, notes: Json) -> None:
        columns = [[played.number] * len(played.rounds)]
        for name in ROUND.names or ():
            columns += np.atleast_2d(played.rounds[name].T).tolist()
        with self._database as connection:
            batch = (played.number, _json(played.fault_records), _json(notes))
            connection.execute("INSERT INTO heats VALUES (?, ?, ?)", batch)
            marks = ", ".join("?" * len(columns))
            connection.executemany(f"INSERT INTO rounds VALUES ({marks})", zip(*columns, strict=True))

    def batches(self) -> dict[int, BatchResult]:
        played, manifest = {}, self.manifest()
        entrants, matchups = len(manifest["entrants"]), len(stored_matchups(manifest))
        with self._reading():
            for number, text in self._database.execute("SELECT number, slips FROM heats").fetchall():
                rows = self._database.execute("SELECT * FROM rounds WHERE heat = ? ORDER BY rowid", (number,))
                values = [(*row[1:3], row[3:5], row[5:7], row[7:9], *row[9:]) for row in rows]
                rounds = np.array(values, ROUND)
                fault_records = [FaultRecord(*record) for record in database.json_of(text, list[FaultRecord])]
                named = {*rounds["entrants"].ravel().tolist(), *(record.entrant for record in fault_records)}
                if not all(NOBODY <= entrant < entrants for entrant in named):
                    raise ValueError("a result names an unknown entrant")
                if not all(0 <= matchup < matchups for matchup in rounds["matchup"].tolist()):
                    raise ValueError("a result names an unknown map or rival")
                played[number] = BatchResult(number, rounds, fault_records)
        return played

    def notes(self, batches: Collection[int]) -> Iterator[Json]:
        """Yields them in the order of the schedule, so that totals come out the same to the last bit."""
        with self._reading():
            for number, notes in self._database.execute("SELECT number, notes FROM heats ORDER BY number"):
                if number in batches:
                    yield dict(json.loads(notes))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise _damaged(self._path) from None


@contextmanager
def open_results(folder: Path, afresh: bool = False) -> Iterator[ResultsDatabase]:
    """The database is locked until the block ends or the process dies, so two runs cannot mix their results."""
    path = folder / DATABASE
    check_ownership(folder)
    with _sqlite_errors_as_input(path):
        with folders.os_errors_as_input(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if afresh and (aside := database.set_aside_if_damaged(path, LOCK_TIMEOUT)):
                notices.give(N_("{path} was damaged, and is kept as {name}", path=path, name=aside.name))
        with closing(database.connect(path, LOCK_TIMEOUT)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            yield ResultsDatabase(connection, path)


def check_ownership(folder: Path) -> None:
    """Refuses a folder in which some other file has the name of the results."""
    path = folder / DATABASE
    folders.check_output(path)
    if not os.path.exists(path):
        return
    with (
        _sqlite_errors_as_input(path),
        folders.os_errors_as_input(path),
        closing(database.connect(path, LOCK_TIMEOUT)) as connection,
    ):
        try:
            # SQLite takes a file of one byte for an empty database.
            foreign = path.stat().st_size == 1 or database.is_foreign(connection, _SCHEMA)
        except (sqlite3.Error, UnicodeError) as error:
            if isinstance(error, sqlite3.Error) and not database.means_damage(error):
                raise
            foreign = not database.has_traces_of(path, _SCHEMA)
    if foreign:
        problem = N_("{path}: this file holds no tournament's results; move it, or choose another folder")
        raise InputError(problem, path=path)


@contextmanager
def _sqlite_errors_as_input(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if database.error_code(error) == sqlite3.SQLITE_BUSY:
            problem = N_("{path}: a tournament is running there, or another program has it open")
            raise InputError(problem, path=path) from None
        if database.means_damage(error):
            raise _damaged(path) from None
        raise InputError("{path}: {error}", path=path, error=error) from None


def _json(value: object) -> str:
    return json.dumps(without_home_in(value), separators=(",", ":"))


def _damaged(path: Path) -> InputError:
    return InputError("{path}: the results are damaged; --force starts afresh", path=path)
