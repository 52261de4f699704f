"""Monte Carlo tree search over the moves of a turn.

It grows a tree of plans, one position at a time. Each *iteration* has four phases:

1. Select: from the root, follow the child with the best upper confidence bound (UCB1). That favours
   moves which have done well, and moves which have seldom been tried.
2. Expand: at a position with a move that has not been tried, add it to the tree.
3. Simulate: play on for a few moves, by chance, and see how good it gets.
4. Back up: add that result to every position on the way down.

After its share of the budget it commits to the most visited move, and goes on from there.
"""

import math
import random
from dataclasses import dataclass, field
from typing import Generic

from ai.search.plan import Option, Plan, Step, Thinking
from ai.search.state import AnyState, Budget, Move

SHARE = 8  # each move may take one part in this many of the budget that is left
PLAYOUT = 2  # moves
PLAYOUT_BREADTH = 3  # a playout draws each from this many of the most promising


@dataclass
class _Node(Generic[AnyState]):
    state: AnyState
    value: float
    move: Move = None  # that led here
    untried: list[Move] | None = None  # not yet asked for
    children: list["_Node[AnyState]"] = field(default_factory=list)
    visits: int = 0
    total: float = 0.0  # of the results


def monte_carlo(
    start: AnyState, budget: Budget, breadth: int, exploration: float
) -> Thinking[Plan[AnyState]]:
    """`exploration` is in the units of the state's value: about as much as a good move gains."""
    chance = random.Random(0)  # the same position always gets the same plan
    root, steps = _Node(start, start.value()), []
    best = Plan([], start, root.value)
    while budget.left:
        keep = budget.left - max(budget.left // SHARE, breadth * (1 + PLAYOUT))
        # Counted too, since an iteration costs no move once the tree holds every plan.
        for _ in range(budget.left - keep):
            if budget.left <= max(keep, 0):
                break
            _iterate(root, budget, breadth, exploration, chance)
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
    root: _Node[AnyState], budget: Budget, breadth: int, exploration: float, chance: random.Random
) -> None:
    path = [root]
    while not _untried(path[-1], breadth) and path[-1].children:
        path.append(_select(path[-1], exploration))
    if untried := _untried(path[-1], breadth):
        move = untried.pop(0)
        future = budget.after(path[-1].state, move)
        path[-1].children.append(_Node(future, future.value(), move))
        path.append(path[-1].children[-1])
    result = _simulate(path[-1], budget, chance)
    for node in reversed(path):
        result = max(result, node.value)  # the player may stop anywhere
        node.visits += 1
        node.total += result


def _untried(node: _Node[AnyState], breadth: int) -> list[Move]:
    if node.untried is None:
        node.untried = list(node.state.legal()[:breadth])
    return node.untried


def _select(parent: _Node[AnyState], exploration: float) -> _Node[AnyState]:
    # The root of the visits stands in for UCB1's logarithm, whose last bit differs between computers.
    doubt = math.sqrt(math.sqrt(parent.visits))
    return max(
        parent.children,
        key=lambda child: child.total / child.visits + exploration * doubt / math.sqrt(child.visits),
    )


def _simulate(node: _Node[AnyState], budget: Budget, chance: random.Random) -> float:
    state, best = node.state, node.value
    for _ in range(min(PLAYOUT, budget.left)):
        if not (moves := state.legal()[:PLAYOUT_BREADTH]):
            break
        state = budget.after(state, moves[int(chance.random() * len(moves))])
        best = max(best, state.value())
    return best
