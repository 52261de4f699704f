"""Picks the map and seat that suit a player best, or several players at one screen, and says why."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from ai.persona import challenge, mixed_weights, ranks
from ai.rng import CounterRng
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.adaptation.candidates import Candidates
from games.hexwar.adaptation.coaching import EFFECTS, Advice, advise
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_adaptation

REASONS = 3  # at most
NOTABLE = 0.5  # a feature is worth a mention this many standard deviations from the pool's mean
UNKNOWN = N_("A gentle start, while the game learns how you play.")
UNREMARKABLE = N_("This map is the best fit at your level.")


@dataclass(frozen=True)
class Choice:
    map: str
    seat: int
    score: float  # how well it serves the goal
    challenge: float  # its rank in the pool, from suiting the player's habits to testing them
    difficulty: float
    features: dict[str, float]
    reasons: tuple[str, ...]  # the features that serve the goal most
    advice: Advice | None
    remark: str  # what to say if there is no advice
    others: tuple["Choice", ...] = ()  # the same map, as each of the other people gets it

    def why(self, agent: int = 0) -> tuple[str, ...]:
        return self.advice.lines(agent) if self.advice else (self.remark,)


def shortlist(
    candidates: Candidates,
    player: Player,
    seed: int,
    count: int = 1,
    others: Mapping[int, Player] = MappingProxyType({}),
) -> list[Choice]:
    """Returns the best choices first, each on a different map. `seed` breaks ties.

    `others` are more people in the same game, by how many seats after `player` they sit.
    """
    seats, numbers = candidates.table.shape[1], np.arange(len(candidates.difficulty))
    people = [player, *others.values()]
    # Row by row: each person's own candidate, when `player` gets that of the column.
    places = np.array([numbers - numbers % seats + (numbers + later) % seats for later in (0, *others)])
    challenges = [challenge(candidates.features, each.focus(), each.personas) for each in people]
    misfits = sum(
        each.window.distance(candidates.difficulty[own]) ** 2
        for each, own in zip(people, places, strict=True)
    )
    # One seat is easy only if another is hard, so several people can seldom all be inside their windows.
    considered = load_adaptation().shared_maps if others else 0
    recent, luck = (
        [name for each in people for name in each.recent_maps],
        CounterRng.seeded(seed).uniform(numbers),
    )

    choices: list[Choice] = []
    for _ in range(min(count, len(candidates.names))):
        offered = np.isin(candidates.names, [choice.map for choice in choices])
        fresh = ~offered & ~np.isin(candidates.names, recent)
        allowed = np.flatnonzero(np.repeat(fresh if fresh.any() else ~offered, seats))
        misfit = np.take(misfits, allowed)
        suitable = allowed[misfit <= np.quantile(misfit, considered)]
        rows = list(zip(people, challenges, places, strict=True))
        misses = np.sum([_misses(each, scores[own[suitable]]) for each, scores, own in rows], axis=0)
        best = suitable[np.lexsort((luck[suitable], misses))[0]]
        first, *rest = (
            _describe(candidates, int(own[best]), each, scores, float(luck[own[best]]))
            for each, scores, own in rows
        )
        choices.append(replace(first, others=tuple(rest)))
    return choices


def _misses(player: Player, challenges: Floats) -> Floats:
    """Says how far each challenge is from the one that the player's goal asks for."""
    target = (1 - player.ambition) * challenges.min() + player.ambition * challenges.max()
    misses: Floats = np.abs(challenges - target) * player.known
    return misses


def _describe(candidates: Candidates, best: int, player: Player, challenges: Floats, luck: float) -> Choice:
    columns, testing = candidates.features, player.ambition >= 0.5
    leads = {name: float(columns[name][best] - columns[name].mean()) for name in FEATURES}
    notable = [name for name in FEATURES if abs(leads[name]) > NOTABLE * columns[name].std()]
    weights = mixed_weights(player.focus(), player.personas)
    edges = {name: weights.get(name, 0) * leads[name] * (1 if testing else -1) for name in notable}
    reasons = [name for name in sorted(edges, key=lambda name: -edges[name])[:REASONS] if edges[name] > 0]
    effects = [EFFECTS[name][leads[name] > 0] for name in reasons or notable]
    return Choice(
        *candidates.place(best),
        score=float(challenges[best] if testing else 1 - challenges[best]),
        challenge=float(ranks(challenges)[best]),
        difficulty=float(candidates.difficulty[best]),
        features={name: float(values[best]) for name, values in columns.items()},
        reasons=tuple(reasons),
        advice=advise(player, effects, testing, luck),
        remark=UNREMARKABLE if player.known else UNKNOWN,
    )
