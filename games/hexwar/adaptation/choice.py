"""Picks the map and seat that suit a player best, and says why."""

from dataclasses import dataclass

import numpy as np

from ai.messages import N_
from ai.persona import challenge, mixed_weights
from ai.rng import CounterRng
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.adaptation.candidates import Candidates
from games.hexwar.adaptation.player import Player

REASONS = 3  # at most
_PURPOSES = {  # by whether the goal is to test the player, and by the number of reasons
    (True, 1): N_("To test that, this seat has {first}."),
    (True, 2): N_("To test that, this seat has {first} and {second}."),
    (False, 1): N_("To suit that, this seat has {first}."),
    (False, 2): N_("To suit that, this seat has {first} and {second}."),
}


@dataclass(frozen=True)
class Reason:
    """A feature in which a seat differs from the pool's average, in the direction that the goal wants."""

    feature: str
    value: float
    usual: float

    @property
    def words(self) -> str:
        return FEATURES[self.feature][self.value > self.usual]


@dataclass(frozen=True)
class Choice:
    map: str
    seat: int
    testing: bool  # it is meant to challenge the player more than to suit them
    score: float
    difficulty: float
    features: dict[str, float]
    reasons: tuple[Reason, ...]
    why: tuple[str, ...]


def shortlist(candidates: Candidates, player: Player, seed: int, count: int = 1) -> list[Choice]:
    """Returns the best choices first, each on a different map. `seed` breaks ties."""
    challenges = challenge(candidates.features, player.focus(), player.personas)
    tie_break = CounterRng.seeded(seed).uniform(np.arange(len(challenges)))
    aim = {"challenge": 1.0, "comfort": 0.0, "auto": player.window.progress}[player.goal]
    choices: list[Choice] = []
    for _ in range(min(count, len(candidates.names))):
        offered = np.isin(candidates.names, [choice.map for choice in choices])
        fresh = ~offered & ~np.isin(candidates.names, player.recent_maps)
        allowed = np.flatnonzero(np.repeat(fresh if fresh.any() else ~offered, candidates.table.shape[1]))
        suitable = allowed[player.window.admits(candidates.difficulty[allowed])]
        target = (1 - aim) * challenges[suitable].min() + aim * challenges[suitable].max()
        misses = np.abs(challenges[suitable] - target) * player.known
        best = int(suitable[np.lexsort((tie_break[suitable], misses))[0]])
        choices.append(_describe(candidates, best, player, float(challenges[best]), testing=aim >= 0.5))
    return choices


def _describe(candidates: Candidates, best: int, player: Player, challenges: float, testing: bool) -> Choice:
    features = {name: float(values[best]) for name, values in candidates.features.items()}
    usual = {name: float(values.mean()) for name, values in candidates.features.items()}
    edges = {
        name: weight * (features[name] - usual[name]) * (1 if testing else -1)
        for name, weight in mixed_weights(player.focus(), player.personas).items()
    }
    named = [name for name in sorted(edges, key=lambda name: -edges[name])[:REASONS] if edges[name] > 0]
    reasons = tuple(Reason(name, features[name], usual[name]) for name in named if player.known)
    difficulty = float(candidates.difficulty[best])
    level = N_("The seat's difficulty is {difficulty:.0f} of 100.", difficulty=100 * difficulty)
    why = (*_explain(player, reasons, testing), level)
    score = challenges if testing else 1 - challenges
    return Choice(*candidates.place(best), testing, score, difficulty, features, reasons, why)


def _explain(player: Player, reasons: tuple[Reason, ...], testing: bool) -> tuple[str, ...]:
    if not player.known:
        return (N_("A gentle seat to start with, while the game learns how you play."),)
    persona, share = player.nearest()
    style = N_("Your play is {share:.0%} {persona}.", share=share, persona=persona)
    if not reasons:
        return style, N_("This seat is the best fit at your level.")
    traits = dict(zip(("first", "second"), (reason.words for reason in reasons), strict=False))
    return style, _PURPOSES[testing, len(traits)].format(**traits)
