"""Player modelling: measure how someone plays, match them to personas, and pitch content to suit.

Styles, features and personas are only names and numbers here, so any game can use them.
"""

from ai.persona.difficulty import Window, felt_difficulty, ranks
from ai.persona.habits import Habits
from ai.persona.personas import Persona, challenge, memberships

__all__ = ["Habits", "Persona", "Window", "challenge", "felt_difficulty", "memberships", "ranks"]
