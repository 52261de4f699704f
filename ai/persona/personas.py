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

    @classmethod
    def weighted(cls, styles: Mapping[str, float], weights: Mapping[str, float]) -> "Persona":
        """A weight below 0 makes a `low` feature. Weights are rounded to tenths of the largest."""
        largest = max(map(abs, weights.values()), default=0) or 1
        strongest_first = sorted(weights, key=lambda name: -abs(weights[name]))
        rounded = {name: round(weights[name] / largest, 1) for name in strongest_first}
        return cls(
            styles=dict(styles),
            high={name: weight for name, weight in rounded.items() if weight > 0},
            low={name: -weight for name, weight in rounded.items() if weight < 0},
        )

    def weights(self) -> dict[str, float]:
        """Below 0 for a `low` feature. Their sizes sum to 1."""
        signed = self.high | {name: -weight for name, weight in self.low.items()}
        return {name: weight / sum(map(abs, signed.values())) for name, weight in signed.items()}

    def distance(self, styles: Mapping[str, float | None]) -> float:
        """Euclidean, over the styles that are known."""
        known = ((styles.get(name), centre) for name, centre in self.styles.items())
        return math.hypot(*(value - centre for value, centre in known if value is not None))

    def trouble(self, features: Mapping[str, Floats]) -> Floats | float:
        """The weighted mean of the features, in which a `low` one counts as 1 − value."""
        return sum(
            abs(weight) * (features[name] if weight > 0 else 1 - features[name])
            for name, weight in self.weights().items()
        )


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
        score += share * personas[name].trouble(features)
    return score


def mixed_weights(shares: Mapping[str, float], personas: Mapping[str, Persona]) -> dict[str, float]:
    """How much each feature adds to the challenge for this mix of personas, or takes from it."""
    mixed: dict[str, float] = {}
    for name, share in shares.items():
        for feature, weight in personas[name].weights().items():
            mixed[feature] = mixed.get(feature, 0.0) + share * weight
    return mixed
