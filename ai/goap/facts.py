"""How a planner describes the world.

A *fact* is true or false, such as "the gun is loaded". A *state* gives every fact a value. It is an integer with
one bit for each fact, so that states are quick to compare and can be the nodes of a graph.
"""

from typing import NamedTuple, TypeAlias

State: TypeAlias = int


class Facts(NamedTuple):
    """Some facts that are true and some that are false, such as "loaded, and not hurt". The rest are left open."""

    true: int = 0  # a bit for each
    false: int = 0

    def hold_in(self, state: State) -> bool:
        return not (self.true & ~state or self.false & state)

    def unmet_in(self, state: State) -> "Facts":
        return Facts(self.true & ~state, self.false & state)

    def applied_to(self, state: State) -> State:
        return state & ~self.false | self.true

    def together_with(self, other: "Facts") -> "Facts":
        return Facts(self.true | other.true, self.false | other.false)

    def without(self, other: "Facts") -> "Facts":
        return Facts(self.true & ~other.true, self.false & ~other.false)

    def overlap(self, other: "Facts") -> bool:
        return bool(self.true & other.true or self.false & other.false)

    def singly(self) -> list["Facts"]:
        """Splits them into one for each fact."""
        bits = [1 << number for number in range((self.true | self.false).bit_length())]
        return [Facts(self.true & bit, self.false & bit) for bit in bits if (self.true | self.false) & bit]


class Action(NamedTuple):
    """It can start when its `preconditions` hold. The planner expects its `effects` to hold afterwards."""

    number: int
    preconditions: Facts
    effects: Facts
