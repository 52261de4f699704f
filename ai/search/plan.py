"""What a search comes up with, and what else it weighed on the way."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from ai.search.state import AnyState, Move

Result = TypeVar("Result")

Thinking: TypeAlias = Generator[None, None, Result]
"""A search yields every so often, so that its caller can draw a frame, and returns its result."""


class Option(NamedTuple):
    move: Move
    gain: float  # in the state's value, by this move alone


class Step(NamedTuple, Generic[AnyState]):
    state: AnyState  # before the move
    chosen: Option
    options: list[Option]  # all that were tried here. The chosen one need not gain most: it may lead on


@dataclass(frozen=True)
class Plan(Generic[AnyState]):
    """A turn: these steps, and then stop."""

    steps: list[Step[AnyState]]
    end: AnyState
    value: float  # of `end`


def conclude(thinking: Thinking[Result]) -> Result:
    """Runs a search to its end."""
    while True:
        try:
            next(thinking)
        except StopIteration as finished:
            result: Result = finished.value
            return result
