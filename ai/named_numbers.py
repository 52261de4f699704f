"""Lets a name stand for a number while a definition is read.

    with named_numbers({"range": 17}):
        Condition("distance < range")

Conditions and settings are read deep inside each technique. They look the names up here, so no
technique needs to know about parameters.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias, get_args

if TYPE_CHECKING:  # every command imports this module, and not all of them need numpy
    from ai.arrays import Floats

# Only a condition can take an array, which has a value for each agent of the batch.
Numbers: TypeAlias = Mapping[str, "float | Floats"]


@dataclass
class NamedNumbers:
    """The numbers, and a record of how they have been used."""

    values: Numbers
    conditions: list[Any] = field(default_factory=list)  # each Condition that was read
    in_settings: set[str] = field(default_factory=set)  # the names that were used outside a condition
    whole: set[str] = field(default_factory=set)  # the names that stood for a whole number

    def fill_in(self, written: Any, annotation: Any) -> Any:
        """Replaces the names in a setting by their values, if its type is a number or holds numbers."""
        types = _types_in(annotation)
        if float not in types and int not in types:
            return written
        if isinstance(written, list):
            return [self.fill_in(item, annotation) for item in written]
        if isinstance(written, dict):
            return {key: self.fill_in(item, annotation) for key, item in written.items()}
        if not isinstance(written, str) or (name := written.strip().lower()) not in self.values:
            return written
        self.in_settings.add(name)
        if float not in types:
            self.whole.add(name)
        return self.values[name]


_CURRENT: ContextVar[NamedNumbers | None] = ContextVar("named_numbers", default=None)
current_numbers = _CURRENT.get


@contextmanager
def named_numbers(values: Numbers) -> Iterator[NamedNumbers]:
    token = _CURRENT.set(numbers := NamedNumbers(values))
    try:
        yield numbers
    finally:
        _CURRENT.reset(token)


def with_values_written(text: Any) -> Any:
    """Writes the values into a condition that is stored as text, and so is read when the names have gone."""
    if not isinstance(text, str) or (numbers := current_numbers()) is None:
        return text
    return re.sub(r"(?<![\w.])[^\W\d]\w*", lambda word: str(numbers.fill_in(word[0], float)), text)


def _types_in(annotation: Any) -> list[Any]:
    return [annotation, *(each for part in get_args(annotation) for each in _types_in(part))]
