"""A YAML file that someone wrote for a game, with messages that name the file and the line.

`ai/yaml_reader.py` turns the text into values.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from ai.arrays import Json
from ai.messages import N_
from ai.schema import (
    DefinitionError,
    LintWarning,
    Schema,
    SchemaT,
    inside,
    nearest,
    parse,
    refuse_ignored_keys,
    unknown,
)
from ai.yaml_reader import Heading as Heading
from ai.yaml_reader import Lines, placed, read_yaml
from games.engine.errors import InputError
from games.engine.files import formats, inputs

_COMMON_KEYS = (*Heading.model_fields, "traits", "parameters")


@dataclass(frozen=True)
class Document:
    source: str  # what to call the file in messages
    heading: Heading
    body: Json  # everything but the heading
    lines: Lines
    includes: tuple[Path, ...] = ()  # other files that it was put together from
    warnings: tuple[str, ...] = ()  # about what was left out on the way

    def remark(self, warning: LintWarning) -> str:
        return placed(self.source, self.lines, *warning)

    def to_yaml(self) -> bytes:
        return yaml_of(self.heading, self.body)

    def locate_errors(self) -> AbstractContextManager[None]:
        """Turns a DefinitionError raised in the block into a message with this file and the line."""
        return _locating_errors(self.source, self.lines)

    def parse(self, schema: type[SchemaT]) -> SchemaT:
        with self.locate_errors():
            return parse(schema, self.body)

    def refuse_ignored_keys(self, schema: type[Schema], traits_schema: type[Schema]) -> None:
        """Refuses a brain's keys that have no effect. Do not call it for a brain from a replay, which must open."""
        body, traits = self.body_without_traits, self.body.get("traits") or {}
        with self.locate_errors():
            refuse_ignored_keys(parse(schema, body), body)
            with inside("traits"):
                refuse_ignored_keys(parse(traits_schema, traits), traits)

    def traits(self, schema: type[Schema]) -> Json:
        with self.locate_errors(), inside("traits"):
            return read_traits(schema, self.body.get("traits"))

    @property
    def body_without_traits(self) -> Json:
        return {key: value for key, value in self.body.items() if key != "traits"}

    def expect(self, kind: str, game: str) -> None:
        """Refuses a file of another kind, or one for another game."""
        with self.locate_errors():
            if self.heading.kind != kind:
                problem = N_("expected `kind: {kind}`, not {found!r}", kind=kind, found=self.heading.kind)
                raise DefinitionError(problem, ("kind",))
            if self.heading.game not in (None, game):
                problem = N_("this file is for {found!r}, not {game!r}", found=self.heading.game, game=game)
                raise DefinitionError(problem, ("game",))


def yaml_of(heading: Heading, body: Json) -> bytes:
    """Writes YAML for people to read. A list or table of plain values takes one line."""
    whole = heading.model_dump(exclude_defaults=True) | body
    text = yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    return text.encode()


def load_document(path: Path) -> Document:
    data = formats.read(path)
    inputs.note(path)
    if (found := formats.of(data, path)) is not formats.Format.YAML:
        problem = N_("{path}: expected YAML here, and this is a {ending} file")
        raise InputError(problem, path=path, ending=found.value)
    return read_document(data, str(path))


def read_document(data: bytes, source: str) -> Document:
    try:
        heading, body, lines = read_yaml(formats.decode(data, source), source)
    except DefinitionError as error:
        raise InputError(error.message) from None
    return Document(source, heading, body, lines)


@contextmanager
def _locating_errors(source: str, lines: Lines) -> Iterator[None]:
    try:
        yield
    except DefinitionError as error:
        raise InputError(placed(source, lines, _with_common_keys(error), error.location)) from None


def _with_common_keys(error: DefinitionError) -> str:
    """A schema does not know the keys that were taken out before it saw the file."""
    key = str(error.location[0]) if len(error.location) == 1 else ""
    no_guess = error.message.startswith("unknown key") and not error.message.endswith("?")
    is_misspelt = no_guess and nearest(key, _COMMON_KEYS) not in (None, key.lower())
    return unknown(N_("key"), key, _COMMON_KEYS) if is_misspelt else error.message


def read_traits(schema: type[Schema], written: Json | None = None) -> Json:
    """Checks a brain's `traits`, and returns them with every default filled in."""
    return parse(schema, written or {}).model_dump(mode="json")
