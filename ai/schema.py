"""Turns what people write (nested dicts, lists and text) into checked definitions."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WithJsonSchema, model_validator

from ai.messages import N_

Location: TypeAlias = tuple[str | int, ...]

DECIMAL_COMMA = N_("write decimals with a point, not a comma")
MOST_CHOICES = 24  # in a message
LONGEST_NAME = 100  # as far as names are compared and quoted, since a file can hold any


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
    """Says where the code in the block is reading, for any DefinitionError that it raises."""
    try:
        yield
    except DefinitionError as error:
        raise DefinitionError(error.message, (*location, *error.location)) from None


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known name that `name` is probably a misspelling of, whatever the letter case of either."""
    choices = {choice[:LONGEST_NAME].lower(): choice for choice in known}
    matches = difflib.get_close_matches(name[:LONGEST_NAME].lower(), choices, n=1, cutoff=likeness)
    return choices[matches[0]] if matches else None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist: it offers the nearest one, or else the choices."""
    name, choices = name[:LONGEST_NAME], [choice[:LONGEST_NAME] for choice in known]
    if guess := nearest(name, choices):
        return N_("unknown {what} {name!r}; did you mean {guess!r}?", what=what, name=name, guess=guess)
    if not choices:
        return N_("unknown {what} {name!r}", what=what, name=name)
    listed = ", ".join(choices[:MOST_CHOICES])
    if len(choices) > MOST_CHOICES:
        return N_(
            "unknown {what} {name!r}; choose from {listed} and {count} more",
            what=what,
            name=name,
            listed=listed,
            count=len(choices) - MOST_CHOICES,
        )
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


Keyword: TypeAlias = Annotated[str, BeforeValidator(keyword)]
Keywords: TypeAlias = Annotated[tuple[Keyword, ...], BeforeValidator(_keyword_list)]
SkillNames: TypeAlias = Annotated[
    Keywords, WithJsonSchema({"format": "skills"})
]  # which, a game's schema says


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
                raise DefinitionError(unknown("key", str(key), fields), (key,))
            if data[key] is None and fields[keyword(key)].is_required():
                raise DefinitionError("{key!r} has no value", (key,), key=key)
        return {keyword(key): value for key, value in data.items() if value is not None}

    def ignored_keys(self) -> Iterator[LintWarning]:
        """Each key whose value can have no effect beside the others, and why. See `refuse_ignored_keys`."""
        yield from ()

    def lint(self) -> list[LintWarning]:
        """What was passed over in reading it."""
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
    "string": "text",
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
    location, value, context = tuple(error["loc"]), error["input"], error.get("ctx", {})
    key = next((step for step in reversed(location) if isinstance(step, str)), "the value")
    cause = context.get("error")
    if isinstance(cause, DefinitionError):
        return DefinitionError(cause.message, location + cause.location)
    if cause is not None:
        message = str(cause)
    elif error["type"] == "missing":
        message = (
            N_("{key!r} is missing", key=key)
            if isinstance(location[-1], str)
            else N_("{key!r} needs more values", key=key)
        )
    elif error["type"] == "too_short":
        message = N_(
            "{key} needs at least {min_length}, and has {actual_length}",
            key=key,
            min_length=context["min_length"],
            actual_length=context["actual_length"],
        )
    elif error["type"] == "too_long":
        message = N_(
            "{key} may have at most {max_length:,} entries", key=key, max_length=context["max_length"]
        )
    elif error["type"] in ("literal_error", "enum"):
        message = unknown(key, str(value), re.findall(r"'([^']*)'", context["expected"]))
    elif isinstance(value, str) and re.fullmatch(r"-?\d+,\d+", value):
        message = N_("{key}: {value}: {decimal_comma}", key=key, value=value, decimal_comma=DECIMAL_COMMA)
    elif expected := _EXPECTED.get(error["type"].split("_")[0]):
        message = f"{key} must be {expected}" + (f", not {value[:40]!r}" if isinstance(value, str) else "")
        if error["type"].startswith("string_too"):
            message = N_("{key}: {msg}", key=key, msg=error["msg"].lower())
    else:
        message = N_("{key}: {replace}", key=key, replace=error["msg"].replace("Input should", "must"))
    return DefinitionError(message, location)
