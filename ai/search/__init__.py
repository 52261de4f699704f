"""Looking ahead: try moves on copies of the game, and keep the ones that lead somewhere good."""

from ai.search.beam import beam_search
from ai.search.definition import Search
from ai.search.mcts import monte_carlo
from ai.search.plan import Option, Plan, Step, Thinking, conclude
from ai.search.state import Budget, Move, State

__all__ = [
    "Budget",
    "Move",
    "Option",
    "Plan",
    "Search",
    "State",
    "Step",
    "Thinking",
    "beam_search",
    "conclude",
    "monte_carlo",
]
