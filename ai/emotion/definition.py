"""A temperament as people write it: goals, norms, attitudes, events and emotions."""

import graphlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import yaml
from pydantic import BeforeValidator, Field, field_validator, model_validator

from ai.arrays import Json
from ai.emotion.occ import OPPOSITES
from ai.messages import N_, joined
from ai.named_numbers import with_values_written
from ai.schema import (
    DefinitionError,
    Keyword,
    Keywords,
    LintWarning,
    Schema,
    inside,
    keyword,
    parse,
    refuse_ignored_keys,
    require,
    unknown,
)

MAX_ENTRIES = 100
SOMEONE = "someone"  # stands for whoever an event names when it occurs
RANK_STEP = 0.8  # without `rank_weights`, each top goal matters this much of the one before

Value = TypeVar("Value")


def _keyword_keys(entries: Any) -> Any:
    return {keyword(name): value for name, value in entries.items()} if isinstance(entries, dict) else entries


def _one_or_more(lines: Any) -> Any:
    return [lines] if isinstance(lines, str) else lines


def type_name(written: Any) -> Any:
    """The book writes `happy-for`."""
    return keyword(written).replace("-", "_") if isinstance(written, str) else written


Named: TypeAlias = Annotated[dict[str, Value], BeforeValidator(_keyword_keys), Field(max_length=MAX_ENTRIES)]
Lines: TypeAlias = Annotated[tuple[Annotated[str, Field(max_length=60)], ...], BeforeValidator(_one_or_more)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Signed: TypeAlias = Annotated[float, Field(ge=-1, le=1)]
Positive: TypeAlias = Annotated[float, Field(gt=0, le=1e6)]
Link: TypeAlias = Annotated[
    Literal["necessary", "sufficient", "facilitating", "inhibiting"], BeforeValidator(keyword)
]


class GoalDefinition(Schema):
    """The agent works for an *active* goal, only watches an *interest*, and needs a *recurring* one often."""

    kind: Annotated[Literal["active", "interest", "recurring"], BeforeValidator(keyword)] = "active"
    importance: Share | None = None  # its own worth; see Temperament.importance
    recurs: Positive = 10.0  # seconds until a recurring goal that was met matters in full again
    links: Named[Link] = Field(default_factory=dict)  # to the goals that it serves or hinders

    def ignored_keys(self) -> Iterator[LintWarning]:
        if self.kind != "recurring" and self.recurs != GoalDefinition().recurs:
            yield LintWarning(N_("it goes with `kind: recurring`"), ("recurs",))


class EventDefinition(Schema):
    # What sets it off: a condition that starts to hold, or a number that goes up.
    when: Annotated[str | None, BeforeValidator(with_values_written)] = None
    rises: Keyword | None = None
    after: float = Field(default=0.0, ge=0, le=1e6)  # seconds of delay, during which `when` must hold
    every: Positive | None = None  # seconds between repeats, while `when` holds
    # What it means.
    goals: Named[Signed] = Field(default_factory=dict)  # how far it achieves (+) or thwarts (-) each
    likelihood: float = Field(default=1.0, gt=0, le=1)  # below 1, that is only a prospect
    confirms: Keywords = ()  # events whose prospect has come true
    disconfirms: Keywords = ()  # events whose prospect now cannot come true
    others: Named[Signed] = Field(default_factory=dict)  # how good or bad it is for each
    by: Keyword = ""  # whose action it is; `self` is the agent's own
    norms: Named[Signed] = Field(default_factory=dict)  # how far it keeps (+) or breaks (-) each
    meets: Keyword = ""  # someone or something that the agent may like or dislike
    inhibits: Named[Positive] = Field(default_factory=dict)  # top goals, and for how many seconds
    cause: str = Field("", max_length=80)  # in plain words, with {seconds} and {who} filled in
    says: Lines = ()
    says_in: Named[Lines] = Field(default_factory=dict)  # what it says instead, by the active emotion

    @property
    def is_prospect(self) -> bool:
        return self.likelihood < 1

    @property
    def is_neutral(self) -> bool:
        """Such an event moves no emotion. It is there for other events and tallies to follow from."""
        settles = self.confirms or self.disconfirms
        return not (self.goals or self.norms or self.others or self.meets or self.inhibits or settles)

    @model_validator(mode="after")
    def _has_one_trigger(self) -> "EventDefinition":
        if self.rises and (self.when or self.every):
            raise DefinitionError("an event with `rises` cannot have `when` or `every`", ("rises",))
        return self

    def ignored_keys(self) -> Iterator[LintWarning]:
        for key in ("after", "every"):
            if getattr(self, key) and not (self.when or self.rises):
                yield LintWarning(N_("the event has no trigger, such as `when`"), (key,))
        if self.is_prospect and not (self.goals or self.others):
            yield LintWarning(N_("it goes with `goals` or `others`"), ("likelihood",))
        if self.by and not (self.goals or self.norms or self.confirms or self.disconfirms):
            yield LintWarning(N_("it goes with `goals` or `norms`"), ("by",))


class TallyDefinition(Schema):
    """A number for conditions: how many of these events occurred in the last `within` seconds."""

    events: Keywords = Field(min_length=1)
    within: Positive


class EmotionDefinition(Schema):
    type: Annotated[str, BeforeValidator(type_name), Field(json_schema_extra={"enum": list(OPPOSITES)})] = ""
    threshold: float = 0.3
    decay: Share = 0.1  # the share of its intensity that it loses in a second
    gain: float = Field(default=1.0, ge=0, le=10)  # how strongly an event raises it
    soothed: float = Field(default=0.0, ge=0, le=10)  # how strongly its opposite's events lower it
    learns: Signed = 0.0  # how far its threshold drops when its intensity is raised by 1
    # While it is the active emotion:
    order: Keywords = ()
    inhibits: Keywords = ()
    hastens: Named[Positive] = Field(default_factory=dict)  # other emotions decay so many times faster
    effects: Named[float] = Field(default_factory=dict)  # for the game to interpret
    says: Lines = ()  # as it begins
    says_after: Lines = ()  # once it has faded


class MoodDefinition(Schema):
    baseline: Signed = 0.0
    rate: Share = 0.02  # the share of the way to its present feelings that it goes in a second
    sway: Share = 0.0  # how far a mood of 1 or -1 moves each threshold


class MemoryDefinition(Schema):
    limit: Share = 0.2  # the furthest that it moves a threshold
    fades: Share = 0.005  # the share of that shift which wears off in a second
    attitude: Share = 0.0  # how far an action changes its liking for whoever did it


class Temperament(Schema):
    order: Keywords = ()  # the top goals of a neutral agent, the most important first
    rank_weights: tuple[Share, ...] = ()  # the importance of the first top goal, the second, and so on
    partial: Share = 0.5  # what a link passes on when it does not settle the matter
    hysteresis: float = Field(default=0.05, ge=0, le=0.5)
    goals: Named[GoalDefinition] = Field(default_factory=dict)
    norms: Named[Share] = Field(default_factory=dict)  # how much each matters
    attitudes: Named[Signed] = Field(default_factory=dict)  # how it likes each agent or thing at first
    tallies: Named[TallyDefinition] = Field(default_factory=dict)
    events: Named[EventDefinition] = Field(default_factory=dict)
    emotions: Named[EmotionDefinition] = Field(
        default_factory=lambda: {kind: EmotionDefinition(type=kind) for kind in OPPOSITES}, min_length=1
    )
    mood: MoodDefinition = Field(default_factory=MoodDefinition)
    memory: MemoryDefinition = Field(default_factory=MemoryDefinition)

    @classmethod
    def read(cls, written: str | Json) -> "Temperament":
        """Reads YAML text, or the dict that it stands for. A mistake raises a DefinitionError."""
        try:
            # This loader leaves every scalar as text for the schema to judge, so an event may be called `no`.
            body = yaml.load(written, yaml.BaseLoader) if isinstance(written, str) else written
        except yaml.YAMLError as error:
            raise DefinitionError("not valid YAML: {error}", error=error) from None
        temperament = parse(cls, body)
        refuse_ignored_keys(temperament, body)
        return temperament

    @field_validator("goals", "events", "emotions", mode="before")
    @classmethod
    def _allow_empty_entries(cls, entries: Any) -> Any:
        return (
            {name: entry or {} for name, entry in entries.items()} if isinstance(entries, dict) else entries
        )

    @field_validator("emotions")
    @classmethod
    def _fill_in_types(cls, emotions: dict[str, EmotionDefinition]) -> dict[str, EmotionDefinition]:
        """An emotion that is named after its type need not say so twice."""
        typed = {}
        for name, emotion in emotions.items():
            kind = emotion.type or type_name(name)
            if kind not in OPPOSITES:
                problem = unknown(N_("type"), kind, OPPOSITES)
                if not emotion.type:
                    advice = N_("the emotion {name!r} needs a `type`, or the name of one: ", name=name)
                    problem = joined("", [advice, problem])
                raise DefinitionError(problem, (name, "type"))
            typed[name] = emotion.model_copy(update={"type": kind})
        return typed

    @model_validator(mode="after")
    def _check_references(self) -> "Temperament":
        require(N_("goal"), self.order, self.goals, "order")
        if len(self.order) != len(set(self.order)):
            raise DefinitionError("an order names each top goal once", ("order",))
        if len(self.rank_weights) not in (0, len(self.order)):
            raise DefinitionError("give one weight for each of the goals in `order`", ("rank_weights",))
        for name, goal in self.goals.items():
            require(N_("goal"), goal.links, self.goals, "goals", name, "links")
        for name, tally in self.tallies.items():
            require(N_("event"), tally.events, self.events, "tallies", name, "events")
        for name, event in self.events.items():
            with inside("events", name):
                self._check_event(event)
        for name, emotion in self.emotions.items():
            with inside("emotions", name):
                self._check_emotion(name, emotion)
        self.means_before_ends()
        return self

    def _check_event(self, event: EventDefinition) -> None:
        require(N_("goal"), event.goals, self.goals, "goals")
        require(N_("norm"), event.norms, self.norms, "norms")
        require(N_("emotion"), event.says_in, self.emotions, "says_in")
        require(N_("top goal"), event.inhibits, self.order, "inhibits")
        for key, names in (("others", event.others), ("meets", [event.meets])):
            require(
                N_("attitude"), (name for name in names if name not in ("", SOMEONE)), self.attitudes, key
            )
        for key, prospects in (("confirms", event.confirms), ("disconfirms", event.disconfirms)):
            require(N_("event"), prospects, self.events, key)
            for name in prospects:
                if not self.events[name].is_prospect:
                    raise DefinitionError(
                        "{name!r} is no prospect: give it a `likelihood` below 1", (key,), name=name
                    )

    def _check_emotion(self, name: str, emotion: EmotionDefinition) -> None:
        require(N_("top goal"), emotion.inhibits, self.order, "inhibits")
        require(N_("emotion"), emotion.hastens, self.emotions, "hastens")
        require(N_("top goal"), emotion.order, self.order, "order")
        if emotion.order and sorted(emotion.order) != sorted(self.order):
            raise DefinitionError("an order names each top goal once", ("order",))
        check_threshold(repr(name), emotion.threshold, self.hysteresis)

    def ignored_keys(self) -> Iterator[LintWarning]:
        for name in self.order:
            if self.goals[name].importance is not None:
                yield LintWarning(N_("a top goal's comes from `rank_weights`"), ("goals", name, "importance"))
            if self.goals[name].kind == "interest":
                yield LintWarning(N_("the agent works for every goal in `order`"), ("goals", name, "kind"))
        for name, event in self.events.items():
            for key in ("confirms", "disconfirms"):
                if not all(self.events[prospect].goals for prospect in getattr(event, key)):
                    yield LintWarning(
                        N_("only an event with `goals` opens a prospect"), ("events", name, key)
                    )

    def importance(self, goal: str, order: tuple[str, ...]) -> float:
        """A top goal's importance comes from its rank. Any other's is by default 0 with links, and 1 without."""
        if goal in order:
            rank = order.index(goal)
            return self.rank_weights[rank] if self.rank_weights else round(RANK_STEP**rank, 9)
        own = self.goals[goal].importance
        return float(not self.goals[goal].links) if own is None else own

    def means_before_ends(self) -> list[str]:
        """Sorts the goals so that each comes before all those that it links to."""
        sorter = graphlib.TopologicalSorter({name: goal.links for name, goal in self.goals.items()})
        try:
            return list(sorter.static_order())[::-1]
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            problem = N_("the links form a cycle: {names}", names=" > ".join(cycle))
            raise DefinitionError(problem, ("goals", cycle[0], "links")) from None


def check_threshold(whose: str, threshold: float, hysteresis: float) -> None:
    """At or below the hysteresis, an emotion would never end."""
    if not hysteresis < threshold <= 1:
        raise DefinitionError(
            "the threshold of {whose} must be above the hysteresis ({low:g}) and at most 1, not {threshold:g}",
            ("threshold",),
            whose=whose,
            low=hysteresis,
            threshold=threshold,
        )
