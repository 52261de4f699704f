"""The keys of a goal hierarchy's file."""

from pydantic import Field, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Keywords, Location, NamedEntries, Schema, SkillNames, unknown

MAX_GOALS = 200
MAX_EXPANDED = 1000  # a goal and all below it, each counted as often as it is used


class PlanDefinition(Schema):
    when: str = "true"
    steps: Keywords = Field(min_length=1)


class GoalDefinition(Schema):
    """Composite if it has `plans`, and atomic otherwise."""

    plans: tuple[PlanDefinition, ...] = ()
    do: SkillNames = ()
    until: str | None = None
    needs: str | None = None
    seconds: float | None = Field(None, gt=0)
    says: str = Field("", max_length=60)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> "GoalDefinition":
        for key in ("do", "until", "needs", "seconds"):
            if self.plans and getattr(self, key):
                raise DefinitionError(
                    "a goal with `plans` cannot have `{key}`; put it in a subgoal", (key,), key=key
                )
        return self


class TopDefinition(Schema):
    goal: Keyword
    wanted: str
    keep: str | None = None
    rank: Keyword | None = None


class HierarchyDefinition(Schema):
    top: tuple[TopDefinition, ...] = Field(min_length=1, max_length=MAX_GOALS)
    otherwise: Keyword | None = None
    goals: NamedEntries[GoalDefinition] = Field(min_length=1, max_length=MAX_GOALS)

    @model_validator(mode="after")
    def _check_references(self) -> "HierarchyDefinition":
        sizes: dict[str, int] = {}
        for i, top in enumerate(self.top):
            self._count_goals(top.goal, ("top", i, "goal"), (), sizes)
        if self.otherwise:
            self._count_goals(self.otherwise, ("otherwise",), (), sizes)
        for name in self.goals:
            self._count_goals(name, ("goals", name), (), sizes)
        return self

    def _count_goals(
        self, name: str, named_at: Location, above: tuple[str, ...], sizes: dict[str, int]
    ) -> int:
        """Counts the goals that `name` expands to, and refuses unknown names and cycles."""
        if name not in self.goals:
            raise DefinitionError(unknown(N_("goal"), name, self.goals), named_at)
        if name in above:
            circle = " > ".join([*above[above.index(name) :], name])
            raise DefinitionError("a goal cannot be its own subgoal: {circle}", named_at, circle=circle)
        if name not in sizes:
            sizes[name] = 1
            for i, plan in enumerate(self.goals[name].plans):
                for step in plan.steps:
                    place = ("goals", name, "plans", i, "steps")
                    sizes[name] += self._count_goals(step, place, (*above, name), sizes)
            if sizes[name] > MAX_EXPANDED:
                problem = N_("{name!r} expands to more than {limit} goals", name=name, limit=MAX_EXPANDED)
                raise DefinitionError(problem, ("goals", name))
        return sizes[name]
