"""Minimax and expectimax, which choose a move by looking at every way that the game can go on.

Both look `depth` moves ahead, and there ask an *evaluation function* how good the position is. The values
are then passed back up the tree. The searching player, called MAX, takes the highest value. The two
differ only in what they expect of the other players:

- Minimax expects the worst. Every other player is MIN, and takes the lowest value.
- Expectimax expects chance. Another player's position is worth the mean of what can follow it.

With `b` moves in each position they visit `b ** depth` leaves. `alpha_beta.py` finds minimax's value with fewer.
"""

from collections.abc import Callable, Sequence

from ai.search.game_tree import AnyGameState, Evaluation, Node
from ai.search.state import after


def minimax(start: AnyGameState, depth: int, evaluate: Evaluation[AnyGameState]) -> Node:
    """Returns the root of the tree. Of equal moves, its `move` is the first."""

    def search(state: AnyGameState, depth: int) -> Node:
        if depth <= 0 or not (moves := state.legal()):
            return Node(evaluate(state), state.seat)
        children = [(move, search(after(state, move), depth - 1)) for move in moves]
        choose = max if state.seat == start.seat else min
        move, best = choose(children, key=lambda child: child[1].value)
        return Node(best.value, state.seat, move, children)

    return search(start, depth)


def expectimax(
    start: AnyGameState,
    depth: int,
    evaluate: Evaluation[AnyGameState],
    chances: Callable[[AnyGameState], Sequence[float]] | None = None,
) -> Node:
    """`chances` gives a weight to each legal move of another player, or of a die. Without it, all are equal."""

    def search(state: AnyGameState, depth: int) -> Node:
        if depth <= 0 or not (moves := state.legal()):
            return Node(evaluate(state), state.seat)
        children = [(move, search(after(state, move), depth - 1)) for move in moves]
        if state.seat == start.seat:
            move, best = max(children, key=lambda child: child[1].value)
            return Node(best.value, state.seat, move, children)
        weights = chances(state) if chances else [1] * len(moves)
        total = sum(weight * child.value for weight, (_, child) in zip(weights, children, strict=True))
        return Node(total / sum(weights), state.seat, None, children)

    return search(start, depth)
