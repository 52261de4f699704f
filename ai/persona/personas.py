"""Personas: choosing content, such as a map, that challenges one player's way of playing.

A *style* is a number that measures play, such as how often someone attacks. A *feature* is a number
from 0 to 1 that describes content, such as how narrow a map is. A *persona* is a typical player. It has
a value for each style, and weights for the features that make content hard for such a player.

Few people are exactly one persona. `memberships` gives a player a share of each persona. A persona whose
styles are near the player's gets a large share. `challenge` then scores each piece of content by how hard
it is for each persona, weighted by those shares.
"""

import math
from collections.abc import Mapping

import numpy as np
from pydantic import Field

from ai.arrays import Floats
from ai.schema import Keyword, Schema


class Persona(Schema):
    """Content is hard for it where the `high` features are high, and the `low` features are low."""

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
        """A `low` feature's weight is negative. The absolute values add up to 1."""
        signed = self.high | {name: -weight for name, weight in self.low.items()}
        return {name: weight / sum(map(abs, signed.values())) for name, weight in signed.items()}

    def distance(self, styles: Mapping[str, float | None]) -> float:
        """The Euclidean distance to a player's styles. A style that is None is unknown, and is left out."""
        known = ((styles.get(name), centre) for name, centre in self.styles.items())
        return math.hypot(*(value - centre for value, centre in known if value is not None))

    def difficulty(self, features: Mapping[str, Floats]) -> Floats | float:
        """The weighted mean of the features, in which a `low` one counts as 1 − value."""
        return sum(
            abs(weight) * (features[name] if weight > 0 else 1 - features[name])
            for name, weight in self.weights().items()
        )


def memberships(
    styles: Mapping[str, float | None], personas: Mapping[str, Persona], focus: float = 1
) -> dict[str, float]:
    """Returns a player's share of each persona: the inverse distances, scaled to add up to 1.

    A `focus` above 1 raises them to that power first, which favours the nearest.
    """
    distances = {name: persona.distance(styles) for name, persona in personas.items()}
    smallest = min(distances.values())  # 0 for an exact match, or while no style is known
    nearness = {
        name: (smallest / distance) ** focus if distance else 1.0 for name, distance in distances.items()
    }
    return {name: value / sum(nearness.values()) for name, value in nearness.items()}


def challenge(
    features: Mapping[str, Floats], shares: Mapping[str, float], personas: Mapping[str, Persona]
) -> Floats:
    """Says how hard each piece of content is for this mix of personas, from 0 to 1."""
    score = np.zeros_like(next(iter(features.values())), float)
    for name, share in shares.items():
        score += share * personas[name].difficulty(features)
    return score


def mixed_weights(shares: Mapping[str, float], personas: Mapping[str, Persona]) -> dict[str, float]:
    """How much each feature adds to the challenge for this mix of personas, or takes from it."""
    mixed: dict[str, float] = {}
    for name, share in shares.items():
        for feature, weight in personas[name].weights().items():
            mixed[feature] = mixed.get(feature, 0.0) + share * weight
    return mixed
