"""The pool: generated maps with their features, scores and thumbnails, kept in the user's database."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from ai.arrays import Ints
from ai.persona import Persona
from ai.rng import CounterRng
from ai.schema import DefinitionError, parse
from games.engine.errors import InputError
from games.engine.setup import MapFile
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.candidates import COLUMNS, Candidates, table_of
from games.hexwar.adaptation.settings import load_adaptation, load_personas
from games.hexwar.board import Board
from games.hexwar.generation import generate_sized
from games.hexwar.rules import Rules

EDITION = 1  # raise it when the generator or the analysis changes, and the pools start afresh
POOLS_KEPT = 20  # those last used
BATCH = 24  # maps in one transaction
_POOL_STREAM = 0x9001  # keeps the pool's boards apart from those that a match makes from the same seed

_TABLES = (
    """CREATE TABLE IF NOT EXISTS hexwar_pools (
    id INTEGER PRIMARY KEY AUTOINCREMENT, recipe TEXT NOT NULL UNIQUE, rules TEXT NOT NULL, size TEXT NOT NULL,
    players INTEGER NOT NULL, seed INTEGER NOT NULL, used REAL NOT NULL, played INTEGER NOT NULL DEFAULT 0)""",
    # A retired map stays until the next evolution, since a screen may still be offering it.
    """CREATE TABLE IF NOT EXISTS hexwar_boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT, pool INTEGER NOT NULL, serial INTEGER NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0, score REAL NOT NULL, features BLOB NOT NULL,
    thumbnail BLOB NOT NULL, body BLOB NOT NULL, UNIQUE (pool, serial))""",
)


@contextmanager
def _tables(storage: Storage) -> Iterator[sqlite3.Connection]:
    with storage.transaction() as database:
        for table in _TABLES:
            database.execute(table)
        yield database


class Pool:
    """The maps of one size, for one number of players, under one set of rules. `seed` starts a new pool."""

    def __init__(self, storage: Storage, rules: Rules, size: str, players: int, seed: int = 0) -> None:
        self.storage, self.rules, self.size, self.players = storage, rules, size, players
        share = load_adaptation().central_share
        recipe = repr((EDITION, rules.generation, rules.pieces, share, COLUMNS, size, players))
        recipe = recipe.replace("LandShape(", "Layout(")  # stored keys were made with this name
        key = hashlib.sha256(recipe.encode()).hexdigest()[:16]
        with _tables(storage) as database:
            database.execute(
                "INSERT INTO hexwar_pools VALUES (NULL, ?, ?, ?, ?, ?, ?, 0) "
                "ON CONFLICT (recipe) DO UPDATE SET used = excluded.used, rules = excluded.rules",
                (key, rules.model_dump_json(), size, players, seed, time.time()),
            )
            query = "SELECT id, seed FROM hexwar_pools WHERE recipe = ?"
            [(self.id, self._seed)] = database.execute(query, (key,))
            damaged = "DELETE FROM hexwar_boards WHERE pool = ? AND (length(features) != ? OR length(thumbnail) % 6)"
            database.execute(damaged, (self.id, 8 * players * len(COLUMNS)))

    def stock(self, count: int | None = None) -> None:
        """Fills the pool to `count` maps, or by default to enough to choose from."""
        for _ in self.filling(count or load_adaptation().first_maps):
            pass

    def filling(self, count: int) -> Iterator[None]:
        """Yields after each new map. Two processes that fill at once make the same maps, and one copy is kept."""
        while True:
            with _tables(self.storage) as database:
                query = "SELECT total(NOT retired), ifnull(max(serial), 0) FROM hexwar_boards WHERE pool = ?"
                [(held, latest)] = database.execute(query, (self.id,))
            if held >= count:
                return
            rows, personas = [], load_personas()
            for serial in range(latest + 1, latest + 1 + min(count - int(held), BATCH)):
                rows.append((self.id, serial, *self._make(serial, personas)))
                yield
            with _tables(self.storage) as database:
                insert = "INSERT OR IGNORE INTO hexwar_boards VALUES (NULL, ?, ?, 0, ?, ?, ?, ?)"
                database.executemany(insert, rows)

    def retire_worst(self) -> None:
        """Scores the maps again and retires the worst. Filling the pool afterwards completes an evolution."""
        candidates = self.candidates()
        scores = candidates.mean_scores(load_personas()).tolist()
        rescored = list(zip(scores, map(_number, candidates.names), strict=True))
        worst = sorted(rescored)[: int(load_adaptation().replaced * len(scores))]
        with _tables(self.storage) as database:
            database.execute("DELETE FROM hexwar_boards WHERE pool = ? AND retired", (self.id,))
            database.executemany("UPDATE hexwar_boards SET score = ? WHERE id = ?", rescored)
            database.executemany("UPDATE hexwar_boards SET score = ?, retired = 1 WHERE id = ?", worst)
            database.execute("UPDATE hexwar_pools SET played = 0 WHERE id = ?", (self.id,))

    def mean_score(self) -> float:
        with _tables(self.storage) as database:
            query = "SELECT avg(score) FROM hexwar_boards WHERE pool = ? AND NOT retired"
            return float(database.execute(query, (self.id,)).fetchone()[0])

    def candidates(self) -> Candidates:
        with _tables(self.storage) as database:
            query = "SELECT id, features FROM hexwar_boards WHERE pool = ? AND NOT retired ORDER BY id"
            rows = database.execute(query, (self.id,)).fetchall()
        table = np.frombuffer(b"".join(features for _, features in rows), "<f8")
        names = [f"{self.size}-{number}" for number, _ in rows]
        return Candidates(names, table.reshape(len(rows), self.players, len(COLUMNS)))

    def map_file(self, name: str) -> MapFile:
        body = self._cell(name, "body")
        try:
            return MapFile(name, json.loads(zlib.decompress(body)))
        except (zlib.error, ValueError):
            _drop(self.storage, self.id)
            raise InputError("the pool of maps was damaged, and starts afresh; try again") from None

    def thumbnail(self, name: str) -> Ints:
        """Returns a (q, r, owner) row for each hex. It is no image, since a seat's colour depends on who takes it."""
        return np.frombuffer(self._cell(name, "thumbnail"), "<i2").reshape(-1, 3).astype(int)

    def _cell(self, name: str, column: str) -> bytes:
        with _tables(self.storage) as database:
            query = f"SELECT {column} FROM hexwar_boards WHERE id = ?"
            row = database.execute(query, (_number(name),)).fetchone()
        if row is None:
            raise InputError("the map {name} has left the pool; try again", name=name)
        return bytes(row[0])

    def _make(self, serial: int, personas: Mapping[str, Persona]) -> tuple[float, bytes, bytes, bytes]:
        board = generate_sized(
            self.rules, self.size, self.players, CounterRng.seeded(self._seed, _POOL_STREAM, serial)
        )
        analysis = analyse(board, self.rules, load_adaptation().central_share)
        table = table_of(analysis)
        [score] = Candidates([""], table[None]).mean_scores(personas).tolist()
        body = zlib.compress(json.dumps(board.body()).encode())
        return score, table.astype("<f8").tobytes(), _thumbnail(board), body


def has_pools(storage: Storage) -> bool:
    with _tables(storage) as database:
        return database.execute("SELECT 1 FROM hexwar_pools").fetchone() is not None


def note_played(storage: Storage, name: str) -> None:
    """Counts a game towards the next evolution of the pool that its map came from, if there is one."""
    with _tables(storage) as database:
        database.execute(
            "UPDATE hexwar_pools SET played = played + 1 WHERE id IN "
            "(SELECT pool FROM hexwar_boards AS map WHERE hexwar_pools.size || '-' || map.id = ?)",
            (name,),
        )


def maintain(storage: Storage) -> Iterator[None]:
    """Evolves the pools that are due, fills those that are short, and drops those that are long unused."""
    settings = load_adaptation()
    with _tables(storage) as database:
        pools = database.execute(
            "SELECT id, rules, size, players, played, "
            "(SELECT count(*) FROM hexwar_boards WHERE pool = hexwar_pools.id AND NOT retired) "
            "FROM hexwar_pools ORDER BY used DESC"
        ).fetchall()
    for place, (number, rules, size, players, played, held) in enumerate(pools):
        if place >= POOLS_KEPT:
            _drop(storage, number)
        elif held < settings.pool_maps or played >= settings.evolve_every:
            try:
                pool = Pool(storage, parse(Rules, json.loads(rules)), size, players)
            except (DefinitionError, ValueError):  # its rules are damaged, or those of another version
                _drop(storage, number)
                continue
            if pool.id != number:
                _drop(storage, number)
            elif held >= settings.pool_maps:
                pool.retire_worst()
            yield from pool.filling(settings.pool_maps)


def _drop(storage: Storage, pool: int) -> None:
    with _tables(storage) as database:
        database.execute("DELETE FROM hexwar_boards WHERE pool = ?", (pool,))
        database.execute("DELETE FROM hexwar_pools WHERE id = ?", (pool,))


def _number(name: str) -> int:
    return int(name.rpartition("-")[2])


def _thumbnail(board: Board) -> bytes:
    return np.column_stack([board.cells, board.owners]).astype("<i2").tobytes()
