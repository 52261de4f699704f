"""At each decision an *arbiter* goes through the top goals in order, and pursues the first that is wanted.

The order may come from senses. So something outside the brain, such as an emotion, can change what the
agent puts first without knowing how any goal is achieved.
"""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.goals.goal import NO_GOAL, Library, activate, pursue, terminate
from ai.kernel import lean_kernel

INHIBITED = 0  # a top goal with this rank is never chosen, even if it is wanted
NONE_WANTED, UNDECIDED = -1, -2  # in place of the number of a top goal

TOP = np.dtype(  # all but the first are numbers of conditions
    [
        ("goal", "i8"),
        ("wanted", "i8"),
        ("keep", "i8"),  # once it is chosen, it is also wanted while this holds
        ("rank", "i8"),  # its value is the goal's place in the order
    ]
)
CHOICE = np.dtype(  # an agent's latest
    [
        ("goal", "i8"),
        ("top", "i8"),  # the top goal that was chosen
        ("kept", "i8"),  # it was chosen only because of `keep`
    ]
)


@lean_kernel
def choose(tops: Array, holds: Floats, current: int) -> int:
    """Returns the top goal of the lowest rank among those that are wanted. On a tie, the earlier wins."""
    best, best_rank = NONE_WANTED, math.inf
    for index in range(len(tops)):
        top = tops[index]
        wanted = holds[top.wanted] != 0 or (top.goal == current and holds[top.keep] != 0)
        if wanted and INHIBITED < holds[top.rank] < best_rank:
            best, best_rank = index, holds[top.rank]
    return best


@lean_kernel
def arbitrate(
    tops: Array,
    otherwise: int,
    library: Library,
    values: Floats,
    mask: Mask,
    times: Floats,
    choices: Array,
    ranks: Floats,
    stacks: Array,
    acting: Ints,
) -> None:
    """Decides for each agent in the mask, and writes the atomic goal that it acts on into `acting`.

    `values` has a row for each condition. `choices` and `ranks` keep what an inspector needs to know.
    """
    for agent in range(len(mask)):
        acting[agent] = NO_GOAL
        if not mask[agent]:
            continue
        holds, choice, stack = values[:, agent], choices[agent], stacks[agent]
        top = choose(tops, holds, choice.goal)
        goal = otherwise if top == NONE_WANTED else tops[top].goal
        if goal != choice.goal:
            terminate(stack, 0)
        choice.goal, choice.top, choice.kept = goal, top, top != NONE_WANTED and holds[tops[top].wanted] == 0
        for index in range(len(tops)):
            ranks[agent, index] = holds[tops[index].rank]

        for _ in range(2):  # a goal that ends is still wanted, so it starts again in the same decision
            if goal != NO_GOAL and acting[agent] == NO_GOAL:
                if stack[0].goal == NO_GOAL:
                    activate(stack, 0, goal, library, times[agent])
                acting[agent] = pursue(stack, library, holds, times[agent])
