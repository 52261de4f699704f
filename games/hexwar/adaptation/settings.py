"""Reads data/hexwar/adaptation.yaml, and the personas: those that ship, or the user's own."""

import functools
import itertools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import Field, model_validator

from ai.messages import N_
from ai.persona import Persona
from ai.schema import DefinitionError, Keyword, Schema, SchemaT, unknown
from games.engine.files import folders
from games.engine.files.documents import Heading, load_document, yaml_of
from games.hexwar.adaptation.analysis import FEATURES
from games.hexwar.records import MAX_PLAYERS
from games.hexwar.rules import Share, Sizes
from games.hexwar.styles import STYLES

MAX_PERSONAS = 32
SHIPPED_PERSONAS = folders.DATA / "hexwar" / "personas.yaml"

Rivals = Annotated[tuple[str, ...], Field(min_length=1, max_length=MAX_PLAYERS - 1)]


class Personas(Schema):
    personas: dict[Keyword, Persona] = Field(min_length=1, max_length=MAX_PERSONAS)

    @model_validator(mode="after")
    def _check_names(self) -> "Personas":
        for name, persona in self.personas.items():
            for style, value in persona.styles.items():
                place = ("personas", name, "styles", style)
                if style not in STYLES:
                    raise DefinitionError(unknown(N_("style"), style, STYLES), place)
                if not 0 <= value <= 1:
                    raise DefinitionError("{style} must be from 0 to 1", place, style=style)
            for side, weights in (("high", persona.high), ("low", persona.low)):
                for feature, weight in weights.items():
                    place = ("personas", name, side, feature)
                    if feature not in FEATURES:
                        raise DefinitionError(unknown(N_("feature"), feature, FEATURES), place)
                    if weight <= 0 or (side == "low" and feature in persona.high):
                        raise DefinitionError("{feature} needs one weight, above 0", place, feature=feature)
        return self


class Adaptation(Schema):
    size: Keyword
    opponents: Rivals
    ladder: tuple[Rivals, ...] = Field(min_length=1, max_length=100)
    pool_maps: int = Field(ge=1, le=10_000)
    first_maps: int = Field(ge=1, le=10_000)
    replaced: Share
    evolve_every: int = Field(ge=1)
    recent_maps: int = Field(ge=0, le=1000)
    central_share: float = Field(gt=0, le=1)
    focus: float = Field(ge=1, le=50)
    memory: Share
    window_width: float = Field(gt=0, lt=1)
    window_step: float = Field(ge=0, le=2)
    felt_in_a_win: Share
    felt_per_dip: Share
    felt_per_depth: float = Field(ge=0, le=100)
    felt_in_a_rout: Share = 0.15
    aim_step: Share = 0.15
    shared_maps: Share = 0.05

    @model_validator(mode="after")
    def _check_size(self) -> "Adaptation":
        if self.size not in Sizes.model_fields:
            raise DefinitionError(unknown(N_("size"), self.size, Sizes.model_fields), ("size",))
        return self


def _load(path: Path, kind: str, schema: type[SchemaT]) -> SchemaT:
    document = load_document(path)
    document.expect(kind, "hexwar")
    return document.parse(schema)


@functools.cache
def load_adaptation() -> Adaptation:
    return _load(folders.DATA / "hexwar" / "adaptation.yaml", "adaptation", Adaptation)


def own_personas() -> Path:
    """While this file exists, it replaces the shipped personas."""
    return folders.home() / "hexwar" / "personas.yaml"


def load_personas(path: Path | None = None) -> dict[str, Persona]:
    """Without a `path`, it loads the personas in use."""
    path = path or (own_personas() if os.path.exists(own_personas()) else SHIPPED_PERSONAS)
    return _load(path, "personas", Personas).personas


def use_personas(personas: Mapping[str, Persona] | None, about: str) -> None:
    """Saves the user's personas, or with None returns to the shipped ones. The old file is kept under a new name."""
    path = own_personas()
    try:
        if os.path.exists(path):
            spare = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
            path.rename(next(name for name in spare if not os.path.exists(name)))
    except OSError as error:
        raise folders.file_error(path, error) from None
    if personas:
        folders.write_atomically(path, personas_file(personas, about))


def personas_file(personas: Mapping[str, Persona], about: str) -> bytes:
    body = {name: persona.model_dump(exclude_defaults=True) for name, persona in personas.items()}
    return yaml_of(Heading(kind="personas", game="hexwar", about=about), {"personas": body})
