"""A goal hierarchy as a brain."""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Json, Mask
from ai.brain import Decision, Situation, Vocabulary
from ai.conditions import Condition
from ai.goals.definition import HierarchyDefinition, TopDefinition
from ai.goals.goal import Context, Decomposition, Goal, GoalSpec, Status
from ai.messages import N_
from ai.schema import DefinitionError, inside, parse

INHIBITED = 0
"""The rank of a top goal that is not to be taken up, however much it is wanted."""

_WANTED = N_("{goal} is the first goal that is wanted: {condition}")
_KEPT = N_("It keeps to {goal} while {condition}")


@dataclass(frozen=True)
class TopGoal:
    recipe: GoalSpec
    wanted: Condition
    keep: Condition | None  # once taken up, it is also wanted while this holds
    rank: str | None  # the sense that gives its place in the order; without one, its place in the file


class Hierarchy:
    """A goal hierarchy.

    At each decision an arbiter goes through the top goals in order and pursues the first that is
    wanted. The order may come from senses, so that something outside the brain, such as an emotion,
    changes what the agent puts first without knowing how any goal is achieved.
    """

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._written = parse(HierarchyDefinition, definition)
        self._recipes: dict[str, GoalSpec] = {}
        for name in self._written.goals:
            self._recipe(name)
        self.top = [self._top_goal(i, top) for i, top in enumerate(self._written.top)]
        self.otherwise = self._recipes.get(self._written.otherwise or "")

    def build(self, agents: int) -> "GoalBrain":
        return GoalBrain(self, agents)

    def outline(self) -> Json:
        return self._written.model_dump(mode="json", exclude_defaults=True)

    def _top_goal(self, position: int, top: TopDefinition) -> TopGoal:
        with inside("top", position):
            with inside("wanted"):
                wanted = self.vocabulary.condition(top.wanted)
            rank = self._condition("rank", top.rank)
            if rank and rank.reads != [top.rank]:
                raise DefinitionError("`rank` is the name of one sense", ("rank",))
            return TopGoal(self._recipes[top.goal], wanted, self._condition("keep", top.keep), top.rank)

    def _recipe(self, name: str) -> GoalSpec:
        if name not in self._recipes:
            goal, plans = self._written.goals[name], []
            for i, plan in enumerate(goal.plans):
                with inside("goals", name, "plans", i, "when"):
                    when = self.vocabulary.condition(plan.when)
                plans.append(Decomposition(when, tuple(map(self._recipe, plan.steps))))
            with inside("goals", name):
                with inside("do"):
                    skills = tuple(self.vocabulary.skill(skill).name for skill in goal.do)
                until, needs = self._condition("until", goal.until), self._condition("needs", goal.needs)
            self._recipes[name] = GoalSpec(name, tuple(plans), skills, until, needs, goal.seconds, goal.says)
        return self._recipes[name]

    def _condition(self, key: str, text: str | None) -> Condition | None:
        with inside(key):
            return self.vocabulary.condition(text) if text else None


class Arbiter:
    """One agent's choice of top goal."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self._hierarchy = hierarchy
        self.goal: Goal | None = None
        self.order = hierarchy.top
        self.why = N_("It has not decided yet")

    def decide(self, moment: Context, ranks: list[float]) -> None:
        ranked = sorted(zip(ranks, self._hierarchy.top, strict=True), key=lambda pair: pair[0])
        allowed = [top for rank, top in ranked if rank > INHIBITED]
        self.order = allowed + [top for rank, top in ranked if rank <= INHIBITED]
        recipe, self.why = self._choose(moment, allowed)
        if self.goal and self.goal.recipe is not recipe:
            self.goal.terminate()
            self.goal = None
        if recipe:
            self.goal = self.goal or recipe.goal()
            if self.goal.pursue(moment) is not Status.ACTIVE:
                self.goal.terminate()
                self.goal.pursue(moment)  # it is still wanted, so start again without missing a beat

    def _choose(self, moment: Context, allowed: list[TopGoal]) -> tuple[GoalSpec | None, str]:
        for top in allowed:
            if moment.holds(top.wanted):
                reason = top.wanted.text if top.wanted.reads else N_("it always is")
                return top.recipe, _WANTED.format(goal=top.recipe.name, condition=reason)
            if top.keep and self.goal and self.goal.recipe is top.recipe and moment.holds(top.keep):
                return top.recipe, _KEPT.format(goal=top.recipe.name, condition=top.keep.text)
        return self._hierarchy.otherwise, N_("No goal is wanted")


class GoalBrain:
    def __init__(self, hierarchy: Hierarchy, agents: int) -> None:
        self._hierarchy = hierarchy
        self.arbiters = [Arbiter(hierarchy) for _ in range(agents)]
        recipes = [*(top.recipe for top in hierarchy.top), hierarchy.otherwise]
        self._top_names = list(dict.fromkeys(recipe.name for recipe in recipes if recipe))

    def decide(self, situation: Situation) -> Decision:
        decision = Decision(self._hierarchy.vocabulary, len(self.arbiters))
        moment = Context(situation, decision)
        ranks = np.empty((len(self.arbiters), len(self._hierarchy.top)))
        for place, top in enumerate(self._hierarchy.top):
            ranks[:, place] = situation.senses[top.rank] if top.rank else place + 1
        for agent in np.flatnonzero(situation.mask).tolist():
            moment.agent = agent
            self.arbiters[agent].decide(moment, ranks[agent].tolist())
        return decision

    def parts(self) -> list[tuple[str, int]]:
        return [(name, 0) for name in self._top_names]

    def active(self) -> Mask:
        pursued = [arbiter.goal and arbiter.goal.recipe.name for arbiter in self.arbiters]
        return np.array([[name == each for each in pursued] for name in self._top_names], bool)

    def thoughts(self, agent: int) -> Json:
        arbiter = self.arbiters[agent]
        chain = arbiter.goal.chain() if arbiter.goal else []
        return {
            "goals": [recipe.name for recipe in chain],
            "goal_order": [top.recipe.name for top in arbiter.order],
            "why": arbiter.why,
            "says": next((recipe.says for recipe in reversed(chain) if recipe.says), ""),
        }
