"""Search tries moves on copies of the game, and keeps those that lead to a good position.

Start with `beam.py`, and then read `mcts.py`. `state.py` has all that they know of a game.
"""

from ai.search.beam import beam_search
from ai.search.definition import Search
from ai.search.mcts import monte_carlo_tree_search
from ai.search.plan import Option, Plan, SearchGenerator, Step, conclude
from ai.search.state import Budget, Move, State

__all__ = [
    "Budget",
    "Move",
    "Option",
    "Plan",
    "Search",
    "SearchGenerator",
    "State",
    "Step",
    "beam_search",
    "conclude",
    "monte_carlo_tree_search",
]
