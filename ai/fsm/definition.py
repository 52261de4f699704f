"""A state machine as people write it."""

from typing import Any

from pydantic import Field, field_validator, model_validator

from ai.schema import DefinitionError, Keyword, Keywords, Schema, keyword, unknown

MAX_STATES = 200


class TransitionDefinition(Schema):
    to: Keyword
    when: str
    do: Keywords = ()


class StateDefinition(Schema):
    do: Keywords = ()
    enter: Keywords = ()
    exit: Keywords = ()
    transitions: tuple[TransitionDefinition, ...] = ()


class MachineDefinition(Schema):
    initial: Keyword
    states: dict[str, StateDefinition] = Field(min_length=1, max_length=MAX_STATES)
    any: tuple[TransitionDefinition, ...] = ()

    @field_validator("states", mode="before")
    @classmethod
    def _allow_empty_states(cls, states: Any) -> Any:
        if not isinstance(states, dict):
            return states
        return {keyword(name): state or {} for name, state in states.items()}

    @model_validator(mode="after")
    def _check_state_names(self) -> "MachineDefinition":
        references: dict[tuple[str | int, ...], str] = {("initial",): self.initial}
        for i, transition in enumerate(self.any):
            references["any", i, "to"] = transition.to
        for name, state in self.states.items():
            for i, transition in enumerate(state.transitions):
                references["states", name, "transitions", i, "to"] = transition.to
        for location, name in references.items():
            if name not in self.states:
                raise DefinitionError(unknown("state", name, self.states), location)
        return self
