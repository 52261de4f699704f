"""JSON Schemas for the YAML files, with which an editor completes and flags as one types.

They come from the same classes that read the files. They know one spelling of each name, and leave
conditions and references to `check`.
"""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from ai.arrays import Json
from ai.parameters import ParameterDefinition
from ai.schema import Schema
from games.engine.authoring import file_kinds
from games.engine.brains.kind import SCALAR, link
from games.engine.brains.registry import yaml_kinds
from games.engine.files import folders
from games.engine.files.documents import Heading
from games.engine.game import Game

_NULL = {"type": "null"}


class _AsPeopleWrite(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> Json:
        return super().str_schema(schema) | SCALAR

    def model_schema(self, schema: core_schema.ModelSchema) -> Json:
        described = super().model_schema(schema) | {"additionalProperties": False}
        return described if "required" in described else described | {"type": ["object", "null"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Json:
        described = super().function_before_schema(schema)
        is_list = described.get("type") == "array"  # a list of one may be written as just its item
        return {"anyOf": [described, SCALAR]} if is_list else described

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Json:
        described = super().tuple_schema(schema)
        if "prefixItems" in described:  # editors know draft 7 best
            described["items"] = described.pop("prefixItems")
        return described


def json_schema(game: Game, kind: str) -> Json:
    definitions: Json = {}

    def describe(schema: type[Schema]) -> Json:
        family = f"{schema.__name__}."  # two classes in different schemas may share a name
        template = f"#/definitions/{family}{{model}}"
        described = schema.model_json_schema(ref_template=template, schema_generator=_AsPeopleWrite)
        definitions.update({family + name: part for name, part in described.pop("$defs", {}).items()})
        return described

    body = describe(file_kinds.schemas(game)[kind])
    properties = describe(Heading)["properties"] | {"kind": {"const": kind}, "game": {"const": game.name}}
    properties |= body.get("properties", {})
    if brain_kind := yaml_kinds(game).get(kind):
        properties["traits"] = describe(game.traits_schema)
        definitions.update(brain_kind.json_definitions(describe))
        if not brain_kind.is_trained:
            properties, definitions = _with_named_numbers(properties), _with_named_numbers(definitions)
            one = {"anyOf": [{"type": "number"}, describe(ParameterDefinition)]}
            properties["parameters"] = {"type": ["object", "null"], "additionalProperties": one}
    meanings = [f"{skill.meaning} (Channel: {skill.channel}.)" for skill in game.vocabulary.skills.values()]
    definitions["skill"] = {"enum": list(game.vocabulary.skills), "enumDescriptions": meanings}
    several = [link("skill"), {"type": "array", "items": link("skill")}, {"type": "string", "pattern": ","}]
    definitions["skills"] = {"anyOf": [*several, _NULL]}
    senses = game.vocabulary.senses
    sense = {"enum": list(senses), "enumDescriptions": [each.meaning for each in senses.values()]}
    definitions["senses"] = {"anyOf": [sense, {"type": "array", "items": sense}, several[-1], _NULL]}
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Mindfield: {kind} for {game.name}",
        "type": "object",
        "properties": properties,
        "required": ["kind", *body.get("required", ())],
        "additionalProperties": False,
        "definitions": definitions,
    }
    tidied: Json = _tidy(whole, optional=kind == file_kinds.RULES)
    return tidied


def write_schema(game: Game, kind: str, folder: Path | None = None) -> Path:
    """By default it writes into the user's folder, where a starter brain tells its editor to look."""
    path = schema_path(game, kind, folder)
    folders.write_atomically(path, json.dumps(json_schema(game, kind), indent=1).encode() + b"\n")
    return path


def schema_path(game: Game, kind: str, folder: Path | None = None) -> Path:
    return (folder or folders.home() / "schemas") / f"{game.name}.{kind}.schema.json"


def _with_named_numbers(part: Any) -> Any:
    """A parameter's name may stand wherever a number may."""
    if isinstance(part, list):
        return list(map(_with_named_numbers, part))
    if not isinstance(part, dict):
        return part
    if part.get("type") in ("number", "integer"):
        return part | {"type": [part["type"], "string"], "pattern": r"^[^\s\d.,+-]\S*$"}
    return {key: _with_named_numbers(value) for key, value in part.items()}


def _tidy(part: Any, optional: bool) -> Any:
    """Turns each `format` that stands for a definition into a link. In a file of overrides every key is optional."""
    if isinstance(part, list):
        return [_tidy(item, optional) for item in part]
    if not isinstance(part, dict):
        return part
    if part.get("format") in ("skills", "senses", "node"):
        return {"allOf": [link(part["format"])]} | {key: part[key] for key in part if key == "description"}
    keys = [key for key in part if not (optional and key == "required")]
    return {key: _tidy(part[key], optional) for key in keys}
