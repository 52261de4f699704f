"""A probabilistic machine takes a transition only with its `chance`, which makes it harder to predict."""

from ai.arrays import Ints, Mask
from ai.fsm.chart import State, Transition
from ai.fsm.trace import TracedMachine


class ProbabilisticMachine(TracedMachine):
    def take(self, transition: Transition, state: State, agents: Mask) -> Ints:
        if transition.definition.chance < 1:
            agents = agents & (self.situation.rng.uniform(transition.number) < transition.definition.chance)
        return super().take(transition, state, agents)
