"""Goal-oriented action planning: say what each action does, and let a search put the actions in order.

An action has *preconditions*, *effects* and a *cost* (`facts.py`). A *goal* is some facts that the agent wants
to hold. A *plan* is a list of actions that leads from the present state to one in which they do.

That is path finding. The nodes are states of the world, and each action is an edge from a state where it can
start to the state that it leaves behind. So the A* of `ai/navigation` finds the cheapest plan. The graph is
far too large to store, so it works out a node's neighbours only when A* asks for them.
"""

import itertools
import math
from collections.abc import Mapping, Sequence

from ai.goap.facts import Action, Facts, State
from ai.navigation.search import a_star

ACHIEVED = -1  # A* ends at one node, so every state that meets the goal leads to this one, at no cost
MAX_VISITS = 2000  # after so many states it looks no further, so that one decision cannot stop the game


def find_plan(state: State, goal: Facts, costs: Mapping[Action, float]) -> list[Action] | None:
    """Returns the cheapest plan, or None if there is none. `costs` lists the actions that it may use."""
    graph = StateGraph(goal, costs)
    if (path := a_star(graph, state, ACHIEVED)) is None:
        return None
    return [graph.actions_from(before)[after] for before, after in itertools.pairwise(path[:-1])]


class StateGraph:
    def __init__(self, goal: Facts, costs: Mapping[Action, float]) -> None:
        self.goal, self.costs, self.visits = goal, costs, 0
        self._costliest_first = sorted(costs, key=costs.__getitem__)[::-1]
        # Each fact of the goal, with the cost of the cheapest action that brings it about.
        self._least_costs = [
            (fact, min((costs[action] for action in costs if action.effects.overlap(fact)), default=math.inf))
            for fact in goal.singly()
        ]

    def actions_from(self, state: State) -> dict[State, Action]:
        """Maps each state that is one action away to the cheapest action that leads there."""
        possible = [action for action in self._costliest_first if action.preconditions.hold_in(state)]
        return {action.effects.applied_to(state): action for action in possible}

    def neighbours(self, state: State) -> dict[State, float]:
        if self.goal.hold_in(state):
            return {ACHIEVED: 0}
        self.visits += 1
        if self.visits > MAX_VISITS:
            return {}
        return {after: self.costs[action] for after, action in self.actions_from(state).items()}

    def distance(self, state: State, achieved: State) -> float:
        """The heuristic is the cost of the costliest fact that is still missing.

        The sum over those facts could be too high, because one action may bring about several of them.
        """
        if state == achieved:
            return 0
        return max((cost for fact, cost in self._least_costs if not fact.hold_in(state)), default=0)


def useful_actions(goal: Facts, actions: Sequence[Action]) -> list[Action]:
    """Works backwards to the actions that can help: those that meet the goal, or a precondition of another."""
    wanted, useful = goal, list[Action]()
    while more := [action for action in actions if action not in useful and action.effects.overlap(wanted)]:
        useful += more
        for action in more:
            wanted = wanted.together_with(action.preconditions)
    return sorted(useful)
