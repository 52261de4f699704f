"""The keys of a utility brain's file. Each number may be a formula, such as `0.5 + fear`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ai.schema import Keyword, NamedEntries, Schema, SkillNames, keyword

MAX_OPTIONS = 100
MAX_CONSIDERATIONS = 12  # of one option

CurveName = Literal["linear", "quadratic", "square_root", "smoothstep", "bell"]


class ConsiderationDefinition(Schema):
    input: str = Field(description="A sense, or a formula such as `health - enemy_health`.")
    start: str = Field(alias="from", description="The input at which the curve starts.")
    end: str = Field(alias="to", description="The input at which it ends. It may be lower than `from`.")
    curve: Annotated[CurveName, BeforeValidator(keyword)] = "linear"
    floor: str = Field("0", description="The lowest response, from 0 to 1.")


class OptionDefinition(Schema):
    do: SkillNames = Field((), description="Skills to use while this option is chosen.")
    when: str | None = Field(None, description="It scores 0 unless this condition holds.")
    weight: str = Field("1", description="The most that it can score.")
    considerations: tuple[ConsiderationDefinition, ...] = Field(
        (), max_length=MAX_CONSIDERATIONS, description="Their responses multiply the weight."
    )
    group: Keyword = Field("", description="One option is chosen in each group.")


class ReasonerDefinition(Schema):
    options: NamedEntries[OptionDefinition] = Field(min_length=1, max_length=MAX_OPTIONS)
    inertia: str = Field("0", description="The chosen option's score counts this much more: 0.2 is a fifth.")
