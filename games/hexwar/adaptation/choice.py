"""Picks the map and seat that suit a player best."""

from dataclasses import dataclass

import numpy as np

from ai.dice import Dice
from ai.persona import challenge, memberships
from games.engine.setup import MapFile
from games.hexwar.adaptation.analysis import SEAT_FEATURES
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Candidates, Pool
from games.hexwar.adaptation.settings import load_adaptation, load_personas

GOALS = ("auto", "challenge", "comfort")
REASONS = 2  # how many features an explanation names


@dataclass(frozen=True)
class Choice:
    map: MapFile
    seat: int
    score: float
    difficulty: float
    features: dict[str, float]
    why: tuple[str, ...]


def choose(pool: Pool, player: Player, goal: str, seed: int) -> Choice:
    """`seed` makes any maps that the pool lacks, and settles ties."""
    pool.fill(load_adaptation().pool_maps, seed)
    candidates = pool.candidates()
    # The challenge to aim for: at 1 the score is the challenge itself, and at 0 its opposite.
    aim = {"challenge": 1.0, "comfort": 0.0, "auto": player.window.progress}[goal]
    shares = memberships(player.habits.styles(), load_personas(), load_adaptation().focus)
    scores = 1 - np.abs(challenge(candidates.features, shares, load_personas()) - aim)

    fresh = np.flatnonzero(~np.isin(candidates.maps, player.recent_maps))
    if not fresh.size:
        fresh = np.arange(len(scores))
    suitable = fresh[player.window.admits(candidates.difficulty[fresh])]
    luck = Dice.seeded(seed).roll(np.arange(len(scores)))
    best = max(suitable.tolist(), key=lambda index: (scores[index] if player.known else 0, luck[index]))

    name = candidates.maps[best]
    return Choice(
        map=MapFile(name, pool.body(name)),
        seat=candidates.seats[best],
        score=float(scores[best]),
        difficulty=float(candidates.difficulty[best]),
        features={feature: float(values[best]) for feature, values in candidates.features.items()},
        why=_explain(candidates, best, player, testing=aim >= 0.5),
    )


def _explain(candidates: Candidates, best: int, player: Player, testing: bool) -> tuple[str, ...]:
    level = f"Difficulty {100 * candidates.difficulty[best]:.0f} of 100."
    if not player.known:
        return ("A gentle seat to start with, while the game learns how you play.", level)
    persona = load_personas()[next(iter(player.memberships()))]
    # The features in which this seat stands out from the pool, the way that the goal wants.
    parts = persona.trouble(candidates.features)
    edges = {name: float(part[best] - part.mean()) * (1 if testing else -1) for name, part in parts.items()}
    named = [name for name in sorted(edges, key=lambda name: -edges[name])[:REASONS] if edges[name] > 0]
    traits = " and ".join(SEAT_FEATURES[name][(name in persona.high) == testing] for name in named)
    purpose = "To test that" if testing else "To suit that"
    reason = f"{purpose}, this seat has {traits}." if named else "This seat is the best fit at your level."
    return (f"Your play is {player.describe()}.", reason, level)
