"""Search tries moves on copies of the game, and keeps those that lead to a good position.

To plan one turn, start with `beam.py`, and then read `mcts.py`. `state.py` has all that they know of a game.
To allow for a rival's replies, start with `minimax.py`, and then read `alpha_beta.py`.
"""

from ai.search.alpha_beta import alpha_beta
from ai.search.beam import beam_search
from ai.search.definition import Search
from ai.search.game_tree import GameState, Node
from ai.search.mcts import monte_carlo_tree_search
from ai.search.minimax import expectimax, minimax
from ai.search.plan import Option, Plan, SearchGenerator, Step, conclude
from ai.search.state import Budget, Move, State

__all__ = [
    "Budget",
    "GameState",
    "Move",
    "Node",
    "Option",
    "Plan",
    "Search",
    "SearchGenerator",
    "State",
    "Step",
    "alpha_beta",
    "beam_search",
    "conclude",
    "expectimax",
    "minimax",
    "monte_carlo_tree_search",
]
