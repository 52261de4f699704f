"""The user's database: profiles, what each game remembers of them, match history and settings."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ai.arrays import Json
from ai.schema import unknown
from games.engine import folders
from games.engine.errors import InputError
from games.engine.setup import Setup

FORMAT_VERSION = 1
DEFAULT_PROFILE = "Player"
MAX_NAME_LENGTH = 24
SAVED_GAME = "saved_game"  # how the names of the settings that note one begin

_TABLES = f"""
CREATE TABLE IF NOT EXISTS profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE);
CREATE TABLE IF NOT EXISTS progress (
    profile INTEGER NOT NULL REFERENCES profiles, game TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (profile, game));
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY, profile INTEGER REFERENCES profiles, game TEXT NOT NULL, played TEXT NOT NULL,
    seed INTEGER NOT NULL, map TEXT NOT NULL, entrants TEXT NOT NULL, result TEXT NOT NULL, replay TEXT);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
"""


@dataclass(frozen=True)
class PastMatch:
    game: str
    played: datetime
    seed: int
    map: str
    entrants: list[str]
    result: str
    replay: str | None


class Storage:
    """Each call opens its own short connection, so threads and other instances can share the file."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or folders.home()
        self.path = self.home / "mindfield.db"

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes are kept, or none. A game may keep tables of its own here."""
        connection = None
        try:
            self.home.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, timeout=10)
            [(version,)] = connection.execute("PRAGMA user_version")
            if version > FORMAT_VERSION:
                raise InputError(
                    f"{self.path}: the database is in format {version}; it needs a newer Mindfield"
                )
            if version == 0:
                connection.executescript(_TABLES)
            with connection:
                yield connection
        except OSError as error:
            raise folders.file_error(self.home, error) from None
        except sqlite3.Error as error:
            raise InputError(f"{self.path}: {error}") from None
        finally:
            if connection:
                connection.close()

    def check_writable(self) -> None:
        with self.transaction() as database:
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    def setting(self, name: str, default: Any = None) -> Any:
        with self.transaction() as database:
            row = database.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else default

    def set_setting(self, name: str, value: Any) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    def saved_games(self) -> set[str]:
        """The names of the recordings that are some profile's unfinished game."""
        with self.transaction() as database:
            rows = database.execute("SELECT value FROM settings WHERE name GLOB ?", (f"{SAVED_GAME}.*",))
            return {noted["replay"] for (value,) in rows if (noted := json.loads(value))}

    def profile_names(self) -> list[str]:
        with self.transaction() as database:
            return [name for (name,) in database.execute("SELECT name FROM profiles ORDER BY id")]

    def profile(self, name: str | None = None, create: bool = False) -> "Profile":
        """The named profile, or else the one in use, which is made if need be."""
        if name is None:
            name, create = self.setting("profile", DEFAULT_PROFILE), True
        name = _tidy_name(name)
        with self.transaction() as database:
            row = database.execute("SELECT id, name FROM profiles WHERE name = ?", (name,)).fetchone()
            if row is None and create:
                row = (database.execute("INSERT INTO profiles (name) VALUES (?)", (name,)).lastrowid, name)
        if row is None:
            raise InputError(unknown("profile", name, self.profile_names()))
        return Profile(self, *row)

    def add_match(
        self, setup: Setup, result: str, replay: Path | None, profile: "Profile | None" = None
    ) -> None:
        if replay:  # relative where it can be, so that the folder may move
            replay = replay.resolve()
            replay = (
                replay.relative_to(self.home.resolve())
                if replay.is_relative_to(self.home.resolve())
                else replay
            )
        played = datetime.now(UTC).isoformat(timespec="seconds")
        row = (
            profile and profile.id,
            setup.game,
            played,
            setup.seed,
            setup.map.name,
            json.dumps(setup.entrants),
        )
        with self.transaction() as database:
            database.execute(
                "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*row, result, replay and str(replay)),
            )

    def history(
        self, profile: "Profile | None" = None, limit: int = 100, game: str | None = None
    ) -> list[PastMatch]:
        """The latest matches first: one profile's, or everyone's; of one game, or all."""
        with self.transaction() as database:
            rows = database.execute(
                "SELECT game, played, seed, map, entrants, result, replay FROM matches "
                "WHERE (:id IS NULL OR profile = :id) AND (:game IS NULL OR game = :game) "
                "ORDER BY id DESC LIMIT :limit",
                {"id": profile and profile.id, "game": game, "limit": limit},
            ).fetchall()
        return [
            PastMatch(
                game, datetime.fromisoformat(played), seed, map_name, json.loads(entrants), result, replay
            )
            for game, played, seed, map_name, entrants, result, replay in rows
        ]


@dataclass(frozen=True)
class Profile:
    """One person. Each game keeps a JSON document of its own about them."""

    storage: Storage
    id: int
    name: str

    def renamed(self, name: str) -> "Profile":
        name = _tidy_name(name)
        with self.storage.transaction() as database:
            if database.execute(
                "SELECT 1 FROM profiles WHERE name = ? AND id != ?", (name, self.id)
            ).fetchone():
                raise InputError(f"there is already a profile called {name!r}")
            database.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, self.id))
        return Profile(self.storage, self.id, name)

    def load(self, game: str) -> Json:
        with self.storage.transaction() as database:
            query = "SELECT data FROM progress WHERE profile = ? AND game = ?"
            row = database.execute(query, (self.id, game)).fetchone()
        return json.loads(row[0]) if row else {}

    def save(self, game: str, data: Json) -> None:
        with self.storage.transaction() as database:
            database.execute("REPLACE INTO progress VALUES (?, ?, ?)", (self.id, game, json.dumps(data)))


def _tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise InputError(f"a profile's name is 1 to {MAX_NAME_LENGTH} printable characters")
    return name
