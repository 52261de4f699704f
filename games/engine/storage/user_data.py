"""The user's database: profiles, what each game remembers of them, match history and settings."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from ai.arrays import Json
from ai.messages import N_
from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.setup import Setup
from games.engine.storage import database, fallback_folder
from games.engine.storage.salvage import salvage
from games.engine.stored_json import from_json, to_json
from games.engine.system import notices

FILE = "mindfield.db"
FORMAT_VERSION = 1
DEFAULT_PROFILE = "Player"
MAX_NAME_LENGTH = 24
SAVED_GAME = "saved_game"  # how the name of a setting that holds a saved game begins

_TABLES = """
CREATE TABLE IF NOT EXISTS profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE);
CREATE TABLE IF NOT EXISTS progress (
    profile INTEGER NOT NULL REFERENCES profiles, game TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (profile, game));
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY, profile INTEGER REFERENCES profiles, game TEXT NOT NULL, played TEXT NOT NULL,
    seed INTEGER NOT NULL, map TEXT NOT NULL, entrants TEXT NOT NULL, result TEXT NOT NULL, replay TEXT);
CREATE TABLE IF NOT EXISTS match_messages (
    match INTEGER PRIMARY KEY, profile INTEGER REFERENCES profiles, message TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS recordings (
    file TEXT PRIMARY KEY, title TEXT NOT NULL DEFAULT '', kept INTEGER NOT NULL DEFAULT 0, begun REAL);
CREATE TABLE IF NOT EXISTS summaries (file TEXT PRIMARY KEY, stamp TEXT NOT NULL, data TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS damaged (found TEXT NOT NULL, what TEXT NOT NULL, value);
"""
_SCHEMA = f"{_TABLES}PRAGMA user_version = {FORMAT_VERSION};"
_COLUMNS_OF_PROFILES = """
SELECT owner.name, link."from" FROM sqlite_master AS owner, pragma_foreign_key_list(owner.name) AS link
WHERE owner.type = 'table' AND link."table" = 'profiles'
"""

_examined: set[Path] = set()  # each database is read through once in a process


@dataclass(frozen=True)
class UnfinishedGame:
    replay: str  # a file's name in the folder of replays
    files: tuple[tuple[str, ...], ...] = ()  # the files that each brain was read from


@dataclass(frozen=True)
class PastMatch:
    game: str
    played: datetime
    seed: int
    map: str
    entrants: list[str]
    result: str
    replay: str | None


def shown_profile(name: str) -> str:
    """The first profile is stored under an English name that nobody chose."""
    return N_("Player") if name == DEFAULT_PROFILE else name


class Storage:
    """Each call opens its own short connection, so threads and other instances can share the file."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or folders.home()

    @property
    def path(self) -> Path:
        """If the folder cannot be written, this is a copy that lasts as long as this process."""
        path, own = fallback_folder.writable(self.home) / FILE, self.home / FILE
        if path != own and not os.path.exists(path):
            with suppress(OSError):
                folders.write_atomically(path, own.read_bytes())
        return path

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes are kept, or none. A game may keep tables of its own here."""
        path = self.path
        try:
            with folders.os_errors_as_input(path), closing(_open(path)) as connection, connection:
                yield connection
        except sqlite3.Error as error:
            if database.means_damage(error):
                _examined.discard(path)  # so the next try sets it aside
            raise InputError("{path}: {problem}", path=path, problem=error) from None

    def check_writable(self) -> None:
        with self.transaction() as connection:
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    def setting(self, name: str, default: Any = None, shape: Any = None) -> Any:
        """`shape` is a type, such as `dict[str, int]`; without it, the default's. See `_read`."""
        shape = shape or {type(None): Any, int: float}.get(type(default), type(default))
        return self._read("settings", "value", {"name": name}, _setting_called(name), shape, default)

    def was_damaged(self, name: str) -> bool:
        """Whether a value of this setting has ever been set aside."""
        with self.transaction() as connection:
            query = "SELECT 1 FROM damaged WHERE what = ?"
            return bool(connection.execute(query, (_setting_called(name),)).fetchone())

    def set_setting(self, name: str, value: Any) -> None:
        with self.transaction() as connection:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    def _read(self, table: str, column: str, key: Json, what: str, shape: Any, default: Any) -> Any:
        """A value that is not JSON of that shape is moved to the table `damaged`, and the default serves."""
        row = f"FROM {table} WHERE " + " AND ".join(f"{name} = :{name}" for name in key)
        with self.transaction() as connection:
            found = connection.execute(f"SELECT CAST({column} AS BLOB) {row}", key).fetchone()
            if found is None:
                return default
            with suppress(ValueError, RecursionError, InputError):
                return database.json_of(found[0], shape)
            row += f" AND CAST({column} AS BLOB) = :seen"  # another program may just have mended it
            facts = key | {"seen": found[0], "now": _now(), "what": what}
            connection.execute(f"INSERT INTO damaged SELECT :now, :what, {column} {row}", facts)
            connection.execute(f"DELETE {row}", facts)
        notice = N_("{path}: {what} was damaged, and starts afresh; the table `damaged` keeps it")
        notices.give(notice.format(path=self.path, what=what))
        return default

    def unfinished_game(self, name: str) -> Json | None:
        noted: Json | None = self.setting(name, shape=UnfinishedGame | None)
        return noted

    def saved_games(self) -> set[str]:
        """Returns the names of the recordings that are some profile's unfinished game."""
        with self.transaction() as connection:
            query = "SELECT name FROM settings WHERE name GLOB ?"
            names = connection.execute(query, (f"{SAVED_GAME}.*",)).fetchall()
        return {noted["replay"] for (name,) in names if (noted := self.unfinished_game(name))}

    def profile_names(self) -> list[str]:
        with self.transaction() as connection:
            return [name for (name,) in connection.execute("SELECT name FROM profiles ORDER BY id")]

    def profile(self, name: str | None = None, create: bool = False) -> "Profile":
        """Returns the named profile, or else the one in use, which is made if need be."""
        if name is None:
            name, create = self.setting("profile", DEFAULT_PROFILE, _ProfileName), True
        name = _tidy_name(name)
        with self.transaction() as connection:
            query = "SELECT id, name FROM profiles WHERE name = ?"
            if create and not connection.execute(query, (name,)).fetchone():
                connection.execute("INSERT OR IGNORE INTO profiles (name) VALUES (?)", (name,))
            row = connection.execute(query, (name,)).fetchone()
        if row is None:
            raise InputError(unknown(N_("profile"), name, self.profile_names()))
        return Profile(self, *row)

    def add_match(
        self, setup: Setup, result: str, replay: Path | None, profile: "Profile | None" = None
    ) -> None:
        if replay:  # relative where it can be, so that the folder may move
            replay = replay.resolve()
            with suppress(ValueError):
                replay = replay.relative_to(self.home.resolve())
        player, entrants = profile and profile.id, json.dumps(setup.entrants)
        row = (player, setup.game, _now(), setup.seed, as_text(setup.map.name), entrants, as_text(result))
        file = replay and as_text(replay.as_posix())
        with self.transaction() as connection:
            insert = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            number = connection.execute(insert, (*row, file)).lastrowid
            message = (number, player, to_json(result).decode())
            connection.execute("REPLACE INTO match_messages VALUES (?, ?, ?)", message)

    def history(
        self, profile: "Profile | None" = None, limit: int = 100, game: str | None = None
    ) -> list[PastMatch]:
        """Lists matches, the latest first. `profile` and `game` narrow the list."""
        with self.transaction() as connection:
            rows = connection.execute(
                "SELECT game, played, seed, map, entrants, result, replay, message FROM matches "
                "LEFT JOIN match_messages ON match = id "
                "WHERE (:id IS NULL OR matches.profile = :id) AND (:game IS NULL OR game = :game) "
                "ORDER BY id DESC LIMIT :limit",
                {"id": profile and profile.id, "game": game, "limit": limit},
            ).fetchall()
        matches = []
        for name, played, seed, map_name, entrants, result, replay, message in rows:
            with suppress(ValueError, AttributeError):  # an old match has only the English
                result = stored if (stored := from_json(message.encode())) == result else result
            with suppress(ValueError, TypeError):  # a damaged row stays, unlisted
                when, names = datetime.fromisoformat(played), database.json_of(entrants, list[str])
                matches.append(PastMatch(name, when, seed, map_name, names, result, replay))
        return matches


@dataclass(frozen=True)
class Profile:
    """One person. Each game keeps a JSON document of its own about them."""

    storage: Storage
    id: int
    name: str

    def renamed(self, name: str) -> "Profile":
        name = _tidy_name(name)
        with self.storage.transaction() as connection:
            query = "SELECT 1 FROM profiles WHERE name = ? AND id != ?"
            if connection.execute(query, (name, self.id)).fetchone():
                raise InputError("there is already a profile called {name!r}", name=name)
            connection.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, self.id))
        return Profile(self.storage, self.id, name)

    def delete(self) -> None:
        """Forgets the person, with what any table holds of them. Their matches and replays stay, as nobody's."""
        with self.storage.transaction() as connection:
            connection.execute("UPDATE matches SET profile = NULL WHERE profile = ?", (self.id,))
            connection.execute("DELETE FROM settings WHERE name GLOB ?", (f"{SAVED_GAME}.{self.id}.*",))
            for table, column in connection.execute(_COLUMNS_OF_PROFILES).fetchall():
                connection.execute(f'DELETE FROM "{table}" WHERE "{column}" = ?', (self.id,))
            connection.execute("DELETE FROM profiles WHERE id = ?", (self.id,))
        shutil.rmtree(self.storage.path.parent / "profiles" / str(self.id), ignore_errors=True)

    def load(self, game: str, shape: Any = dict) -> Json:
        """Returns the person's progress in a game. It is empty at first, and after a damaged one was set aside."""
        key = {"profile": self.id, "game": game}
        what = N_("the progress of {name!r} in {game}", name=self.name, game=game)
        progress: Json = self.storage._read("progress", "data", key, what, shape, {})
        return progress

    def save(self, game: str, data: Json) -> None:
        with self.storage.transaction() as connection:
            connection.execute("REPLACE INTO progress VALUES (?, ?, ?)", (self.id, game, json.dumps(data)))


def as_text(name: str) -> str:
    """SQLite refuses the bytes that are not text, which a file's name may hold."""
    return name.encode(errors="backslashreplace").decode()


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    first_time = path not in _examined
    damaged = database.set_aside_if_damaged(path, schema=_SCHEMA) if first_time else None
    connection = database.connect(path)
    try:
        version = database.version_of(connection, path, FORMAT_VERSION)
        if first_time and database.is_foreign(connection, _SCHEMA):
            problem = N_("{path}: this database is not Mindfield's; move it, or set MINDFIELD_HOME")
            raise InputError(problem, path=path)
        if version == 0:
            connection.executescript(f"BEGIN IMMEDIATE; {_SCHEMA} COMMIT;")
        elif first_time:
            connection.executescript(_TABLES)  # which writes nothing, unless one has gone
        if damaged:
            notice = N_("{path} was damaged, and is kept as {name}; profiles and settings start afresh")
            if salvage(damaged, connection):
                notice = N_("{path} was damaged, and is kept as {name}; a new one has all that could be read")
                with connection:  # the quota or a saved game may have been lost, so no replay may be deleted
                    connection.execute("UPDATE recordings SET begun = NULL")
            notices.give(notice.format(path=path, name=damaged.name))
    except BaseException:
        connection.close()
        raise
    _examined.add(path)
    return connection


def _setting_called(name: str) -> str:
    return N_("the setting {name!r}", name=name)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise InputError("a profile's name is 1 to {limit} printable characters", limit=MAX_NAME_LENGTH)
    return name


_ProfileName = Annotated[str, AfterValidator(_tidy_name)]
