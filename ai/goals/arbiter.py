"""At each decision an *arbiter* goes through the top goals in order, and pursues the first that is wanted.

The order may come from senses. So something outside the brain, such as an emotion, can change what the
agent puts first without knowing how any goal is achieved.
"""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Json, Mask
from ai.brain import Decision, Situation, Vocabulary
from ai.conditions import Condition
from ai.goals.definition import HierarchyDefinition, TopDefinition
from ai.goals.goal import Context, Goal, GoalSpec, PlanSpec, Status
from ai.messages import N_
from ai.schema import DefinitionError, inside, parse

INHIBITED = 0  # a top goal with this rank is never chosen, even if it is wanted

_WANTED = N_("{goal} is the first goal that is wanted: {condition}")
_KEPT = N_("It keeps to {goal} while {condition}")


@dataclass(frozen=True)
class TopGoal:
    spec: GoalSpec
    wanted: Condition
    keep: Condition | None  # once it is chosen, it is also wanted while this holds
    rank: str | None  # the sense that gives its place in the order, which is otherwise that of the file


class Hierarchy:
    """The `BrainFactory` of a goal hierarchy."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._definition = parse(HierarchyDefinition, definition)
        self._specs: dict[str, GoalSpec] = {}
        for name in self._definition.goals:
            self._spec(name)
        self.top = [self._top_goal(i, top) for i, top in enumerate(self._definition.top)]
        self.otherwise = self._specs.get(self._definition.otherwise or "")

    def build(self, agents: int) -> "GoalBrain":
        return GoalBrain(self, agents)

    def outline(self) -> Json:
        return self._definition.model_dump(mode="json", exclude_defaults=True)

    def _top_goal(self, position: int, top: TopDefinition) -> TopGoal:
        with inside("top", position):
            with inside("wanted"):
                wanted = self.vocabulary.condition(top.wanted)
            rank = self._condition("rank", top.rank)
            if rank and rank.reads != [top.rank]:
                raise DefinitionError("`rank` is the name of one sense", ("rank",))
            return TopGoal(self._specs[top.goal], wanted, self._condition("keep", top.keep), top.rank)

    def _spec(self, name: str) -> GoalSpec:
        if name not in self._specs:
            goal, plans = self._definition.goals[name], []
            for i, plan in enumerate(goal.plans):
                with inside("goals", name, "plans", i, "when"):
                    when = self.vocabulary.condition(plan.when)
                plans.append(PlanSpec(when, tuple(map(self._spec, plan.steps))))
            with inside("goals", name):
                with inside("do"):
                    skills = tuple(self.vocabulary.skill(skill).name for skill in goal.do)
                until, needs = self._condition("until", goal.until), self._condition("needs", goal.needs)
            self._specs[name] = GoalSpec(name, tuple(plans), skills, until, needs, goal.seconds, goal.says)
        return self._specs[name]

    def _condition(self, key: str, text: str | None) -> Condition | None:
        with inside(key):
            return self.vocabulary.condition(text) if text else None


class Arbiter:
    """Chooses the top goal of one agent."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self._hierarchy = hierarchy
        self.goal: Goal | None = None
        self.order = hierarchy.top
        self.why = N_("It has not decided yet")

    def decide(self, context: Context, ranks: list[float]) -> None:
        ranked = sorted(zip(ranks, self._hierarchy.top, strict=True), key=lambda pair: pair[0])
        allowed = [top for rank, top in ranked if rank > INHIBITED]
        self.order = allowed + [top for rank, top in ranked if rank <= INHIBITED]
        spec, self.why = self._choose(context, allowed)
        if self.goal and self.goal.spec is not spec:
            self.goal.terminate()
            self.goal = None
        if spec:
            self.goal = self.goal or spec.new_goal()
            if self.goal.pursue(context) is not Status.ACTIVE:
                self.goal.terminate()
                self.goal.pursue(context)  # it is still wanted, so it starts again in the same decision

    def _choose(self, context: Context, allowed: list[TopGoal]) -> tuple[GoalSpec | None, str]:
        for top in allowed:
            if context.holds(top.wanted):
                reason = top.wanted.text if top.wanted.reads else N_("it always is")
                return top.spec, _WANTED.format(goal=top.spec.name, condition=reason)
            if top.keep and self.goal and self.goal.spec is top.spec and context.holds(top.keep):
                return top.spec, _KEPT.format(goal=top.spec.name, condition=top.keep.text)
        return self._hierarchy.otherwise, N_("No goal is wanted")


class GoalBrain:
    def __init__(self, hierarchy: Hierarchy, agents: int) -> None:
        self._hierarchy = hierarchy
        self.arbiters = [Arbiter(hierarchy) for _ in range(agents)]
        specs = [*(top.spec for top in hierarchy.top), hierarchy.otherwise]
        self._top_names = list(dict.fromkeys(spec.name for spec in specs if spec))

    def decide(self, situation: Situation) -> Decision:
        decision = Decision(self._hierarchy.vocabulary, len(self.arbiters))
        context = Context(situation, decision)
        ranks = np.empty((len(self.arbiters), len(self._hierarchy.top)))
        for place, top in enumerate(self._hierarchy.top):
            ranks[:, place] = situation.senses[top.rank] if top.rank else place + 1
        for agent in np.flatnonzero(situation.mask).tolist():
            context.agent = agent
            self.arbiters[agent].decide(context, ranks[agent].tolist())
        return decision

    def parts(self) -> list[tuple[str, int]]:
        return [(name, 0) for name in self._top_names]

    def active(self) -> Mask:
        pursued = [arbiter.goal and arbiter.goal.spec.name for arbiter in self.arbiters]
        return np.array([[name == each for each in pursued] for name in self._top_names], bool)

    def thoughts(self, agent: int) -> Json:
        arbiter = self.arbiters[agent]
        goals = arbiter.goal.active_goals() if arbiter.goal else []
        return {
            "goals": [spec.name for spec in goals],
            "goal_order": [top.spec.name for top in arbiter.order],
            "why": arbiter.why,
            "says": next((spec.says for spec in reversed(goals) if spec.says), ""),
        }
