"""All that a search knows of a game, and how its effort is counted."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypeVar

Move: TypeAlias = Any  # only the game looks inside one


class State(Protocol):
    """A position in one player's turn. A turn is any number of moves, and the player may stop after any."""

    def clone(self) -> Self: ...

    def legal(self) -> Sequence[Move]:
        """Lists the moves that are worth trying, the most promising first. Stopping is not among them."""

    def apply(self, move: Move) -> None: ...

    def value(self) -> float:
        """Says how good it would be for the player to stop here. Only differences matter."""

    def key(self) -> Hashable:
        """Returns the same key for equal positions, whichever moves led to them."""


AnyState = TypeVar("AnyState", bound=State)


class Budget:
    """Counts effort in simulated moves. A limit in seconds would give each computer a different plan."""

    def __init__(self, moves: int) -> None:
        self.moves = moves
        self.spent = 0

    @property
    def left(self) -> int:
        return self.moves - self.spent

    def after(self, state: AnyState, move: Move) -> AnyState:
        """Spends one move, and returns a copy of `state` in which it has been made."""
        self.spent += 1
        successor = state.clone()
        successor.apply(move)
        return successor
