"""Beam search, which plans one turn of a game in which a turn is a series of moves.

A turn of twenty moves with thirty choices each has too many plans to try. So the search goes one move
deeper at a time, and keeps only the few best positions at each depth. These are the *beam*, and their
number is its *width*. A width of 1 gives a greedy player. A wider beam also keeps moves that gain little
now, and so it finds moves that prepare a better one.

A state's `legal()` lists its moves, the most promising first, and `value()` says how good it is. The
`budget` counts simulated moves, and `breadth` is how many moves are tried in each position. A search
serves one agent, not a batch. It yields after each move, so that a window can go on drawing.
"""

from collections.abc import Hashable

from ai.search.plan import Option, Plan, SearchGenerator, Step
from ai.search.state import AnyState, Budget

PATIENCE = 2  # it gives up after this many depths in a row without a better plan


def beam_search(start: AnyState, budget: Budget, breadth: int) -> SearchGenerator[Plan[AnyState]]:
    """Searches with width 1 first. The budget that this uses shows how wide a second search can be."""
    greedy = yield from _search(start, budget, breadth, width=1)
    width = budget.left // max(budget.spent, 1)
    if width < 2:
        return greedy
    wide = yield from _search(start, budget, breadth, width)
    return wide if wide.value > greedy.value else greedy


def _search(start: AnyState, budget: Budget, breadth: int, width: int) -> SearchGenerator[Plan[AnyState]]:
    best = Plan([], start, start.value())
    beam, depths_without_gain = [best], 0
    while beam and depths_without_gain < PATIENCE:
        # The same moves in another order often reach the same position. Keep one plan for each position.
        candidates: dict[Hashable, Plan[AnyState]] = {}
        for plan in beam:
            options: list[Option] = []  # the moves tried here, which the inspector shows
            for move in plan.end.legal()[: min(breadth, budget.left)]:
                successor = budget.after(plan.end, move)  # a copy with the move made
                value = successor.value()
                options.append(Option(move, value - plan.value))
                step = Step(plan.end, options[-1], options)
                candidates.setdefault(successor.key(), Plan([*plan.steps, step], successor, value))
                yield
        beam = sorted(candidates.values(), key=lambda plan: -plan.value)[:width]
        if beam and beam[0].value > best.value:
            best, depths_without_gain = beam[0], 0
        else:
            depths_without_gain += 1
    return best
