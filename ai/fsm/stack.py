"""What a stack machine remembers: the states that were interrupted."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Ints
from ai.fsm.chart import State

NOTHING = -1


class Stack:
    """Only a higher priority may interrupt, so one shelf for each priority is all that a stack can need."""

    def __init__(self, states: Sequence[State], agents: int) -> None:
        priorities = sorted({state.priority for state in states})
        self._shelf = {state: priorities.index(state.priority) for state in states}
        self.shelves = np.full((len(priorities), agents), NOTHING)

    def push(self, state: State, agents: Ints) -> None:
        self.shelves[self._shelf[state], agents] = state.number

    def arrive(self, state: State, agents: Ints) -> None:
        """Forgets each interrupted state that `state` does not outrank: that interruption is over."""
        self.shelves[self._shelf[state] :, agents] = NOTHING

    def top(self) -> Ints:
        """The number of the state that each agent would resume, or NOTHING."""
        top: Ints = self.shelves[0]
        for shelf in self.shelves[1:]:
            top = np.where(shelf == NOTHING, top, shelf)
        return top.copy()

    def of(self, agent: int) -> list[int]:
        """Oldest first."""
        return [number for number in self.shelves[:, agent].tolist() if number != NOTHING]
