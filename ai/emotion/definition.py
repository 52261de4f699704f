"""A temperament as people write it: goals, norms, events and emotions."""

import graphlib
from collections.abc import Collection, Iterable
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from ai.schema import DefinitionError, Keyword, Keywords, Schema, keyword, unknown

MAX_ENTRIES = 100

Value = TypeVar("Value")


def _keyword_keys(entries: Any) -> Any:
    return {keyword(name): value for name, value in entries.items()} if isinstance(entries, dict) else entries


def _one_or_more(lines: Any) -> Any:
    return [lines] if isinstance(lines, str) else lines


Named: TypeAlias = Annotated[dict[str, Value], BeforeValidator(_keyword_keys), Field(max_length=MAX_ENTRIES)]
Lines: TypeAlias = Annotated[tuple[Annotated[str, Field(max_length=60)], ...], BeforeValidator(_one_or_more)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Signed: TypeAlias = Annotated[float, Field(ge=-1, le=1)]
Positive: TypeAlias = Annotated[float, Field(gt=0)]
Link: TypeAlias = Annotated[
    Literal["necessary", "sufficient", "facilitating", "inhibiting"], BeforeValidator(keyword)
]


class GoalDefinition(Schema):
    """The agent works for an *active* goal, only watches an *interest*, and needs a *recurring* one again
    and again."""

    kind: Annotated[Literal["active", "interest", "recurring"], BeforeValidator(keyword)] = "active"
    importance: Share = 0.0  # its own worth; a top goal's comes from its rank instead
    recurs: Positive = 10.0  # seconds until a recurring goal that was met matters in full again
    links: Named[Link] = Field(default_factory=dict)  # to the goals that it serves or hinders


class EventDefinition(Schema):
    # What sets it off: a condition that starts to hold, or a number that goes up.
    when: str | None = None
    rises: Keyword | None = None
    after: float = Field(0.0, ge=0)  # seconds of delay; it is called off if `when` stops holding
    every: Positive | None = None  # seconds between repeats, while `when` holds
    # What it means.
    by: str = ""  # whose action it is
    goals: Named[Signed] = Field(default_factory=dict)  # how far it achieves (+) or thwarts (-) each
    norms: Named[Signed] = Field(default_factory=dict)  # how far it keeps (+) or breaks (-) each
    inhibits: Named[Positive] = Field(default_factory=dict)  # top goals, and for how many seconds
    cause: str = Field("", max_length=80)  # in plain words; {seconds} is how long it went on
    says: Lines = ()

    @model_validator(mode="after")
    def _has_one_trigger(self) -> "EventDefinition":
        if self.rises and (self.when or self.every):
            raise DefinitionError("an event with `rises` cannot have `when` or `every`", ("rises",))
        return self


class TallyDefinition(Schema):
    """A number for conditions: how many of these events occurred in the last `within` seconds."""

    events: Keywords = Field(min_length=1)
    within: Positive


class EmotionDefinition(Schema):
    type: Annotated[Literal["joy", "distress", "admiration", "reproach"], BeforeValidator(keyword)]
    threshold: float = Field(gt=0, le=1)
    decay: Share  # the share of its intensity that it loses in a second
    soothed: Share = 0.0  # how much the opposite appraisal counts against it
    # While it is the active emotion:
    order: Keywords = ()
    inhibits: Keywords = ()
    hastens: Named[Positive] = Field(default_factory=dict)  # other emotions decay so many times faster
    effects: Named[float] = Field(default_factory=dict)  # for the game to interpret
    says: Lines = ()


class Temperament(Schema):
    order: Keywords = Field(min_length=1)  # the top goals of a neutral agent, first things first
    rank_weights: tuple[Share, ...]  # the importance of the first top goal, the second, and so on
    partial: Share = 0.5  # what a link passes on when it does not settle the matter
    hysteresis: float = Field(0.05, ge=0, le=0.5)
    goals: Named[GoalDefinition]
    norms: Named[Share] = Field(default_factory=dict)  # how much each matters
    tallies: Named[TallyDefinition] = Field(default_factory=dict)
    events: Named[EventDefinition]
    emotions: Named[EmotionDefinition]

    @model_validator(mode="after")
    def _check_references(self) -> "Temperament":
        require("goal", self.order, self.goals, "order")
        if not len(self.rank_weights) == len(self.order) == len(set(self.order)):
            raise DefinitionError("give one weight for each of the goals in `order`", ("rank_weights",))
        for name, goal in self.goals.items():
            require("goal", goal.links, self.goals, "goals", name, "links")
        for name, tally in self.tallies.items():
            require("event", tally.events, self.events, "tallies", name, "events")
        for name, event in self.events.items():
            require("goal", event.goals, self.goals, "events", name, "goals")
            require("norm", event.norms, self.norms, "events", name, "norms")
            require("top goal", event.inhibits, self.order, "events", name, "inhibits")
        for name, emotion in self.emotions.items():
            require("top goal", emotion.inhibits, self.order, "emotions", name, "inhibits")
            require("emotion", emotion.hastens, self.emotions, "emotions", name, "hastens")
            require("top goal", emotion.order, self.order, "emotions", name, "order")
            if emotion.order and sorted(emotion.order) != sorted(self.order):
                raise DefinitionError("an order names each top goal once", ("emotions", name, "order"))
            if emotion.threshold <= self.hysteresis:
                problem = "the threshold must be above the hysteresis, or the emotion would never end"
                raise DefinitionError(problem, ("emotions", name, "threshold"))
        self.means_before_ends()
        return self

    def means_before_ends(self) -> list[str]:
        """The goals, each before all those that it links to."""
        sorter = graphlib.TopologicalSorter({name: goal.links for name, goal in self.goals.items()})
        try:
            return list(sorter.static_order())[::-1]
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            problem = f"the links go round in a circle: {' > '.join(circle)}"
            raise DefinitionError(problem, ("goals", circle[0], "links")) from None


def require(what: str, names: Iterable[str], known: Collection[str], *location: str) -> None:
    """Refuses the first of `names` that is not `known`."""
    for name in names:
        if name not in known:
            raise DefinitionError(unknown(what, name, known), (*location, name))
