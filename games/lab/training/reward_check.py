"""Notices early if nearly all rounds earn the same reward. Every method learns from the differences."""

import numpy as np

from ai.arrays import Floats
from ai.messages import N_, joined
from games.engine.game import Game

ENOUGH_ROUNDS = 100
FEWEST_ROUNDS = 10  # if rounds are slow, it judges by so few,
LATEST = 0.2  # once this share of the run has passed
NEARLY_ALL = 0.98

_SAME = N_(
    "{same} of its first {count} rounds earned the same reward, {reward:g}, so it has little to learn from"
)
_OPPONENT = N_("train it first against an opponent that it sometimes beats, and start from the result")
_EASIER_MAP = N_("train it first on an easier map, and start from the result")
_REWARDS = N_("or let the game's `rewards` pay for small steps towards a win")


class RewardCheck:
    def __init__(self, game: Game, matchups: int) -> None:
        self._advice = [_EASIER_MAP if game.lineups.plays_alone else _OPPONENT]
        self._advice += [_REWARDS] * ("rewards" in game.rules_schema.model_fields)
        self._matchups = matchups
        self._batches: list[Floats] | None = []  # until it has judged

    def warning_after(self, rewards: Floats, progress: float) -> str | None:
        """Notes the rewards of a batch's rounds. It judges once, and not before every opponent has had a batch."""
        if self._batches is None:
            return None
        self._batches.append(rewards)
        seen, needed = np.concatenate(self._batches), FEWEST_ROUNDS if progress >= LATEST else ENOUGH_ROUNDS
        if len(self._batches) < self._matchups or len(seen) < needed:
            return None
        self._batches = None
        values, counts = np.unique(seen.round(9), return_counts=True)
        if counts.max() < NEARLY_ALL * len(seen):
            return None
        problem = _SAME.format(
            same=int(counts.max()), count=len(seen), reward=float(values[counts.argmax()]) + 0.0
        )
        return joined("; ", [problem, joined(", ", self._advice)])
