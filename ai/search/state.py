"""All that a search knows of a game, and how its effort is counted."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypeVar

Move: TypeAlias = Any  # only the game looks inside one


class State(Protocol):
    """A moment in one player's turn. A turn is any number of moves, and the player may stop after any."""

    def clone(self) -> Self: ...

    def legal(self) -> Sequence[Move]:
        """The moves that are worth trying, the most promising first. Stopping is not among them."""

    def apply(self, move: Move) -> None: ...

    def value(self) -> float:
        """How good it would be for the player to stop here. Only differences matter."""

    def key(self) -> Hashable:
        """Equal for equal positions, however they came about."""


AnyState = TypeVar("AnyState", bound=State)


class Budget:
    """Effort counted in simulated moves. Seconds would give each computer a different answer."""

    def __init__(self, moves: int) -> None:
        self.moves = moves
        self.spent = 0

    @property
    def left(self) -> int:
        return self.moves - self.spent

    def after(self, state: AnyState, move: Move) -> AnyState:
        """Where a move leads. `state` stays as it is."""
        self.spent += 1
        future = state.clone()
        future.apply(move)
        return future
