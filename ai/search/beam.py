"""Beam search, which plans one turn of a game in which a turn is a series of moves.

A turn of twenty moves with thirty choices each has too many plans to try. So the search goes one move
deeper at a time, and keeps only the few best positions at each depth. These are the *beam*, and their
number is its *width*. A width of 1 gives a greedy player. A wider beam also keeps moves that gain little
now, and so it finds moves that prepare a better one.

A state's `legal()` lists its moves, the most promising first, and `value()` says how good it is. The
`budget` counts simulated moves, and `breadth` is how many moves are tried in each position. A search
serves one agent, not a batch. It yields as it works, so that a window can go on drawing.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic

from ai.search.plan import Option, Plan, SearchGenerator, Step
from ai.search.state import AnyState, Budget, Successors

PATIENCE = 2  # it gives up after this many depths in a row without a better plan


@dataclass(slots=True)
class _Node(Generic[AnyState]):
    """A position in the beam. It is successor `number` among those that were `tried` in its parent."""

    state: AnyState
    value: float
    origin: "tuple[_Node[AnyState], Successors[AnyState], int] | None" = None  # parent, tried, number


def beam_search(
    start: AnyState, budget: Budget, breadth: int, width: int | None = None
) -> SearchGenerator[Plan[AnyState]]:
    """Without a `width`, it searches with width 1 first. What that costs shows how wide a second search can be."""
    if width:
        return _plan_to((yield from _search(start, budget, breadth, width)))
    best = yield from _search(start, budget, breadth, width=1)
    width = budget.left // max(budget.spent, 1)
    if width > 1:
        wide = yield from _search(start, budget, breadth, width)
        best = wide if wide.value > best.value else best
    return _plan_to(best)


def _search(start: AnyState, budget: Budget, breadth: int, width: int) -> SearchGenerator[_Node[AnyState]]:
    best = _Node(start, start.value())
    beam, depths_without_gain = [best], 0
    while beam and depths_without_gain < PATIENCE:
        # The same moves in another order often reach the same position. Keep one way to each position.
        ways: dict[Hashable, tuple[_Node[AnyState], Successors[AnyState], int]] = {}
        values: dict[Hashable, float] = {}
        for node in beam:
            tried = yield from budget.successors(node.state, breadth)
            for number, key in enumerate(tried.keys):
                if key not in ways:
                    ways[key], values[key] = (node, tried, number), tried.values[number]
        beam = []
        for key in sorted(values, key=values.__getitem__, reverse=True)[:width]:
            _, tried, number = ways[key]
            beam.append(_Node(tried.position(number), values[key], ways[key]))
        if beam and beam[0].value > best.value:
            best, depths_without_gain = beam[0], 0
        else:
            depths_without_gain += 1
    return best


def _plan_to(end: _Node[AnyState]) -> Plan[AnyState]:
    """Follows the parents back to the start. Each step also lists the other moves tried, for the inspector."""
    steps, node = [], end
    while node.origin:
        node, tried, number = node.origin
        options = [
            Option(move, value - node.value) for move, value in zip(tried.moves, tried.values, strict=True)
        ]
        steps.append(Step(node.state, options[number], options))
    return Plan(steps[::-1], end.state, end.value)
