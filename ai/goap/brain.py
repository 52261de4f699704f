"""Chooses a goal, follows a plan for it, and plans again when the world does not do as expected.

At each decision the agent reads its facts from its senses, and goes through its goals by priority. It takes
the first that is not yet achieved and has a plan. It then uses the skills of the plan's present step. The
effects in the file are only what the planner expects: a step ends when the senses show that they have come true.

An agent keeps its plan for as long as that still works. It *replans* when the plan breaks or the goal changes.

The facts, priorities and costs are worked out for a whole batch at once. Planning is done for one agent at a
time, but only for those whose facts or order of goals have changed.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision, Situation
from ai.condition_table import ConditionLists
from ai.goap.domain import Domain
from ai.goap.facts import State
from ai.goap.plan import Plan

NONE = -1  # in place of a goal, an action or a state
TENTHS = 10  # costs are counted in whole tenths, so that sums are exact and similar problems become equal
LARGEST = 1e6  # priority or cost


class Intention(NamedTuple):
    """A goal, a plan for it, and the step that is running."""

    goal: int
    plan: Plan
    step: int

    def continues(self, before: "Intention | None") -> bool:
        return before is not None and self.plan is before.plan and self.step >= before.step


class PlanningBrain:
    def __init__(self, domain: Domain, agents: int) -> None:
        self.domain = domain
        self.intentions: list[Intention | None] = [None] * agents
        self.goal, self.action = np.full(agents, NONE), np.full(agents, NONE)  # those of the intentions
        # Each agent's view at its latest decision. `order` lists the wanted goals by priority, and then NONE.
        self.states = np.full(agents, NONE, np.int64)
        self.priorities = np.zeros((len(domain.goals), agents))
        self.order = np.full((len(domain.goals), agents), NONE)
        self.costs = np.zeros((len(domain.actions), agents))
        self._planned_at = np.zeros(agents)
        self._outdated = np.zeros(agents, bool)  # a fact or a cost has changed since it planned
        self._formulas = ConditionLists(domain.formulas(), agents)
        self._bits = 1 << np.arange(len(domain.facts), dtype=np.int64)
        self._goal_numbers = np.arange(len(domain.goals))[:, None]
        self._skills = domain.vocabulary.choices_for([each.do for each in domain.definition.actions.values()])

    def decide(self, situation: Situation) -> Decision:
        changed = self.observe(situation)
        comparing = self._may_compare(situation)
        agents = (changed | comparing).nonzero()[0]
        views = self.states[agents], self.order.T[agents], self.costs.T[agents], comparing[agents]
        for agent, state, order, costs, compare in zip(
            agents.tolist(), *(v.tolist() for v in views), strict=True
        ):
            before = self.intentions[agent]
            intention = self.deliberate(before, state, order, costs, compare)
            if compare or not (intention and intention.continues(before)):
                self._planned_at[agent], self._outdated[agent] = situation.time[agent], False
            if intention != before:
                self.adopt(agent, intention)

        decision = Decision(self.domain.vocabulary, len(changed))
        decision.choices = self._skills.take(np.where(situation.mask, self.action, NONE), axis=1)
        return decision

    def observe(self, situation: Situation) -> Mask:
        """Reads the facts, priorities and costs. Returns the agents whose facts or order of goals have changed."""
        facts, when, keep, priorities, costs = self._formulas.evaluate(situation.senses)
        states = self._bits @ (facts != 0)
        wanted = (when != 0) | (keep != 0) & (self._goal_numbers == self.goal)
        priorities = np.fmin(np.fmax(priorities, 0), LARGEST) * wanted  # a NaN becomes 0
        costs = np.fmax(np.rint(np.fmin(costs, LARGEST) * TENTHS), 1)
        order, mask = by_priority(priorities), situation.mask

        new_facts = mask & (states != self.states)
        changed: Mask = new_facts | mask & (order != self.order).any(axis=0)
        self._outdated |= new_facts | mask & (costs != self.costs).any(axis=0)
        for kept, new in (
            (self.states, states),
            (self.priorities, priorities),
            (self.order, order),
            (self.costs, costs),
        ):
            np.copyto(kept, new, where=mask)
        return changed

    def deliberate(
        self,
        before: Intention | None,
        state: State,
        order: Sequence[int],
        costs: Sequence[float],
        compare: bool,
    ) -> Intention | None:
        """Decides for one agent. With `compare`, even a plan that still works gives way to a cheaper one."""
        for goal in order:
            if goal == NONE or self.domain.goals[goal].facts.hold_in(state):
                continue
            if (
                before
                and before.goal == goal
                and (step := before.plan.resume(before.step, state)) is not None
            ):
                other = self.domain.plan(goal, state, costs) if compare else None
                if other and other.cost_from(0, costs) < before.plan.cost_from(step, costs):
                    return Intention(goal, other, 0)
                return Intention(goal, before.plan, step)
            if plan := self.domain.plan(goal, state, costs):
                return Intention(goal, plan, 0)
        return None

    def adopt(self, agent: int, intention: Intention | None) -> None:
        self.intentions[agent] = intention
        self.goal[agent] = intention.goal if intention else NONE
        self.action[agent] = intention.plan.steps[intention.step].number if intention else NONE

    def forget(self, agents: Ints) -> None:
        self.states[agents] = NONE
        for agent in agents.tolist():
            self.adopt(agent, None)

    def _may_compare(self, situation: Situation) -> Mask:
        if (seconds := self.domain.definition.replan_after) is None:
            return np.zeros_like(situation.mask)
        # Rounding keeps the timer from depending on the last bit of a subtraction.
        may: Mask = (
            situation.mask & self._outdated & ((situation.time - self._planned_at).round(9) >= seconds)
        )
        return may


def by_priority(priorities: Floats) -> Ints:
    """Sorts each agent's goals. On a tie the earlier comes first, and one without priority becomes NONE."""
    order = np.argsort(-priorities, axis=0, kind="stable")
    return np.where(np.take_along_axis(priorities, order, axis=0) > 0, order, NONE)
