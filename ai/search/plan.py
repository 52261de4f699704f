"""A search returns a plan, which also lists the other moves that were tried at each step."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from ai.search.game_tree import Node
from ai.search.state import AnyState, Move

Result = TypeVar("Result")

SearchGenerator: TypeAlias = Generator[None, None, Result]
"""A search yields every so often, so that its caller can draw a frame, and returns its result."""


class Option(NamedTuple):
    move: Move
    gain: float  # how much this move alone adds to the state's value


class Step(NamedTuple, Generic[AnyState]):
    state: AnyState  # before the move
    chosen: Option
    options: list[Option]  # all that were tried here; the chosen one may gain less now and more later


@dataclass(frozen=True)
class Plan(Generic[AnyState]):
    """The moves of one turn."""

    steps: list[Step[AnyState]]
    end: AnyState  # the position after the last step
    value: float  # the value of that position
    tree: Node | None = None  # the turns and replies that it was chosen from, if the search looked so far


def conclude(search: SearchGenerator[Result]) -> Result:
    """Runs a search to its end."""
    while True:
        try:
            next(search)
        except StopIteration as finished:
            result: Result = finished.value
            return result
