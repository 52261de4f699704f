"""A machine's fixed structure: its states in one flat list, with every name looked up and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ai.brain import Vocabulary
from ai.conditions import Condition
from ai.fsm.definition import (
    MAX_CREDITS,
    MAX_STATES,
    MAX_TRANSITIONS,
    MachineDefinition,
    StateDefinition,
    TransitionDefinition,
)
from ai.messages import N_
from ai.schema import DefinitionError, Location, inside, unknown

TIME_IN_STATE = "time_in_state"


@dataclass(eq=False)
class State:
    number: int
    name: str  # with its ancestors', as in `combat/attack`
    parent: "State | None"
    written: StateDefinition
    location: Location
    initial: "State | None" = None  # of the states inside it
    transitions: list["Transition"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.lineage: list[State] = [*self.parent.lineage, self] if self.parent else [self]  # outermost first
        inherited = self.parent.priority if self.parent else 0
        self.priority: int = inherited if self.written.priority is None else self.written.priority

    @property
    def start(self) -> "State":
        """The innermost state that an agent arrives in when it enters this one."""
        return self.initial.start if self.initial else self

    def answers_to(self, name: str) -> bool:
        """`attack` and `combat/attack` are the end of a path; `/combat/attack` is the whole of one."""
        return f"/{self.name}" == name or f"/{self.name}".endswith(f"/{name}")

    def shares(self, states: Sequence["State"]) -> int:
        """How many of its lineage are among `states`."""
        return sum(state in states for state in self.lineage)


@dataclass(frozen=True, eq=False)
class Transition:
    number: int
    owner: State | None  # None in the `any` list
    target: State | None  # None for `pop` and `stay`
    condition: Condition
    written: TransitionDefinition
    location: Location


class Chart:
    def __init__(self, written: MachineDefinition, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.states: list[State] = []
        self.transitions: list[Transition] = []
        self._add_states(written.states, None)
        self.from_any = self._add_transitions(written.any, None, ("any",))
        for state in self.states:
            state.transitions = self._add_transitions(
                state.written.transitions, state, (*state.location, "transitions")
            )
        self.credits = self._deal_credits(written.initial)  # the state that each one starts in
        self.max_active = written.max_active or len(self.credits)
        if len(set(self.credits)) > self.max_active:
            raise DefinitionError("more states start with credits than `max_active` allows", ("max_active",))

    def ways_out(self, state: State) -> list[Transition]:
        """In the order in which they are tried: `any`, then each ancestor's from the outside in, then its own."""
        return self.from_any + [way for level in state.lineage for way in level.transitions]

    def _add_states(self, written: Mapping[str, StateDefinition], parent: State | None) -> None:
        added = {}
        for name, definition in written.items():
            location = (*(parent.location if parent else ()), "states", name)
            with inside(*location):
                if len(self.states) == MAX_STATES:
                    raise DefinitionError("a machine may have at most {limit} states", limit=MAX_STATES)
                if not name or "/" in name or "," in name:
                    raise DefinitionError("a state needs a name, without / or a comma")
                for key in ("do", "enter", "exit"):
                    self._check_skills(key, getattr(definition, key))
            path = f"{parent.name}/{name}" if parent else name
            added[name] = State(len(self.states), path, parent, definition, location)
            self.states.append(added[name])
            if definition.states or definition.initial:
                self._add_states(definition.states, added[name])
        if parent:
            first = parent.written.initial
            if first not in added:
                problem = unknown("state", first, added) if first else N_("'initial' is missing")
                raise DefinitionError(problem, (*parent.location, "initial"))
            parent.initial = added[first]

    def _add_transitions(
        self, written: Sequence[TransitionDefinition], owner: State | None, location: Location
    ) -> list[Transition]:
        first = len(self.transitions)
        for i, way in enumerate(written):
            with inside(*location, i):
                if len(self.transitions) == MAX_TRANSITIONS:
                    raise DefinitionError(
                        "a machine may have at most {limit} transitions", limit=MAX_TRANSITIONS
                    )
                self._check_skills("do", way.do)
                with inside("when"):
                    condition = self.vocabulary.condition(way.when, TIME_IN_STATE)
                with inside("to"):
                    target = None if way.to is None else self._find(way.to, owner)
            self.transitions.append(
                Transition(len(self.transitions), owner, target, condition, way, (*location, i))
            )
        return self.transitions[first:]

    def _check_skills(self, key: str, names: Sequence[str]) -> None:
        for i, name in enumerate(names):
            with inside(key, i):
                self.vocabulary.skill(name)

    def _find(self, name: str, near: State | None) -> State:
        """Of the states so called, the nearest: one beside `near`, else inside those, else further out."""
        around = near.lineage[:-1] if near else []

        def remoteness(state: State) -> tuple[int, int]:
            return -(state.parent.shares(around) if state.parent else 0), len(state.lineage)

        found = sorted((state for state in self.states if state.answers_to(name)), key=remoteness)
        if not found:
            names = [state.name if "/" in name else state.name.split("/")[-1] for state in self.states]
            raise DefinitionError(unknown("state", name, dict.fromkeys(names)))
        if len(found) > 1 and remoteness(found[0]) == remoteness(found[1]):
            raise DefinitionError(
                "{name!r} could be {name2!r} or {name3!r}; write which",
                name=name,
                name2=found[0].name,
                name3=found[1].name,
            )
        return found[0]

    def _deal_credits(self, initial: Sequence[str]) -> list[State]:
        with inside("initial"):
            firsts = [self._find(name, None) for name in initial]
        credits = []
        for state in self.states:
            count = state.written.credits
            credits += [state.start] * (firsts.count(state) if count is None else count)
        if not 0 < len(credits) <= MAX_CREDITS:
            problem = N_(
                "a machine starts with 1 to {limit} credits, not {count}",
                limit=MAX_CREDITS,
                count=len(credits),
            )
            raise DefinitionError(problem, ("initial",))
        return credits
