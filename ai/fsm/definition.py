"""The keys of a state machine's file."""

from pydantic import Field, model_validator

from ai.schema import DefinitionError, Keyword, Keywords, NamedEntries, Schema, SkillNames

MAX_STATES = 200
MAX_TRANSITIONS = 2000
MAX_CREDITS = 32


class TransitionDefinition(Schema):
    to: Keyword | None = Field(None, description="The state to go to. `outer/inner` names a nested one.")
    when: str = Field(description="A condition, such as `distance < 17 and visible`.")
    do: SkillNames = Field((), description="Skills to use at a decision when it is taken.")
    chance: float = Field(1.0, ge=0, le=1, description="Rolled at each decision while the condition holds.")
    push: bool = Field(False, description="Interrupt a state of lower priority, to resume it later.")
    pop: bool = Field(False, description="In place of `to`: resume the state that was interrupted.")
    stay: bool = Field(False, description="In place of `to`: remain here, and try no later transition.")

    @model_validator(mode="after")
    def _check_target(self) -> "TransitionDefinition":
        if (self.to is not None) + self.pop + self.stay != 1:
            raise DefinitionError("a transition needs one of `to: STATE`, `pop: true` and `stay: true`")
        if self.push and self.to is None:
            raise DefinitionError("`push` needs `to: STATE`", ("push",))
        return self


class StateDefinition(Schema):
    do: SkillNames = Field((), description="Skills to use at every decision in this state.")
    enter: SkillNames = Field((), description="Skills to use on arriving.")
    exit: SkillNames = Field((), description="Skills to use on leaving.")
    transitions: tuple[TransitionDefinition, ...] = Field((), description="The first that holds is taken.")
    initial: Keyword | None = Field(None, description="Which of its own states it starts in.")
    states: NamedEntries["StateDefinition"] = Field({}, description="A machine inside this state.")
    latency: float = Field(0.0, ge=0, description="How long a way out must hold before it is taken.")
    priority: int | None = Field(None, description="For `push`. By default its parent's, or 0.")
    credits: int | None = Field(None, ge=0, le=MAX_CREDITS, description="How many it starts with.")


class MachineDefinition(Schema):
    initial: Keywords = Field(min_length=1, description="The first state. With several, all are active.")
    states: NamedEntries[StateDefinition] = Field(min_length=1)
    any: tuple[TransitionDefinition, ...] = Field((), description="Tried first, from every state.")
    max_active: int | None = Field(None, ge=1, description="The most states that may hold credits at once.")
