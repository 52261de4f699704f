"""Beam search over turn plans.

A turn of twenty moves with thirty choices each has too many plans to try. So go one move deeper at a
time, and keep only the few best positions at each depth: the *beam*. With a width of 1 that is a greedy
player. A wider beam also keeps moves that gain little now, and so finds those that prepare the next.
"""

from collections.abc import Hashable

from ai.search.plan import Option, Plan, Step, Thinking
from ai.search.state import AnyState, Budget

PATIENCE = 2  # it gives up after this many depths in a row without a better plan


def beam_search(start: AnyState, budget: Budget, breadth: int) -> Thinking[Plan[AnyState]]:
    """Finds a greedy plan first. What that cost tells how wide a beam the rest of the budget can pay for.

    `breadth` is how many moves are tried in each position.
    """
    greedy = yield from _search(start, budget, breadth, width=1)
    width = budget.left // max(budget.spent, 1)
    if width < 2:
        return greedy
    wide = yield from _search(start, budget, breadth, width)
    return wide if wide.value > greedy.value else greedy


def _search(start: AnyState, budget: Budget, breadth: int, width: int) -> Thinking[Plan[AnyState]]:
    best = Plan([], start, start.value())
    beam, fruitless = [best], 0
    while beam and fruitless < PATIENCE:
        # By position, since the same moves in another order often lead to the same one.
        longer: dict[Hashable, Plan[AnyState]] = {}
        for plan in beam:
            options: list[Option] = []
            for move in plan.end.legal()[: min(breadth, budget.left)]:
                future = budget.after(plan.end, move)
                value = future.value()
                options.append(Option(move, value - plan.value))
                step = Step(plan.end, options[-1], options)
                longer.setdefault(future.key(), Plan([*plan.steps, step], future, value))
                yield
        beam = sorted(longer.values(), key=lambda plan: -plan.value)[:width]
        if beam and beam[0].value > best.value:
            best, fruitless = beam[0], 0
        else:
            fruitless += 1
    return best
