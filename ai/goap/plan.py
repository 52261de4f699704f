"""A plan, and how to tell whether it still works."""

import functools
from collections.abc import Mapping, Sequence

from ai.goap.facts import Action, Facts, State
from ai.goap.search import find_plan

ALTERNATIVES = 3
MAX_SEARCHES = 8  # for those


class Plan:
    """`state` and `costs` are those for which it was made."""

    def __init__(
        self, steps: Sequence[Action], goal: Facts, state: State, costs: Mapping[Action, float]
    ) -> None:
        self.steps, self.goal, self.state, self.costs = steps, goal, state, costs
        # Going backwards from the goal (*regression*) gives what must hold before each step, if the rest of
        # the plan is to work: the step's preconditions, and whatever is needed later that it does not supply.
        self.needs: list[Facts] = []
        needed = goal
        for action in reversed(steps):
            needed = needed.without(action.effects).together_with(action.preconditions)
            self.needs.insert(0, needed)

    def resume(self, step: int, state: State) -> int | None:
        """Returns the latest step, from `step` on, where the plan can go on. If there is none, the plan is broken.

        So a step ends when its effects have come about, and is skipped if they come about by luck.
        """
        for later in range(len(self.steps) - 1, step - 1, -1):
            if self.needs[later].hold_in(state):
                return later
        return None

    def cost_from(self, step: int, costs: Sequence[float]) -> float:
        """Adds up what the rest of the plan costs now. `costs` has an entry for each of the brain's actions."""
        return sum(costs[action.number] for action in self.steps[step:])

    @functools.cached_property
    def alternatives(self) -> list[Sequence[Action]]:
        """Finds a few other plans, the cheapest first, by searching again without some of the actions.

        Only the inspector asks for these.
        """
        found: list[Sequence[Action]] = []
        bans = [{action} for action in self.steps]
        for _ in range(MAX_SEARCHES):
            if not bans:
                break
            banned = bans.pop(0)
            allowed = {action: cost for action, cost in self.costs.items() if action not in banned}
            if (steps := find_plan(self.state, self.goal, allowed)) and steps not in found:
                found.append(steps)
                bans += [banned | {action} for action in steps]
        return sorted(found, key=lambda steps: sum(self.costs[action] for action in steps))[:ALTERNATIVES]
