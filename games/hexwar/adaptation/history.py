"""Each profile's finished games, in enough detail to chart them and to play their maps again."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from games.engine.setup import MapFile
from games.engine.storage.user_data import Profile
from games.hexwar.adaptation.game_trace import GameTrace, Turn

GAMES_KEPT = 1000

_TABLE = """
CREATE TABLE IF NOT EXISTS hexwar_games (
    id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, entry BLOB NOT NULL)
"""


@dataclass(frozen=True)
class PastGame:
    number: int  # among the profile's games, from 1
    map: MapFile
    seat: int
    rivals: list[str]  # in the order that they move after the person
    preset: str
    career: GameTrace  # stored games have it under this name
    felt: float
    window: float  # the low edge of the difficulty window when the game began


def add(profile: Profile, entry: PastGame) -> None:
    with profile.storage.transaction() as database:
        database.execute(_TABLE)
        packed = zlib.compress(json.dumps(asdict(entry)).encode())
        database.execute("INSERT INTO hexwar_games VALUES (NULL, ?, ?)", (profile.id, packed))
        database.execute(
            "DELETE FROM hexwar_games WHERE id IN "
            "(SELECT id FROM hexwar_games WHERE profile = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (profile.id, GAMES_KEPT),
        )


def entries(profile: Profile, latest: int = GAMES_KEPT) -> list[PastGame]:
    """Returns the latest games, the oldest first."""
    with profile.storage.transaction() as database:
        database.execute(_TABLE)
        query = "SELECT entry FROM hexwar_games WHERE profile = ? ORDER BY id DESC LIMIT ?"
        rows = database.execute(query, (profile.id, latest)).fetchall()
    found = []
    for (packed,) in reversed(rows):
        with suppress(zlib.error, ValueError, LookupError, TypeError):  # a damaged row is skipped
            found.append(_unpack(packed))
    return found


def traces(profiles: Iterable[Profile]) -> list[GameTrace]:
    """Returns the trace of every game of these profiles, under the name of its profile."""
    return [replace(game.career, player=profile.name) for profile in profiles for game in entries(profile)]


def _unpack(packed: bytes) -> PastGame:
    stored = json.loads(zlib.decompress(packed))
    trace = GameTrace(**stored["career"] | {"turns": [Turn(**turn) for turn in stored["career"]["turns"]]})
    return PastGame(**stored | {"map": MapFile(**stored["map"]), "career": trace})
