"""Monte Carlo tree search, which plans one turn of a game in which a turn is a series of moves.

There are too many plans to try, so it grows a tree of positions where the results have been best. Each
*iteration* adds at most one node, in four phases:

1. Select: from the root, follow the child with the highest upper confidence bound, UCB1. That is
   `mean result + exploration * sqrt(ln(parent's visits) / child's visits)`. The first term favours moves
   that have done well, and the second favours moves that have seldom been tried.
2. Expand: at a position with a move that has not been tried, add that move to the tree.
3. Simulate: play a few random moves from there (a *playout*). The result is the best value reached.
4. Back up: add the result to every node on the path, from the new node up to the root. If a node's own
   value is higher, that becomes the result, because the player may end the turn there.

When a part of the budget is spent, it picks the most visited move, which gives the new root. The `budget`
counts simulated moves, `breadth` is how many moves are tried in each position, and `exploration` is in
the units of the state's `value()`. It yields after each iteration, so that a window can go on drawing.
"""

import functools
import math
import random
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Generic

from ai.search.plan import Option, Plan, SearchGenerator, Step
from ai.search.state import AnyState, Budget, Move, promising

BUDGET_DIVISOR = 8  # choosing one move may take the budget that is left, divided by this
PLAYOUT_MOVES = 2
PLAYOUT_BREADTH = 3  # a playout draws each move from this many of the most promising


@dataclass(slots=True)
class _Node(Generic[AnyState]):
    state: AnyState
    value: float
    move: Move = None  # the move that led here
    untried: list[Move] | None = None  # None until the legal moves are first needed
    children: list["_Node[AnyState]"] = field(default_factory=list)
    visits: int = 0
    total: float = 0.0  # the sum of the results of all visits


def monte_carlo_tree_search(
    start: AnyState, budget: Budget, breadth: int, exploration: float
) -> SearchGenerator[Plan[AnyState]]:
    rng = random.Random(0)  # the same position always gets the same plan
    root, steps = _Node(start, start.value()), []
    best = Plan([], start, root.value)
    while budget.left:
        reserve = budget.left - max(budget.left // BUDGET_DIVISOR, breadth * (1 + PLAYOUT_MOVES))
        # `reserve` is the budget to keep for later moves. The number of iterations is limited too,
        # because an iteration spends no budget once the tree holds every plan.
        for _ in range(budget.left - reserve):
            if budget.left <= max(reserve, 0):
                break
            _iterate(root, budget, breadth, exploration, rng)
            yield
        if not root.children:
            break
        child = max(root.children, key=lambda child: (child.visits, child.total))
        options = [Option(each.move, each.value - root.value) for each in root.children]
        steps.append(Step(root.state, Option(child.move, child.value - root.value), options))
        root = child
        if root.value > best.value:
            best = Plan(list(steps), root.state, root.value)
    return best


def _iterate(
    root: _Node[AnyState], budget: Budget, breadth: int, exploration: float, rng: random.Random
) -> None:
    node, path = root, [root]
    while not (untried := _untried(node, breadth)) and node.children:
        node = _select(node, exploration)
        path.append(node)
    if untried:
        move = untried.pop(0)
        successor = budget.after(node.state, move)
        node.children.append(_Node(successor, successor.value(), move))
        path.append(node.children[-1])
    result = _simulate(path[-1], budget, rng)
    for node in reversed(path):
        result = max(result, node.value)  # the player may stop anywhere
        node.visits += 1
        node.total += result


def _untried(node: _Node[AnyState], breadth: int) -> list[Move]:
    if node.untried is None:
        node.untried = list(promising(node.state)[:breadth])
    return node.untried


def _select(parent: _Node[AnyState], exploration: float) -> _Node[AnyState]:
    if len(parent.children) == 1:
        return parent.children[0]
    log_visits = _ln(parent.visits)
    ucb1 = [
        child.total / child.visits + exploration * math.sqrt(log_visits / child.visits)
        for child in parent.children
    ]
    return parent.children[ucb1.index(max(ucb1))]


@functools.cache
def _ln(visits: int) -> float:
    return float(Decimal(visits).ln())  # the last bit of `math.log` differs between computers


def _simulate(node: _Node[AnyState], budget: Budget, rng: random.Random) -> float:
    state, best = node.state, node.value
    for _ in range(min(PLAYOUT_MOVES, budget.left)):
        if not (moves := promising(state)[:PLAYOUT_BREADTH]):
            break
        state = budget.after(state, moves[int(rng.random() * len(moves))])
        best = max(best, state.value())
    return best
