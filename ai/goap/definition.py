"""The keys of a planner's file. A priority or a cost may be a formula, such as `1 + 4 * fear`."""

from pydantic import Field

from ai.schema import Keywords, NamedEntries, Schema, SkillNames

MAX_FACTS = 60  # a state must fit into a 64-bit integer
MAX_GOALS = 30
MAX_ACTIONS = 60


class PlanningGoalDefinition(Schema):
    achieve: Keywords = Field(
        min_length=1, description="The facts that it wants, such as `[safe, not hurt]`."
    )
    priority: str = Field("1", description="The highest is tried first. At 0 the goal is dropped.")
    when: str = Field("true", description="The goal is wanted only while this condition holds.")
    keep: str = Field("false", description="Once it is chosen, it is also wanted while this holds.")


class ActionDefinition(Schema):
    do: SkillNames = Field((), description="Skills to use while this action runs.")
    preconditions: Keywords = Field((), description="The facts that it needs, such as `[loaded, not hurt]`.")
    effects: Keywords = Field(min_length=1, description="The facts that it should bring about.")
    cost: str = Field("1", description="The plan with the lowest sum of costs is taken.")


class PlannerDefinition(Schema):
    facts: NamedEntries[str] = Field({}, max_length=MAX_FACTS, description="Each is a name with a condition.")
    goals: NamedEntries[PlanningGoalDefinition] = Field(min_length=1, max_length=MAX_GOALS)
    actions: NamedEntries[ActionDefinition] = Field(min_length=1, max_length=MAX_ACTIONS)
    replan_after: float | None = Field(
        None, ge=0, description="After this long, a cheaper plan may take over."
    )
