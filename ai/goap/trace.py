"""Records why a planner changed its plan, and explains its decisions, so that an inspector can show them."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts, Path
from ai.goap.brain import NONE, TENTHS, Intention, PlanningBrain
from ai.goap.domain import Domain
from ai.goap.facts import Action, State
from ai.goap.plan import Plan
from ai.messages import N_, joined

_CHOSEN = N_("“{goal}” is the most important goal that has a plan")
_IDLE = N_("Each goal is achieved, not wanted or without a plan")
_BROKE = N_("Its last plan, {plan}, broke: it needed {facts}")
_COSTLIER = N_("Its last plan, {plan}, came to cost more than this one")


class TracedPlanningBrain(PlanningBrain):
    def __init__(self, domain: Domain, agents: int) -> None:
        super().__init__(domain, agents)
        self._goals, self._actions = list(domain.definition.goals), list(domain.definition.actions)
        # For each agent, the intention that it gave up last, and the state in which it did so.
        self._given_up: list[tuple[Intention, State] | None] = [None] * agents

    def adopt(self, agent: int, intention: Intention | None) -> None:
        before = self.intentions[agent]
        if not (intention and intention.continues(before)):
            self._given_up[agent] = (before, self.states.item(agent)) if before else None
        super().adopt(agent, intention)

    def forget(self, agents: Ints) -> None:
        super().forget(agents)
        for agent in agents.tolist():
            self._given_up[agent] = None

    def parts(self) -> list[tuple[str, int]]:
        return [*((name, 0) for name in self._goals), *((name, 1) for name in self._actions)]

    def active(self) -> Mask:
        goals, actions = range(len(self._goals)), range(len(self._actions))
        return np.vstack([np.equal.outer(goals, self.goal), np.equal.outer(actions, self.action)])

    def thoughts(self, agent: int) -> Json:
        """`state` has a digit for each fact. The costs in `plan` and `rejected` are from when it planned."""
        if (state := self.states.item(agent)) == NONE:
            return {"why": N_("It has not decided yet")}
        intention = self.intentions[agent]
        goals = [self._goals[intention.goal], self._actions[self.action[agent]]] if intention else []
        reasons = [_CHOSEN.format(goal=goals[0]) if goals else _IDLE, *self._why_replanned(agent)]
        alternatives = (
            [self._described(steps, intention.plan) for steps in intention.plan.alternatives]
            if intention
            else []
        )
        return {
            "goals": goals,
            "priorities": dict(zip(self._goals, self.priorities[:, agent].round(2).tolist(), strict=True)),
            "passed_over": self._passed_over(agent, state),
            "plan": self._described(intention.plan.steps, intention.plan) if intention else [],
            "step": intention.step if intention else 0,
            "rejected": alternatives,
            "costs": dict(zip(self._actions, (self.costs[:, agent] / TENTHS).tolist(), strict=True)),
            "state": f"{state:0{len(self.domain.facts)}b}"[::-1],
            "why": joined(". ", reasons),
        }

    def batch_thoughts(self) -> BatchThoughts:
        kinds: dict[object, int] = {}
        minds = [
            kinds.setdefault(mind, len(kinds)) for mind in zip(self.intentions, self._given_up, strict=True)
        ]
        paths: list[Path] = [("priorities", name) for name in self._goals]
        paths += [("costs", name) for name in self._actions]
        numbers = dict(zip(paths, [*self.priorities.round(2), *self.costs / TENTHS], strict=True))
        return BatchThoughts.of([np.array(minds), self.states, *self.order], self.thoughts, numbers)

    def _described(self, steps: Sequence[Action], plan: Plan) -> list[list[object]]:
        return [[self._actions[action.number], plan.costs[action] / TENTHS] for action in steps]

    def _passed_over(self, agent: int, state: State) -> dict[str, str]:
        """Says of each other goal why it is not pursued."""
        order, chosen = self.order[:, agent].tolist(), self.goal.item(agent)
        tried = order[: order.index(chosen)] if chosen != NONE else order
        reasons = {}
        for number, (name, goal) in enumerate(zip(self._goals, self.domain.goals, strict=True)):
            if goal.facts.hold_in(state):
                reasons[name] = N_("achieved")
            elif number not in order:
                reasons[name] = N_("not wanted")
            elif number != chosen:
                reasons[name] = N_("no plan") if number in tried else N_("can wait")
        return reasons

    def _why_replanned(self, agent: int) -> list[str]:
        """It says nothing if the last plan succeeded, or only made way for another goal."""
        if not (given_up := self._given_up[agent]):
            return []
        (goal, plan, step), state = given_up
        rest = " › ".join(self._actions[action.number] for action in plan.steps[step:])
        if plan.goal.hold_in(state):
            return []
        if plan.resume(step, state) is None:
            return [
                _BROKE.format(plan=rest, facts=", ".join(self.domain.words(plan.needs[step].unmet_in(state))))
            ]
        return [_COSTLIER.format(plan=rest)] if goal == self.goal[agent] else []
