"""A concurrent machine is in several states at once, such as one for the legs and one for the weapon.

As in a Petri net, each agent has several *tokens* (a file calls them `credits`). Every state that holds
a token is active. The tokens move one after another, each as the current state of a plain machine would.
"""

import numpy as np

from ai.arrays import Array, Ints, Json, Mask
from ai.fsm.chart import Chart, State, Transition
from ai.fsm.trace import TracedMachine


class ConcurrentMachine(TracedMachine):
    def __init__(self, chart: Chart, agents: int) -> None:
        super().__init__(chart, agents)
        self._places = [np.full(agents, state.number, np.int16) for state in chart.initial]  # of each token
        self._counts = np.zeros((len(chart.states), agents), np.int8)  # tokens in or inside each state
        self._innermost = [state.number for state in chart.states if not state.initial]

    def in_state(self) -> Mask:
        return self._counts > 0

    def start(self, agents: Ints) -> None:
        for initial in self.chart.initial:
            for state in initial.path:
                self.enter(state, agents)

    def update(self, mask: Mask) -> None:
        for token, place in enumerate(self._places):
            self.token, self.current = token, place
            super().update(mask)

    def try_transitions(self, state: State, agents: Mask) -> None:
        agents = agents & ~self.tried[state.number]  # a state passes on at most one token at a decision
        if np.count_nonzero(agents):
            super().try_transitions(state, agents)

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        if self.chart.max_active < len(self._places):  # a token waits if it would activate a state too many
            counts = self._counts
            has_room = (counts[self._innermost] > 0).sum(axis=0) < self.chart.max_active
            agents = agents & (has_room | (counts[source.number] == 1) | (counts[target.start.number] > 0))
        return super().move(transition, source, target, agents)

    def exit(self, state: State, agents: Ints) -> None:
        counts = self._counts[state.number]
        counts[agents] -= 1
        super().exit(state, agents[counts[agents] == 0])  # only the last token leaves the state

    def enter(self, state: State, agents: Ints) -> None:
        counts = self._counts[state.number]
        counts[agents] += 1
        super().enter(state, agents[counts[agents] == 1])  # only the first token enters the state

    def signature(self) -> list[Array]:
        return [*super().signature(), *self._places]

    def innermost_states(self, agent: int) -> list[State]:
        return [self.chart.states[place[agent]] for place in self._places]

    def thoughts(self, agent: int) -> Json:
        names = [state.name for state in self.innermost_states(agent)]
        return super().thoughts(agent) | {"credits": {name: names.count(name) for name in names}}
