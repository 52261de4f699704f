"""Builds utility brains from their definition."""

from ai.arrays import Ints, Json
from ai.brain import Vocabulary
from ai.condition_table import names_read
from ai.schema import LintWarning, parse
from ai.utility.brain import NO_OPTION
from ai.utility.definition import ReasonerDefinition
from ai.utility.lint import lint
from ai.utility.options import Options
from ai.utility.trace import TracedUtilityBrain


class Reasoner:
    """The `BrainFactory` of a utility brain."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.options = Options(parse(ReasonerDefinition, definition), vocabulary)

    def build(self, agents: int) -> TracedUtilityBrain:
        return TracedUtilityBrain(self.options, agents)

    def outline(self) -> Json:
        written = self.options.definition.options
        options = [
            option.model_dump(mode="json", by_alias=True, exclude={"when"}) for option in written.values()
        ]
        for number, (name, option) in enumerate(zip(written, options, strict=True)):
            own = [each.condition.text for each in self.options.requirements if each.option == number]
            option.update(name=name, requirements=own)
        return {"options": options}

    def restart(self, brain: TracedUtilityBrain, agents: Ints) -> None:
        brain.chosen[:, agents] = NO_OPTION

    def senses_read(self) -> list[str]:
        return names_read(formula for formulas in self.options.formulas() for formula in formulas)

    def lint(self) -> list[LintWarning]:
        return lint(self.options)
