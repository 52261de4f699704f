"""Goal-driven behaviour: a large goal breaks down into smaller ones, and the smallest use skills.

This separates an agent's aims from its ways to reach them. An *atomic* goal, such as "heal", uses skills
until it is done. A *composite* goal, such as "recover", has *plans*. A plan is a condition and a list of
subgoals, such as "if in danger: hide, then heal". A goal is *activated* once, *processed* at each decision
until it completes or fails, and then *terminated*.

Each agent has a *stack* of active goals: the top goal, which `arbiter.py` chooses, then its current subgoal,
and so on down to one atomic goal. Each decision runs down this stack. When a goal ends, the goal above it
hears how it ended, and goes on with its next step or another plan.

These functions work on one agent, and are compiled. So goals, plans and conditions are known by their
numbers, and `holds[condition]` says whether a condition holds for the agent now.
"""

from typing import Any, NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import lean_kernel

ACTIVE, COMPLETED, FAILED = range(3)
NO_GOAL = -1
ROUNDING = 5e-10  # seconds; a timer must not depend on the last bit of a subtraction

GOAL = np.dtype(
    [
        ("first_plan", "i8"),  # its plans are numbered from this one,
        ("no_plan", "i8"),  # up to just before this one. For an atomic goal, the two are equal.
        ("until", "i8"),  # an atomic goal is completed when this condition holds,
        ("seconds", "f8"),  # or after this long on the game's clock
        ("needs", "i8"),  # it fails when this condition does not hold
    ]
)
PLAN = np.dtype([("when", "i8"), ("first_step", "i8"), ("last_step", "i8")])
ENTRY = np.dtype([("goal", "i8"), ("plan", "i8"), ("step", "i8"), ("started", "f8")])  # of a stack


class Library(NamedTuple):
    """The definitions, which all agents share."""

    goals: Array  # of GOAL
    plans: Array  # of PLAN
    steps: Ints  # the subgoal of each step, plan after plan


@lean_kernel
def activate(stack: Array, level: int, goal: int, library: Library, time: float) -> None:
    """Puts a goal on the stack, in place of whatever was at this level or below it."""
    entry = stack[level]
    entry.goal, entry.plan, entry.started = goal, library.goals[goal].no_plan, time
    terminate(stack, level + 1)


@lean_kernel
def terminate(stack: Array, level: int) -> None:
    """Ends the stack just above this level, so the goal here goes together with its subgoals."""
    stack[level].goal = NO_GOAL


@lean_kernel
def pursue(stack: Array, library: Library, holds: Floats, time: float) -> int:
    """Works on the stack for one decision. Returns the atomic goal to act on, or NO_GOAL if the top goal ends."""
    level, status = 0, ACTIVE
    while level >= 0:
        entry = stack[level]
        goal = library.goals[entry.goal]
        if goal.first_plan == goal.no_plan:
            status = process_atomic(goal, holds, time - entry.started)
            if status == ACTIVE:
                return int(entry.goal)
        else:
            status = process_composite(stack, level, status, library, holds, time)
        if status == ACTIVE:
            level += 1
        else:
            terminate(stack, level)
            level -= 1
    return NO_GOAL


@lean_kernel
def process_atomic(goal: Any, holds: Floats, age: float) -> int:
    if holds[goal.until] or age >= goal.seconds - ROUNDING:
        return COMPLETED
    return ACTIVE if holds[goal.needs] else FAILED


@lean_kernel
def process_composite(
    stack: Array, level: int, subgoal_status: int, library: Library, holds: Floats, time: float
) -> int:
    """Takes the first plan whose condition holds, and makes its steps the current subgoal, one after another.

    A plan goes on even if its condition stops holding, so the agent does not keep changing its mind.
    But a plan that is earlier in the list takes over as soon as its condition holds, even if it has just
    failed. When a step fails, the plans that are later in the list are tried.
    """
    entry, plans = stack[level], library.plans
    goal = library.goals[entry.goal]
    if subgoal_status == COMPLETED:
        if entry.step == plans[entry.plan].last_step:
            return COMPLETED
        entry.step += 1
    else:
        if subgoal_status == FAILED:
            plan = first_plan(plans, entry.plan + 1, goal.no_plan, holds)
        else:
            plan = first_plan(plans, goal.first_plan, entry.plan, holds)
        if plan == goal.no_plan:
            return FAILED
        if plan == entry.plan:
            return ACTIVE
        entry.plan, entry.step = plan, plans[plan].first_step
    activate(stack, level + 1, library.steps[entry.step], library, time)
    return ACTIVE


@lean_kernel
def first_plan(plans: Array, start: int, end: int, holds: Floats) -> int:
    """Returns the first plan from `start` up to `end` whose condition holds, or else `end`."""
    for plan in range(start, end):
        if holds[plans[plan].when]:
            return plan
    return end
