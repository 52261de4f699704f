"""The `parameters` table of a brain that is written in YAML."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from ai.arrays import Json
from ai.messages import N_
from ai.named_numbers import NamedNumbers, Numbers, named_numbers
from ai.parameters import Parameter, described, number_text, read_parameters, values_of
from ai.schema import DefinitionError, LintWarning, inside
from games.engine.files import formats, yaml_edit
from games.engine.files.documents import Document
from games.engine.game import Game

KEY = "parameters"


def declared(document: Document) -> dict[str, Parameter]:
    with document.locate_errors(), inside(KEY):
        return read_parameters(document.body.get(KEY))


@contextmanager
def in_force(
    game: Game | None, document: Document, values: Numbers | None = None
) -> Iterator[tuple[Document, NamedNumbers]]:
    """Within the block the names stand for their values. It gives the rest of the file to read there."""
    parameters = declared(document)
    with document.locate_errors():
        for name in parameters.keys() & (game.vocabulary.senses if game else ()):
            raise DefinitionError(
                "{name!r} is a parameter's name, and also a sense's", (KEY, name), name=name
            )
    rest = replace(document, body={key: value for key, value in document.body.items() if key != KEY})
    with named_numbers({**values_of(parameters), **(values or {})}) as numbers:
        yield rest, numbers


def outline(document: Document, numbers: NamedNumbers) -> Json:
    """A parameter that is `fixed` is built into the brain, so all its agents must have the same value."""
    table = described(declared(document))
    for name, entry in table.items():
        entry["step"] = entry["step"] or (1 if name in numbers.whole else None)
        entry["fixed"] = name in numbers.in_settings
    return {KEY: table} if table else {}


def unused(numbers: NamedNumbers) -> list[LintWarning]:
    used = numbers.in_settings.union(*(condition.parameters for condition in numbers.conditions))
    problem = N_("nothing uses the parameter {name!r}")
    return [
        LintWarning(problem.format(name=name), (KEY, name)) for name in numbers.values if name not in used
    ]


def value_changes(text: str, values: Mapping[str, float]) -> dict[yaml_edit.Span, str]:
    changes = {}
    for location, written, (start, end) in yaml_edit.scalars(text):
        if location[0] == KEY and location[2:] in ((), ("value",)) and location[1] in values:
            if (found := text.rfind(written, start, end)) >= 0:  # so that quotes and an anchor stay
                start, end = found, found + len(written)
            changes[start, end] = number_text(values[str(location[1])])
    return changes


def write_values(source: bytes, name: str, values: Mapping[str, float]) -> bytes:
    text = formats.decode(source, name)
    return yaml_edit.encoded_like(source, yaml_edit.spliced(text, value_changes(text, values)))
