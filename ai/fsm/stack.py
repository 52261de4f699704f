"""A stack machine can interrupt a state with a `push`, and resume it later with a `pop`.

Only a state of higher `priority` may interrupt. So a stack never holds two states of one priority, and
it is stored as one slot for each priority.
"""

import numpy as np

from ai.arrays import Array, Ints, Json, Mask
from ai.fsm.chart import NOBODY, NOTHING, Chart, State, Transition
from ai.fsm.trace import TracedMachine


class StackMachine(TracedMachine):
    token = 0  # a concurrent machine has a stack for each token, and sets this to the one that moves

    def __init__(self, chart: Chart, agents: int) -> None:
        super().__init__(chart, agents)
        priorities = sorted({state.priority for state in chart.states})
        self._slot = {state: priorities.index(state.priority) for state in chart.states}
        self._stacks = np.full((len(chart.initial), len(priorities), agents), NOTHING)  # of state numbers
        self._left_at = np.zeros_like(self.entered_at)
        self._resuming = False

    def take(self, transition: Transition, state: State, agents: Mask) -> Ints:
        if not transition.definition.pop:
            return super().take(transition, state, agents)
        top, moved = np.full(len(agents), NOTHING), [NOBODY]
        for slot in self._stacks[self.token]:
            top = np.where(slot == NOTHING, top, slot)
        self._resuming = True
        for number in np.unique(top[agents & (top != NOTHING)]):
            moved.append(self.move(transition, state, self.chart.states[number], agents & (top == number)))
        self._resuming = False
        return np.concatenate(moved)

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        if transition.definition.push and target.start.priority <= source.priority:
            return NOBODY
        moved, stack = super().move(transition, source, target, agents), self._stacks[self.token]
        if transition.definition.push:
            stack[self._slot[source], moved] = source.number
        # An interruption is over when the agent arrives in a state that does not outrank the interrupted one.
        stack[self._slot[target.start] :, moved] = NOTHING
        return moved

    def exit(self, state: State, agents: Ints) -> None:
        super().exit(state, agents)
        self._left_at[state.number][agents] = self.now[agents]

    def enter(self, state: State, agents: Ints) -> None:
        if self._resuming:  # `time_in_state` goes on from where it stopped
            time_spent = self._left_at[state.number, agents] - self.entered_at[state.number, agents]
            super().enter(state, agents)
            self.entered_at[state.number, agents] -= time_spent
        else:
            super().enter(state, agents)

    def signature(self) -> list[Array]:
        return [*super().signature(), *np.concatenate(self._stacks)]

    def thoughts(self, agent: int) -> Json:
        slots = self._stacks[:, :, agent]
        interrupted = [self.chart.states[number].name for number in slots[slots != NOTHING]]
        return super().thoughts(agent) | ({"stack": interrupted} if interrupted else {})
