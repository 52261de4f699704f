"""Builds planning brains from their definition."""

from ai.arrays import Ints, Json
from ai.brain import Vocabulary
from ai.condition_table import names_read
from ai.goap.definition import PlannerDefinition
from ai.goap.domain import Domain
from ai.goap.lint import lint
from ai.goap.trace import TracedPlanningBrain
from ai.schema import LintWarning, parse


class Planner:
    """The `BrainFactory` of goal-oriented action planning."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.domain = Domain(parse(PlannerDefinition, definition), vocabulary)

    def build(self, agents: int) -> TracedPlanningBrain:
        return TracedPlanningBrain(self.domain, agents)

    def outline(self) -> Json:
        domain, written = self.domain, self.domain.definition
        return {
            "facts": {name: condition.text for name, condition in domain.facts.items()},
            "goals": {
                name: domain.words(goal.facts) for name, goal in zip(written.goals, domain.goals, strict=True)
            },
            "actions": {
                name: {
                    "preconditions": domain.words(each.preconditions),
                    "effects": domain.words(each.effects),
                }
                for name, each in zip(written.actions, domain.actions, strict=True)
            },
        }

    def restart(self, brain: TracedPlanningBrain, agents: Ints) -> None:
        brain.forget(agents)

    def senses_read(self) -> list[str]:
        return names_read(formula for formulas in self.domain.formulas() for formula in formulas)

    def lint(self) -> list[LintWarning]:
        return lint(self.domain)
