"""The chart is a machine's fixed structure: its states and transitions, with every name looked up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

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
NOTHING = -1  # in place of a number
NOBODY = np.empty(0, int)  # an empty list of agents


@dataclass(eq=False)
class State:
    number: int
    name: str  # it includes the ancestors' names, as in `combat/attack`
    parent: "State | None"
    definition: StateDefinition
    location: Location
    initial: "State | None" = None  # the child that it starts in
    transitions: list["Transition"] = field(default_factory=list)  # its own
    outgoing: list["Transition"] = field(default_factory=list)  # `any`, then its ancestors', then its own

    def __post_init__(self) -> None:
        # The path is the state's ancestors, outermost first, and then the state itself.
        self.path: list[State] = [*self.parent.path, self] if self.parent else [self]
        inherited = self.parent.priority if self.parent else 0
        self.priority: int = inherited if self.definition.priority is None else self.definition.priority

    @property
    def start(self) -> "State":
        """The innermost state that an agent arrives in when it enters this one."""
        return self.initial.start if self.initial else self

    def matches(self, name: str) -> bool:
        """`attack` and `combat/attack` are the end of a path; `/combat/attack` is the whole of one."""
        return f"/{self.name}" == name or f"/{self.name}".endswith(f"/{name}")

    def common_depth(self, other: "State") -> int:
        """Counts the states on this one's path that have `other` inside them."""
        return len(set(self.path).intersection(other.path[:-1]))


@dataclass(frozen=True, eq=False)
class Transition:
    number: int
    owner: State | None  # None in the `any` list
    target: State | None  # None for `pop` and `stay`
    condition: Condition
    definition: TransitionDefinition
    location: Location

    def stays_in(self, state: State) -> State | None:
        """Returns the state that this keeps an agent in, who is now in `state`, or None if it moves it."""
        owner, target = self.owner, self.target
        if self.definition.stay:
            return owner or state
        # A transition from `any` or from an ancestor does not enter its target again.
        if target in state.path and (owner is None or owner in target.path[:-1]):
            return target
        return None


class Chart:
    def __init__(self, definition: MachineDefinition, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.states: list[State] = []
        self.transitions: list[Transition] = []
        self._add_states(definition.states, None)
        self.from_any = self._add_transitions(definition.any, None, ("any",))
        for state in self.states:
            state.transitions = self._add_transitions(
                state.definition.transitions, state, (*state.location, "transitions")
            )
            state.outgoing = (state.parent.outgoing if state.parent else self.from_any) + state.transitions
        self.initial = self._initial_states(definition.initial)
        self.max_active = definition.max_active or len(self.initial)
        if len(set(self.initial)) > self.max_active:
            raise DefinitionError("more states start with credits than `max_active` allows", ("max_active",))

    def _add_states(self, states: Mapping[str, StateDefinition], parent: State | None) -> None:
        added = {}
        for name, definition in states.items():
            location = (*(parent.location if parent else ()), "states", name)
            with inside(*location):
                if len(self.states) == MAX_STATES:
                    raise DefinitionError("a machine may have at most {limit} states", limit=MAX_STATES)
                if not name or "/" in name or "," in name:
                    raise DefinitionError("a state needs a name, without / or a comma")
                for key in ("do", "enter", "exit"):
                    self._check_skills(key, getattr(definition, key))
            full_name = f"{parent.name}/{name}" if parent else name
            added[name] = State(len(self.states), full_name, parent, definition, location)
            self.states.append(added[name])
            if definition.states or definition.initial:
                self._add_states(definition.states, added[name])
        if parent:
            first = parent.definition.initial
            if first not in added:
                problem = unknown(N_("state"), first, added) if first else N_("'initial' is missing")
                raise DefinitionError(problem, (*parent.location, "initial"))
            parent.initial = added[first]

    def _add_transitions(
        self, definitions: Sequence[TransitionDefinition], owner: State | None, location: Location
    ) -> list[Transition]:
        first = len(self.transitions)
        for i, transition in enumerate(definitions):
            with inside(*location, i):
                if len(self.transitions) == MAX_TRANSITIONS:
                    raise DefinitionError(
                        "a machine may have at most {limit} transitions", limit=MAX_TRANSITIONS
                    )
                self._check_skills("do", transition.do)
                with inside("when"):
                    condition = self.vocabulary.condition(transition.when, TIME_IN_STATE)
                with inside("to"):
                    target = None if transition.to is None else self._find(transition.to, owner)
            self.transitions.append(
                Transition(len(self.transitions), owner, target, condition, transition, (*location, i))
            )
        return self.transitions[first:]

    def _check_skills(self, key: str, names: Sequence[str]) -> None:
        for i, name in enumerate(names):
            with inside(key, i):
                self.vocabulary.skill(name)

    def _find(self, name: str, near: State | None) -> State:
        """Finds the nearest state with this name: a sibling of `near`, one inside those, or further out."""

        def distance(state: State) -> tuple[int, int]:
            return -(state.parent.common_depth(near) if state.parent and near else 0), len(state.path)

        found = sorted((state for state in self.states if state.matches(name)), key=distance)
        if not found:
            names = [state.name if "/" in name else state.name.split("/")[-1] for state in self.states]
            raise DefinitionError(unknown(N_("state"), name, dict.fromkeys(names)))
        if len(found) > 1 and distance(found[0]) == distance(found[1]):
            raise DefinitionError(
                "{name!r} could be {first!r} or {second!r}; write which",
                name=name,
                first=found[0].name,
                second=found[1].name,
            )
        return found[0]

    def _initial_states(self, names: Sequence[str]) -> list[State]:
        """Returns the innermost state that each token starts in. Only a concurrent machine has several."""
        with inside("initial"):
            initial = [self._find(name, None) for name in names]
        tokens = []
        for state in self.states:
            count = state.definition.credits
            tokens += [state.start] * (initial.count(state) if count is None else count)
        if not 0 < len(tokens) <= MAX_CREDITS:
            problem = N_("a machine starts with 1 to {limit} credits, not {count}")
            raise DefinitionError(problem.format(limit=MAX_CREDITS, count=len(tokens)), ("initial",))
        return tokens
