"""All that a search knows of a game, and how its effort is counted."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

Move: TypeAlias = Any  # only the game looks inside one


class Copyable(Protocol):
    def clone(self) -> Self: ...

    def apply(self, move: Move) -> None: ...


class State(Copyable, Protocol):
    """A position in one player's turn. A turn is any number of moves, and the player may stop after any.

    A state that can try many moves in one quick call may also have a method `preview_moves(most)`. It returns three
    lists: the first `most` legal moves, and the value and the key of the position that each leads to.

    If `legal` has to list every move that the rules allow, add a method `promising()`, which is used in its place.
    """

    def legal(self) -> Sequence[Move]:
        """Lists the moves that are worth trying, the most promising first. Stopping is not among them."""

    def value(self) -> float:
        """Says how good it would be for the player to stop here. Only differences matter."""

    def key(self) -> Hashable:
        """Returns the same key for equal positions, whichever moves led to them."""


AnyCopyable = TypeVar("AnyCopyable", bound=Copyable)
AnyState = TypeVar("AnyState", bound=State)


@dataclass(slots=True)
class Successors(Generic[AnyState]):
    """Some moves that were tried in `state`, with the value and the key of the position that each leads to."""

    state: AnyState
    moves: Sequence[Move]
    values: Sequence[float]
    keys: Sequence[Hashable]
    positions: Sequence[AnyState] = ()  # a preview does not keep them

    def position(self, number: int) -> AnyState:
        return self.positions[number] if self.positions else after(self.state, self.moves[number])


class Budget:
    """Counts effort in simulated moves. A limit in seconds would give each computer a different plan."""

    def __init__(self, moves: int) -> None:
        self.moves = moves
        self.spent = 0

    @property
    def left(self) -> int:
        return self.moves - self.spent

    def after(self, state: AnyCopyable, move: Move) -> AnyCopyable:
        """Spends one move, and returns a copy of `state` in which it has been made."""
        self.spent += 1
        return after(state, move)

    def successors(self, state: AnyState, breadth: int) -> Generator[None, None, Successors[AnyState]]:
        """Tries the `breadth` most promising moves, or as many as the budget allows. It yields as it goes."""
        most = min(breadth, self.left)
        if preview := getattr(state, "preview_moves", None):
            tried = Successors(state, *preview(most))
            self.spent += len(tried.moves)
            yield
            return tried
        moves, values, keys, positions = promising(state)[:most], [], [], []
        for move in moves:
            positions.append(self.after(state, move))
            values.append(positions[-1].value())
            keys.append(positions[-1].key())
            yield
        return Successors(state, moves, values, keys, positions)


def promising(state: State) -> Sequence[Move]:
    moves: Sequence[Move] = getattr(state, "promising", state.legal)()
    return moves


def after(state: AnyCopyable, move: Move) -> AnyCopyable:
    successor = state.clone()
    successor.apply(move)
    return successor
