"""The checks of `planning`. Their worlds are so small that every state can be listed."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from mindfield.checks import Mistake

FACTS = ["axe", "coin", "fire", "key", "wood"]
STATES = [frozenset(facts) for size in range(6) for facts in itertools.combinations(FACTS, size)]
MOST_LOOKS = 20_000  # at an action, in one search. A world has 32 states and at most 6 actions.


class Action(NamedTuple):
    name: str
    needs: frozenset
    adds: frozenset
    removes: frozenset
    cost: float


def some(rng, facts, *sizes):
    return frozenset(rng.sample(sorted(facts), min(len(facts), rng.choice(sizes))))


def random_action(rng, name):
    needs = some(rng, FACTS, 0, 1, 1, 2)
    adds = some(rng, set(FACTS) - needs, 1, 1, 2)
    return Action(name, needs, adds, some(rng, set(FACTS) - adds, 0, 1, 1), rng.randint(1, 9))


def shown(facts):
    return "{" + ", ".join(sorted(map(str, facts))) + "}"


def line(action):
    needs, adds, removes = map(shown, action[1:4])
    return f"{action.name}: needs {needs}, adds {adds}, removes {removes}, costs {action.cost}"


def call(code, function, action, state):
    """Runs in the answer's process, with the answer's own class of action."""
    return getattr(code, function)(code.Action(*action), state)


def result_and_type(code, action, state):
    result = call(code, "result", action, state)
    return result, type(result).__name__


def possible_actions(answer, rng):
    first, second, third = rng.sample(FACTS, 3)
    for needs, state, right, hint in [
        ({first}, {second}, False, "An action is possible only if the state has the facts that it needs."),
        ({first}, {first}, True, "The state has just what the action needs, and that is enough."),
        ({first}, {first, second}, True, "The state may also have facts that the action does not need."),
        ({first, second}, {first, third}, False, "It needs all of its facts, and not just one of them."),
        (set(), {first}, True, "An action that needs nothing is always possible."),
    ]:
        action = Action("A", frozenset(needs), frozenset([third]), frozenset(), 1)
        answer.describe(f"can_do(A, {shown(state)})\n{line(action)}")
        yours = answer.run(call, "can_do", action, frozenset(state))
        if yours not in (True, False):
            raise Mistake("Return True or False.", right=right)
        if yours != right:
            raise Mistake(hint, right=right)


def state_after(answer, rng):
    kept, needed, added, removed, absent = rng.sample(FACTS, 5)
    state, right = frozenset([kept, needed, removed]), {kept, needed, added}
    action = Action("A", frozenset([needed]), frozenset([added]), frozenset([removed, absent]), 1)
    answer.describe(f"result(A, {shown(state)})\n{line(action)}")
    yours, kind = answer.run(result_and_type, action, state)
    if kind != "frozenset":
        hint = f"Return the new state as a frozenset, and not as a {kind}. Only a frozenset can be kept in a set."
        raise Mistake(hint, yours=shown(yours) if kind == "set" else yours, right=shown(right))
    for is_wrong, hint in [
        (added not in yours, "The facts in `adds` must become true."),
        (removed in yours or absent in yours, "The facts in `removes` must be false afterwards."),
        (kept not in yours, "A fact that the action does not mention stays as it was."),
        (needed not in yours, "A fact that the action needs stays true, unless the action removes it."),
        (yours != right, "It has a fact that is neither in the state nor in `adds`."),
    ]:
        if is_wrong:
            raise Mistake(hint, yours=shown(yours), right=shown(right))


class Problem:
    """A random world. It finds the cheapest cost between every two states by the Floyd-Warshall algorithm."""

    def __init__(self, rng):
        self.start = some(rng, FACTS, 0, 1, 2)
        self.goal = some(rng, set(FACTS) - self.start, 1, 2)
        self.set_actions([random_action(rng, name) for name in "ABCDE"[: rng.choice((3, 4, 5))]])

    def set_actions(self, actions):
        self.actions = actions
        self.edges = {
            (state, action): frozenset(fact for fact in (*state, *action.adds) if fact not in action.removes)
            for state in STATES
            for action in actions
            if all(fact in state for fact in action.needs)
        }
        self.costs = self.distances(lambda action: action.cost)

    def distances(self, cost_of):
        table = np.where(np.eye(len(STATES)), 0, np.inf)
        for (state, action), reached in self.edges.items():
            cell = STATES.index(state), STATES.index(reached)
            table[cell] = min(table[cell], cost_of(action))
        for middle in range(len(STATES)):
            table = np.minimum(table, table[:, [middle]] + table[[middle]])
        return table

    def left(self, state, table=None):
        """The cheapest cost from a state to the goal."""
        row = (self.costs if table is None else table)[STATES.index(state)]
        return row[[self.goal <= each for each in STATES]].min()

    def best(self):
        state, steps = self.start, []
        if math.isinf(self.left(state)):
            return None
        while not self.goal <= state:
            possible = [action for action in self.actions if (state, action) in self.edges]
            steps.append(min(possible, key=lambda each: each.cost + self.left(self.edges[state, each])))
            state = self.edges[state, steps[-1]]
        return steps

    def flaw(self, steps):
        """Why a plan does not work, or None."""
        state = self.start
        for number, action in enumerate(steps, 1):
            if (state, action) not in self.edges:
                return f"Step {number}, {action.name}, is not possible in the state {shown(state)}."
            state = self.edges[state, action]
        return (
            None if self.goal <= state else f"The plan ends in {shown(state)}, which lacks some of the goal."
        )


def planned(code, state, goal, actions):
    """Runs in the answer's process. Counting its looks at the actions stops an endless search early."""
    looks = itertools.count()

    class Counted(code.Action):
        @property
        def needs(self):
            if next(looks) > MOST_LOOKS:
                raise RuntimeError(
                    "the search goes round in circles; skip a state that it has expanded before"
                )
            return self[1]

    return code.plan(state, goal, [Counted(*action) for action in actions])


def written(steps):
    if not steps:
        return repr(steps)
    return f"{', '.join(step.name for step in steps)} (it costs {sum(step.cost for step in steps)})"


def why_none_is_found(answer, problem):
    """Puts simpler problems to the answer, to see which part of it fails."""
    start, possible = problem.start, [action for state, action in problem.edges if state == problem.start]
    if answer.run(planned, start, start, problem.actions) is None:
        return (
            "It does not notice a goal that is true. Test `goal <= state` for each entry that you take out."
        )
    if answer.run(planned, start | {"boat"}, start, problem.actions) is None:
        return "The goal is reached when all its facts are true, even if other facts are true too. Use <=, and not ==."
    if any(
        answer.run(planned, start, problem.edges[start, each], problem.actions) is None for each in possible
    ):
        return "It misses even a plan of one step. Try every action, and return None only when the frontier is empty."
    return "It finds short plans only. Give `can_do` and `result` the state of the entry, and not the first state."


def ask(answer, problem):
    """Returns the answer's plan, once it is sure that this works. None is right only if there is no plan."""
    heading = f"plan(state={shown(problem.start)}, goal={shown(problem.goal)}, actions)"
    answer.describe("\n".join([heading, *map(line, problem.actions)]))
    yours, right = answer.run(planned, problem.start, problem.goal, problem.actions), problem.best()
    if yours is not None:
        if not isinstance(yours, list | tuple) or any(step not in problem.actions for step in yours):
            raise Mistake("Return a list of the actions themselves, without their names or a cost.")
        yours = [Action(*step) for step in yours]
    if yours is None:
        hint = right is not None and f"There is a plan. {why_none_is_found(answer, problem)}"
    elif right is None:
        hint = "No plan reaches this goal. When the frontier is empty, return None. [] means that it is true already."
    elif (hint := problem.flaw(yours)) and not problem.flaw(yours[::-1]):
        hint = "The plan is backwards. Its first action must be the first to be done."
    elif hint and len(yours) > len(right):
        hint += " The plan is too long as well. Do entries share one list? Use `steps + [action]`, and not `append`."
    if hint:
        raise Mistake(hint, yours=written(yours), right=written(right))
    return yours


def working_plan(answer, rng):
    while True:
        problem = Problem(rng)
        steps = problem.best()
        if (
            steps
            and problem.left(problem.start, problem.distances(lambda _: 1)) >= 2
            and problem.flaw(steps[::-1])
        ):
            break
    ask(answer, problem)


def cheapest_plan(answer, rng):
    """One costly action reaches the goal at once. A search finds that plan first, but must not settle for it."""
    while True:
        problem = Problem(rng)
        right = problem.best()
        if right and len(right) >= 2:
            break
    cost = sum(step.cost for step in right)
    end = problem.start
    for step in right:
        end = problem.edges[end, step]
    shortcut = Action("Z", problem.start, end - problem.start, problem.start - end, cost + rng.randint(1, 3))
    problem.set_actions([*problem.actions, shortcut])
    check_cost(answer, problem)
    check_cost(answer, many_cheap_steps(rng))


def many_cheap_steps(rng):
    """Each of three steps is cheaper than one direct step, but together they cost more."""
    problem, facts = Problem(rng), [frozenset([fact]) for fact in rng.sample(FACTS, 4)]
    steps = [
        Action(name, facts[n], facts[n + 1], facts[n], rng.choice((2, 3))) for n, name in enumerate("ABC")
    ]
    problem.start, problem.goal = facts[0], facts[3]
    problem.set_actions([*steps, Action("D", facts[0], facts[3], frozenset(), 5)])
    return problem


def check_cost(answer, problem):
    yours, right = ask(answer, problem), problem.best()
    if sum(step.cost for step in yours) > sum(step.cost for step in right):
        hint = "An entry's cost is the total of its whole plan, and not the cost of its last step. Take the lowest."
        if len(yours) < len(right):
            hint = (
                "This plan is shorter, but it costs more. Take the entry with the lowest total cost from the frontier. "
                "Test for the goal, and mark a state as expanded, when you take it out and not when you put it in."
            )
        raise Mistake(hint, yours=written(yours), right=written(right))


def no_plan(answer, rng):
    while True:  # some action adds each fact of the goal, and the actions can go round in a circle
        problem = Problem(rng)
        reachable = np.isfinite(problem.costs[STATES.index(problem.start)]).sum()
        added = {fact for action in problem.actions for fact in action.adds}
        if problem.start and problem.best() is None and reachable >= 3 and problem.goal <= added:
            break
    ask(answer, problem)
    problem.goal = some(rng, problem.start, 1)
    if yours := ask(answer, problem):
        raise Mistake("The goal is true already, so there is nothing to do.", yours=written(yours), right=[])
