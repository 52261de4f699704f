"""Personas: typical ways to play, and what troubles each of them."""

import math
from collections.abc import Mapping

import numpy as np
from pydantic import Field

from ai.arrays import Floats
from ai.schema import Keyword, Schema


class Persona(Schema):
    """A point among the styles, and the features of content on which such play fails, with weights."""

    styles: dict[Keyword, float] = Field(min_length=1)
    high: dict[Keyword, float] = Field(default_factory=dict)
    low: dict[Keyword, float] = Field(default_factory=dict)

    def distance(self, styles: Mapping[str, float | None]) -> float:
        """Euclidean, over the styles that are known."""
        known = ((styles.get(name), centre) for name, centre in self.styles.items())
        return math.hypot(*(value - centre for value, centre in known if value is not None))

    def trouble(self, features: Mapping[str, Floats]) -> dict[str, Floats]:
        """Each feature's part in a weighted mean, in which a `low` feature counts as 1 − value."""
        total = sum(self.high.values()) + sum(self.low.values())
        parts = {name: weight / total * features[name] for name, weight in self.high.items()}
        return parts | {name: weight / total * (1 - features[name]) for name, weight in self.low.items()}


def memberships(
    styles: Mapping[str, float | None], personas: Mapping[str, Persona], focus: float = 1
) -> dict[str, float]:
    """How much a player is each persona: inverse distances, scaled to sum to 1.

    A `focus` above 1 raises them to that power first, which favours the nearest.
    """
    distances = {name: persona.distance(styles) for name, persona in personas.items()}
    least = min(distances.values())  # 0 on a centre, or while nothing is known
    nearness = {name: (least / gap) ** focus if gap else 1.0 for name, gap in distances.items()}
    return {name: value / sum(nearness.values()) for name, value in nearness.items()}


def challenge(
    features: Mapping[str, Floats], shares: Mapping[str, float], personas: Mapping[str, Persona]
) -> Floats:
    """From 0 to 1 for each piece of content: how badly the habits of this mix of personas fare on it."""
    score = np.zeros_like(next(iter(features.values())), float)
    for name, share in shares.items():
        score += share * sum(personas[name].trouble(features).values())
    return score
