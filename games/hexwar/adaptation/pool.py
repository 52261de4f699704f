"""The pool: generated maps and their features, kept in the user's database."""

import hashlib
import json
from dataclasses import asdict, dataclass

import numpy as np

from ai.arrays import Floats, Json
from ai.dice import Dice
from ai.persona import ranks
from games.engine.storage import Storage
from games.hexwar.adaptation.analysis import PRESSURES, SEAT_FEATURES, analyse
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.generation import generate_sized
from games.hexwar.rules import Rules

_TABLE = """
CREATE TABLE IF NOT EXISTS hexwar_maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT, recipe TEXT NOT NULL, size TEXT NOT NULL, players INTEGER NOT NULL,
    features TEXT NOT NULL, body TEXT NOT NULL)
"""
_POOL_DICE = 0x9001  # keeps the pool's boards apart from those that a match makes from the same seed


@dataclass(frozen=True)
class Candidates:
    """Every seat of every map, as columns."""

    maps: list[str]  # by name
    seats: list[int]
    features: dict[str, Floats]
    difficulty: Floats  # 0.2 is harder than a fifth of the candidates


class Pool:
    """The maps of one size for one number of players. Those made under other rules are left out."""

    def __init__(self, storage: Storage, rules: Rules, size: str, players: int) -> None:
        self.storage = storage
        self.rules = rules
        self.size = size
        self.players = players
        recipe = f"{rules.generation!r} {rules.pieces!r} {load_adaptation().central_share}"
        self._shelf = (hashlib.sha256(recipe.encode()).hexdigest()[:16], size, players)

    def fill(self, count: int, seed: int) -> None:
        """Adds maps made from `seed` until it holds `count`."""
        rows = []
        for number in range(len(self._features()), count):
            board = generate_sized(self.rules, self.size, self.players, Dice.seeded(seed, _POOL_DICE, number))
            analysis = analyse(board, self.rules, load_adaptation().central_share)
            rows.append((*self._shelf, json.dumps(asdict(analysis)), json.dumps(board.body())))
        with self.storage.transaction() as database:
            database.executemany("INSERT INTO hexwar_maps VALUES (NULL, ?, ?, ?, ?, ?)", rows)

    def candidates(self) -> Candidates:
        rows = self._features()
        seats = [json.loads(features)["seats"] for _, features in rows]
        features = {name: np.ravel([row[name] for row in seats]) for name in (*SEAT_FEATURES, *PRESSURES)}
        features |= {name: ranks(features[name]) for name in PRESSURES}
        return Candidates(
            maps=[f"{self.size}-{number}" for number, _ in rows for _ in range(self.players)],
            seats=list(range(self.players)) * len(rows),
            features=features,
            difficulty=ranks(np.mean([features[name] for name in PRESSURES], axis=0)),
        )

    def body(self, name: str) -> Json:
        """The contents of a candidate's map file."""
        with self.storage.transaction() as database:
            query = "SELECT body FROM hexwar_maps WHERE id = ?"
            [(body,)] = database.execute(query, (int(name.removeprefix(f"{self.size}-")),))
        return dict(json.loads(body))

    def _features(self) -> list[tuple[int, str]]:
        with self.storage.transaction() as database:
            database.execute(_TABLE)
            query = "SELECT id, features FROM hexwar_maps WHERE recipe = ? AND size = ? AND players = ? ORDER BY id"
            return database.execute(query, self._shelf).fetchall()
