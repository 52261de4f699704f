"""Alpha-beta search finds the same value as minimax, but skips the moves that cannot change it.

*Alpha* is the value that MAX is already sure of, through some other choice higher in the tree. *Beta* is
the same for MIN. Once alpha reaches beta, one of them would never let the game come to this position. So
its remaining moves are *pruned*, and its value is only a bound: "at most 3" is enough to reject it.

The most is pruned when the best move is tried first. Two more ideas help with that:

- *Iterative deepening* searches to depth 1, then 2, and so on. Each search starts with the moves that the
  last one found best. When the budget runs out, the deepest search that finished gives the answer.
- A *transposition table* remembers each position that was searched. It supplies those best moves. When other
  moves lead to the same position (a *transposition*), it also supplies the value.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Generic

from ai.search.game_tree import AnyGameState, Evaluation, Node
from ai.search.plan import SearchGenerator, conclude
from ai.search.state import Budget, Move, after


class OutOfBudget(Exception):
    pass


def alpha_beta(
    start: AnyGameState, depth: int, evaluate: Evaluation[AnyGameState], budget: Budget | None = None
) -> Node:
    """Returns the root of the deepest tree that the budget pays for. If that is none, it takes the first move."""

    def successor(state: AnyGameState, move: Move) -> SearchGenerator[AnyGameState]:
        if budget and budget.left <= 0:
            raise OutOfBudget
        yield
        return budget.after(state, move) if budget else after(state, move)

    return conclude(AlphaBeta(start, evaluate, successor).deepen(depth))


class AlphaBeta(Generic[AnyGameState]):
    """`successor` makes a move on a copy. It may yield, so that a window can draw, and may raise `OutOfBudget`."""

    def __init__(
        self,
        start: AnyGameState,
        evaluate: Evaluation[AnyGameState],
        successor: Callable[[AnyGameState, Move], SearchGenerator[AnyGameState]],
    ) -> None:
        self.start, self.evaluate, self.successor = start, evaluate, successor
        self.table: dict[Hashable, Node] = {}

    def deepen(self, max_depth: int) -> SearchGenerator[Node]:
        root = Node(self.evaluate(self.start), self.start.seat, next(iter(self.start.legal()), None))
        for depth in range(1, max_depth + 1):
            try:
                root = yield from self.search(self.start, depth, -math.inf, math.inf)
            except OutOfBudget:
                break
        return root

    def search(self, state: AnyGameState, depth: int, alpha: float, beta: float) -> SearchGenerator[Node]:
        if depth == 0 or not (moves := list(state.legal())):
            return Node(self.evaluate(state), state.seat)
        key = (state.seat, state.key())
        if known := self.table.get(key):
            if _is_enough(known, depth, alpha, beta):
                return replace(known, children=[], pruned=(), from_table=True)
            moves.sort(key=lambda move: move != known.move)

        is_max, (given_alpha, given_beta) = state.seat == self.start.seat, (alpha, beta)
        node = Node(-math.inf if is_max else math.inf, state.seat, moves[0], depth=depth)
        for tried, move in enumerate(moves, 1):
            child = yield from self.search((yield from self.successor(state, move)), depth - 1, alpha, beta)
            node.children.append((move, child))
            if child.value > node.value if is_max else child.value < node.value:
                node.value, node.move = child.value, move
            if is_max:
                alpha = max(alpha, node.value)
            else:
                beta = min(beta, node.value)
            if alpha >= beta:
                node.pruned = moves[tried:]
                break

        node.bound = (
            "upper" if node.value <= given_alpha else "lower" if node.value >= given_beta else "exact"
        )
        self.table[key] = node
        return node


def _is_enough(known: Node, depth: int, alpha: float, beta: float) -> bool:
    """A bound is enough only if it puts the position outside the present window from alpha to beta."""
    outside = known.value >= beta if known.bound == "lower" else known.value <= alpha
    return known.depth == depth and (known.bound == "exact" or outside)
