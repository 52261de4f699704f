"""An inertial machine leaves a state only after a transition has held for that state's `latency`.

This keeps an agent from flickering between two states while a sense hovers round a threshold.
"""

import numpy as np

from ai.arrays import Array, Ints, Json, Mask
from ai.fsm.chart import Chart, State, Transition
from ai.fsm.trace import TracedMachine


class InertialMachine(TracedMachine):
    def __init__(self, chart: Chart, agents: int) -> None:
        super().__init__(chart, agents)
        self._true_since = np.full((len(chart.transitions), agents), np.inf)  # infinite while it is false

    def holds(self, transition: Transition, state: State, agents: Mask) -> Mask:
        holds, since = super().holds(transition, state, agents), self._true_since[transition.number]
        np.copyto(since, np.where(holds, np.minimum(since, self.now), np.inf), where=agents)
        return holds

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        for state in source.path[source.common_depth(target) :]:  # the states that it would leave
            if state.definition.latency:
                since = np.maximum(self._true_since[transition.number], self.entered_at[state.number])
                agents = agents & (self.time_since(since) >= state.definition.latency)
        return super().move(transition, source, target, agents)

    def enter(self, state: State, agents: Ints) -> None:
        super().enter(state, agents)
        for transition in state.transitions:
            self._true_since[transition.number, agents] = np.inf

    def signature(self) -> list[Array]:
        return [*super().signature(), np.arange(len(self.now))]  # each agent has waited for its own time

    def thoughts(self, agent: int) -> Json:
        thoughts, now = super().thoughts(agent), float(self.now[agent])
        for state in self.chart.states:
            if state.definition.latency and state.name in thoughts["states"]:
                leaving = [each.number for each in state.outgoing if not each.stays_in(state)]
                since = float(self._true_since[leaving, agent].min(initial=np.inf))
                if since <= now:
                    waited = min(round(now - since, 2), thoughts["states"][state.name])
                    thoughts.setdefault("waiting", {})[state.name] = waited
        return thoughts
