"""Reads data/hexwar/personas.yaml and adaptation.yaml."""

import functools

from pydantic import Field, model_validator

from ai.persona import Persona
from ai.schema import DefinitionError, Keyword, Schema, SchemaT, unknown
from games.engine import folders
from games.engine.documents import load_document
from games.hexwar.adaptation.analysis import SEAT_FEATURES
from games.hexwar.records import MAX_PLAYERS
from games.hexwar.rules import Share, Sizes
from games.hexwar.styles import STYLES


class Personas(Schema):
    personas: dict[Keyword, Persona] = Field(min_length=1, max_length=32)

    @model_validator(mode="after")
    def _check_names(self) -> "Personas":
        for name, persona in self.personas.items():
            for style, value in persona.styles.items():
                place = ("personas", name, "styles", style)
                if style not in STYLES:
                    raise DefinitionError(unknown("style", style, STYLES), place)
                if not 0 <= value <= 1:
                    raise DefinitionError(f"{style} must be from 0 to 1", place)
            for side, weights in (("high", persona.high), ("low", persona.low)):
                for feature, weight in weights.items():
                    place = ("personas", name, side, feature)
                    if feature not in SEAT_FEATURES:
                        raise DefinitionError(unknown("feature", feature, SEAT_FEATURES), place)
                    if weight <= 0 or (side == "low" and feature in persona.high):
                        raise DefinitionError(f"{feature} needs one weight, above 0", place)
        return self


class Adaptation(Schema):
    size: Keyword
    opponents: tuple[str, ...] = Field(min_length=1, max_length=MAX_PLAYERS - 1)
    pool_maps: int = Field(ge=1, le=10_000)
    recent_maps: int = Field(ge=0, le=1000)
    central_share: float = Field(gt=0, le=1)
    focus: float = Field(ge=1, le=50)
    memory: Share
    window_width: float = Field(gt=0, lt=1)
    window_step: float = Field(ge=0, le=2)
    felt_per_dip: Share
    felt_per_depth: float = Field(ge=0, le=100)

    @model_validator(mode="after")
    def _check_size(self) -> "Adaptation":
        if self.size not in Sizes.model_fields:
            raise DefinitionError(unknown("size", self.size, Sizes.model_fields), ("size",))
        return self


def _load(kind: str, schema: type[SchemaT]) -> SchemaT:
    document = load_document(folders.DATA / "hexwar" / f"{kind}.yaml")
    document.expect(kind, "hexwar")
    return document.parse(schema)


@functools.cache
def load_personas() -> dict[str, Persona]:
    return _load("personas", Personas).personas


@functools.cache
def load_adaptation() -> Adaptation:
    return _load("adaptation", Adaptation)
