"""All that an adversarial search knows of a game, and the tree that it returns."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias, TypeVar

from ai.search.state import Copyable, Move

Bound: TypeAlias = Literal["exact", "lower", "upper"]


class GameState(Copyable, Protocol):
    """A position in a game of several players. A player may make several moves in a row."""

    @property
    def seat(self) -> int:
        """The player who moves next."""

    def legal(self) -> Sequence[Move]:
        """Lists the moves. A game that is over has none."""

    def key(self) -> Hashable:
        """Returns the same key for equal positions. Only alpha-beta needs it."""


AnyGameState = TypeVar("AnyGameState", bound=GameState)

Evaluation: TypeAlias = Callable[[AnyGameState], float]
"""Says how good a position is for the player who searches, whoever is to move in it."""


@dataclass(slots=True)
class Node:
    """A position that a search has looked at."""

    value: float
    seat: int  # who moves there
    move: Move = None  # that player's best move, or None at a leaf
    children: list[tuple[Move, "Node"]] = field(default_factory=list)  # in the order of the search
    # The rest is filled in by alpha-beta.
    bound: Bound = "exact"  # "lower" means that the true value is at least `value`, and "upper" at most
    pruned: Sequence[Move] = ()  # the moves that it did not need to try
    from_table: bool = False  # it had searched this position already
    depth: int = 0  # how many moves ahead it looked from here
