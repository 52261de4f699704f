"""Turns what people write (nested dicts, lists and text) into checked definitions."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WithJsonSchema, model_validator

from ai.messages import N_, joined
from ai.named_numbers import current_numbers

Location: TypeAlias = tuple[str | int, ...]

DECIMAL_COMMA = N_("write decimals with a point, not a comma")
MAX_CHOICES = 24  # a message lists at most this many
LONGEST_NAME = 100  # a longer name is cut before it is compared or quoted


class DefinitionError(ValueError):
    """A mistake in a definition. `location` is the keys and list positions that lead to it."""

    def __init__(self, message: str, location: Location = (), **values: object) -> None:
        """`message` is a template and `values` fill it in, as for `N_`."""
        self.message = N_(message, **values)
        super().__init__(self.message)
        self.location = location


class LintWarning(NamedTuple):
    """Something in a definition that works, but is probably not what its author meant."""

    message: str
    location: Location


@contextmanager
def inside(*location: str | int) -> Iterator[None]:
    """Puts `location` in front of the location of any DefinitionError that the block raises."""
    try:
        yield
    except DefinitionError as error:
        raise DefinitionError(error.message, (*location, *error.location)) from None


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Returns the known name that `name` is probably a misspelling of, ignoring letter case."""
    choices = {choice[:LONGEST_NAME].lower(): choice for choice in known}
    matches = difflib.get_close_matches(name[:LONGEST_NAME].lower(), choices, n=1, cutoff=likeness)
    return choices[matches[0]] if matches else None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Makes the message for a name that does not exist. It offers the nearest one, or else the choices."""
    name, choices = name[:LONGEST_NAME], [choice[:LONGEST_NAME] for choice in known]
    if guess := nearest(name, choices):
        return N_("unknown {what} {name!r}; did you mean {guess!r}?", what=what, name=name, guess=guess)
    if not choices:
        return N_("unknown {what} {name!r}", what=what, name=name)
    listed = ", ".join(choices[:MAX_CHOICES])
    if len(choices) > MAX_CHOICES:
        message = N_("unknown {what} {name!r}; choose from {listed} and {count} more")
        return message.format(what=what, name=name, listed=listed, count=len(choices) - MAX_CHOICES)
    return N_("unknown {what} {name!r}; choose from {listed}", what=what, name=name, listed=listed)


def require(what: str, names: Iterable[str], known: Collection[str], *location: str | int) -> None:
    """Refuses the first of `names` that is not `known`."""
    for name in names:
        if name not in known:
            raise DefinitionError(unknown(what, name, known), (*location, name))


def keyword(value: Any) -> Any:
    """Keywords may be written in any letter case."""
    return value.strip().lower() if isinstance(value, str) else value


def _keyword_list(value: Any) -> Any:
    if value is None:
        return ()
    return [keyword(word) for word in value.split(",")] if isinstance(value, str) else value


def _named_entries(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    return {keyword(name): entry or {} for name, entry in entries.items()}


Entry = TypeVar("Entry")
# A table of states, goals or the like. Its names ignore letter case, and an entry may be left empty.
NamedEntries: TypeAlias = Annotated[dict[str, Entry], BeforeValidator(_named_entries)]
Keyword: TypeAlias = Annotated[str, BeforeValidator(keyword)]
Keywords: TypeAlias = Annotated[tuple[Keyword, ...], BeforeValidator(_keyword_list)]
# Each game's JSON Schema replaces this format with its own skills.
SkillNames: TypeAlias = Annotated[Keywords, WithJsonSchema({"format": "skills"})]


class Schema(BaseModel):
    """Base of everything read from a file. Keys ignore case, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        for key in data:
            if keyword(key) not in fields:
                # In {speed: 1,5} YAML sees a second key, "5".
                if str(key).isdigit():
                    raise DefinitionError(DECIMAL_COMMA, (key,))
                if keyword(str(key).partition(":")[0]) in fields:
                    raise DefinitionError(
                        "put a space after the colon in {key!r}", (key,), key=key[:LONGEST_NAME]
                    )
                raise DefinitionError(unknown(N_("key"), str(key), fields), (key,))
            if data[key] is None and fields[keyword(key)].is_required():
                raise DefinitionError("{key!r} has no value", (key,), key=key)
        given = {keyword(key): value for key, value in data.items() if value is not None}
        if (numbers := current_numbers()) and numbers.values:
            return {key: numbers.fill_in(value, fields[key].annotation) for key, value in given.items()}
        return given

    def ignored_keys(self) -> Iterator[LintWarning]:
        """Yields each key that the other keys leave without effect, and why. See `refuse_ignored_keys`."""
        yield from ()

    def lint(self) -> list[LintWarning]:
        """Warns of anything that was ignored when the file was read."""
        return []


def refuse_ignored_keys(definition: Any, written: Any) -> None:
    """Refuses a key without effect, at any depth, if it is `written` in the file and not inherited.

    This is not part of `parse`, because a replay or a save must open with whatever brain it holds.
    """
    if isinstance(definition, Schema):
        for reason, location in definition.ignored_keys():
            if _has(written, location):
                raise DefinitionError(
                    "`{place}` has no effect here: {reason}", location, place=location[-1], reason=reason
                )
        definition = dict(definition)
    if isinstance(definition, tuple) and isinstance(written, list):
        definition, written = dict(enumerate(definition)), dict(enumerate(written))
    if isinstance(definition, dict) and isinstance(written, dict):
        for key, part in written.items():
            with inside(key):
                refuse_ignored_keys(definition.get(keyword(key)), part)


def _has(written: Any, location: Location) -> bool:
    for step in location:
        entries = {keyword(key): part for key, part in written.items()} if isinstance(written, dict) else {}
        written = entries.get(step)
    return written is not None


SchemaT = TypeVar("SchemaT", bound=Schema)

_EXPECTED = {
    "float": N_("a number"),
    "finite": N_("a finite number"),
    "int": N_("a whole number"),
    "bool": N_("true or false"),
    "string": N_("text"),
    "list": N_("a list"),
    "tuple": N_("a list"),
    "dict": N_("keys with values"),
    "model": N_("keys with values"),
}


def parse(schema: type[SchemaT], data: Any) -> SchemaT:
    """Checks `data` against `schema`, and raises a DefinitionError for the first mistake."""
    try:
        return schema.model_validate(data)
    except ValidationError as failure:
        raise _explain(dict(failure.errors()[0])) from None


def _explain(error: dict[str, Any]) -> DefinitionError:
    location, cause = tuple(error["loc"]), error.get("ctx", {}).get("error")
    key = next((step for step in reversed(location) if isinstance(step, str)), N_("the value"))
    if isinstance(cause, DefinitionError):
        return DefinitionError(cause.message, location + cause.location)
    return DefinitionError(_describe(error, key) if cause is None else str(cause), location)


def _describe(error: dict[str, Any], key: str) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "missing":
        if isinstance(error["loc"][-1], str):
            return N_("{key!r} is missing", key=key)
        return N_("{key!r} needs more values", key=key)
    if kind == "too_short":
        message = N_("{key} needs at least {min_length}, and has {actual_length}")
        return message.format(
            key=key, min_length=context["min_length"], actual_length=context["actual_length"]
        )
    if kind == "too_long":
        return N_("{key} may have at most {max_length:,} entries", key=key, max_length=context["max_length"])
    if kind in ("literal_error", "enum"):
        return unknown(key, str(value), re.findall(r"'([^']*)'", context["expected"]))
    if isinstance(value, str) and re.fullmatch(r"-?\d+,\d+", value):
        return joined(": ", [key, value, DECIMAL_COMMA])
    if kind.startswith("string_too"):
        return joined(": ", [key, error["msg"].lower()])
    if not (expected := _EXPECTED.get(kind.split("_")[0])):
        return joined(": ", [key, error["msg"].replace("Input should", "must")])
    if isinstance(value, str):
        numbers = current_numbers()
        if numbers and kind.startswith(("float", "int")) and nearest(value, numbers.values):
            return unknown(N_("parameter"), value, numbers.values)
        return N_("{key} must be {expected}, not {value!r}", key=key, expected=expected, value=value[:40])
    return N_("{key} must be {expected}", key=key, expected=expected)
