"""A hierarchical machine has states inside states, so a parent can hold what its children share.

`current` is always an innermost state, and the agent is in all of that state's ancestors too. A move
leaves and enters only the states below the deepest one that contains both of its ends.
"""

import numpy as np

from ai.arrays import Ints, Mask
from ai.fsm.brain import MachineBrain
from ai.fsm.chart import NOBODY, Chart, State, Transition


class HierarchicalMachine(MachineBrain):
    def __init__(self, chart: Chart, agents: int) -> None:
        super().__init__(chart, agents)
        self._contains = np.array([[outer in inner.path for inner in chart.states] for outer in chart.states])

    def in_state(self) -> Mask:
        return self._contains.take(self.current, axis=1)

    def start(self, agents: Ints) -> None:
        for state in self.chart.initial[0].path:
            self.enter(state, agents)

    def try_transitions(self, state: State, agents: Mask) -> None:
        self._pins: list[tuple[int, Mask]] = []  # the depth of each state to stay in, and who must stay
        super().try_transitions(state, agents)

    def stay(self, transition: Transition, state: State, agents: Mask) -> Ints:
        """An agent that stays in a parent may still move inside it, so it tries the later transitions."""
        super().stay(transition, state, self._free(agents, len(state.path)))
        self._pins.append((len(state.path), agents))
        return NOBODY

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        kept = source.common_depth(target)
        moving = self._free(agents, kept + 1).nonzero()[0]
        for state in reversed(source.path[kept:]):
            self.exit(state, moving)
        self.use(transition.definition.do, moving)
        for state in target.start.path[kept:]:
            self.enter(state, moving)
        self.current[moving] = target.start.number
        return moving

    def _free(self, agents: Mask, depth: int) -> Mask:
        """Leaves out the agents that an earlier transition keeps in a state this deep, or deeper."""
        for pinned_depth, pinned in self._pins:
            if pinned_depth >= depth:
                agents = agents & ~pinned
        return agents
