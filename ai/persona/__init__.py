"""Player modelling: measure how someone plays, match them to personas, and choose content that suits them.

Start with `personas.py`. Styles, features and personas are only names and numbers, so any game can use them.
"""

from ai.persona.clustering import Clustering, agreement, cluster, r_squared
from ai.persona.difficulty import DifficultyBand, felt_difficulty, ranks
from ai.persona.fitting import fit_weights
from ai.persona.personas import Persona, challenge, memberships, mixed_weights
from ai.persona.style_average import StyleAverage

__all__ = [
    "Clustering",
    "DifficultyBand",
    "Persona",
    "StyleAverage",
    "agreement",
    "challenge",
    "cluster",
    "felt_difficulty",
    "fit_weights",
    "memberships",
    "mixed_weights",
    "r_squared",
    "ranks",
]
