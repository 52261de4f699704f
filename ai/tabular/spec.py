"""The schema of a Q-table: how senses become states, which actions there are, and how it learns."""

import itertools
import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, field_validator

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.messages import N_
from ai.neural.outputs import MAX_OPTIONS, Output
from ai.neural.spec import DecisionPeriod
from ai.schema import DefinitionError, Keywords, LintWarning, Schema, inside, keyword

QLEARNING, SARSA = "qlearning", "sarsa"
MAX_INPUTS, MAX_THRESHOLDS = 20, 31
MAX_ENTRIES = 1_000_000
MANY_ENTRIES = 50_000  # most of a larger table is still untried after a minute
YES_OR_NO = "0 or 1"  # the unit of such a sense

Thresholds: TypeAlias = Annotated[
    tuple[float, ...],
    Field(min_length=1, max_length=MAX_THRESHOLDS),
    BeforeValidator(lambda written: written if isinstance(written, list | tuple) else [written]),
]


class Exploration(Schema):
    first: float = Field(default=0.5, alias="from", ge=0, le=1, description="At the start of the run.")
    last: float = Field(default=0.05, alias="to", ge=0, le=1, description="At its end.")

    def at(self, progress: float) -> float:
        return self.first + (self.last - self.first) * progress


class TableSpec(Schema):
    inputs: dict[str, Thresholds] = Field(
        min_length=1,
        max_length=MAX_INPUTS,
        description="For each sense that it reads, the numbers that cut it into bins, from low to high.",
    )
    actions: Keywords = Field(
        min_length=1, max_length=MAX_OPTIONS, description="It picks one of these. `aim+fire` is one action."
    )
    decision_period: DecisionPeriod = 1
    method: Annotated[Literal["qlearning", "sarsa"], BeforeValidator(keyword)] = "qlearning"
    learning_rate: float = Field(
        default=0.3,
        gt=0,
        le=1,
        description="How far a value moves to its target. It falls to 0 over the run.",
    )
    gamma: float = Field(default=0.95, ge=0, le=1, description="What a reward one decision later is worth.")
    lambd: float = Field(
        default=0, ge=0, le=1, description="Above 0, an update also reaches earlier decisions, by a trace."
    )
    exploration: Exploration = Field(
        default=Exploration.model_construct(), description="The chance of a random action, in training."
    )
    buffer_size: int = Field(
        default=20_000, ge=1, le=500_000, description="Decisions played between updates."
    )
    num_epoch: int = Field(default=1, ge=1, le=100, description="Updates from the same decisions.")
    rewards: dict[str, float] = Field(default={}, description="Changes to the `rewards` in the game's rules.")

    @field_validator("inputs")
    @classmethod
    def _check_inputs(cls, written: dict[str, tuple[float, ...]]) -> dict[str, tuple[float, ...]]:
        inputs: dict[str, tuple[float, ...]] = {}
        for name, thresholds in written.items():
            if keyword(name) in inputs:
                raise DefinitionError("{name!r} is an input already", (name,), name=keyword(name))
            if any(low >= high for low, high in itertools.pairwise(thresholds)):
                problem = N_("list the numbers of {name!r} from low to high, and write decimals with a point")
                raise DefinitionError(problem, (name,), name=name)
            inputs[keyword(name)] = thresholds
        return inputs

    @field_validator("inputs", mode="before")
    @classmethod
    def _needs_thresholds(cls, written: Any) -> Any:
        if not isinstance(written, dict) or None in written.values():
            raise DefinitionError(
                "each input needs the numbers that cut it into bins, as in `distance: [8, 20]`"
            )
        return written

    @property
    def bin_counts(self) -> tuple[int, ...]:
        return tuple(len(thresholds) + 1 for thresholds in self.inputs.values())

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of states and of actions. A state is one bin of each input."""
        return math.prod(self.bin_counts), len(self.actions)

    @property
    def output(self) -> Output:
        """The actions as a network's output, whose option 0 is no skill. So action 0 is its option 1."""
        return Output(skills=self.actions)

    def completed(self, vocabulary: Vocabulary) -> "TableSpec":
        """Checks the spec against a game."""
        for name in self.inputs:
            with inside("inputs", name):
                vocabulary.sense(name)
        for count in range(1, len(self.actions) + 1):  # one more each time, so that an error has its line
            try:
                Output(skills=self.actions[:count]).completed(vocabulary)
            except DefinitionError as error:
                raise DefinitionError(error.message, ("actions", count - 1)) from None
        if (entries := math.prod(self.size)) > MAX_ENTRIES:
            problem = N_("the table would have {entries:,} values, and may have {limit:,}; use fewer bins")
            raise DefinitionError(problem, ("inputs",), entries=entries, limit=MAX_ENTRIES)
        return self

    def warnings(self, vocabulary: Vocabulary) -> Iterator[LintWarning]:
        for name, thresholds in self.inputs.items():
            if vocabulary.sense(name).unit == YES_OR_NO and not splits_no_from_yes(thresholds):
                problem = N_("{name!r} is only ever 0 or 1, so it needs just one cut: [0.5]", name=name)
                yield LintWarning(problem, ("inputs", name))
        if (entries := math.prod(self.size)) > MANY_ENTRIES:
            problem = N_("each of its {entries:,} values is learnt separately, which is slow; use fewer bins")
            yield LintWarning(problem.format(entries=entries), ("inputs",))
        if len(self.actions) == 1:
            yield LintWarning(N_("with one action there is nothing to learn"), ("actions",))
        if not (self.exploration.first or self.exploration.last):
            problem = N_("it never explores, so it may keep to the first action that pays")
            yield LintWarning(problem, ("exploration",))
        if self.gamma == 0:
            yield LintWarning(N_("with a gamma of 0 it ignores every reward but the next"), ("gamma",))
        if self.gamma == 1:
            yield LintWarning(N_("with a gamma of 1 its values may grow for ever"), ("gamma",))

    def to_json(self) -> Json:
        """Returns only the keys that were written, so the others keep following the defaults."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def shape(self) -> tuple[object, ...]:
        """If two specs have the same shape, they can use each other's values."""
        return list(self.inputs.items()), self.output.bundles


def splits_no_from_yes(thresholds: tuple[float, ...]) -> bool:
    return len(thresholds) == 1 and 0 < thresholds[0] <= 1
