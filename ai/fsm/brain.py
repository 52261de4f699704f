"""The plain finite state machine.

Behaviour often has phases, such as approach, attack and retreat. A machine has a *state* for each phase.
An agent is in one state, and uses that state's `do` skills. A *transition* is a condition and a target
state. At each decision the agent tries its state's transitions in order, and takes the first whose
condition holds. It then uses the old state's `exit` skills, the transition's own, and the new state's
`enter` skills. A transition can also say to *stay*: the agent keeps its state, uses the transition's
skills, and tries no later transition.

One brain runs a whole batch of agents. So it loops over the states, not over the agents, and tests each
condition once for all who are in a state. A *mask* has one boolean for each agent, and says whom a step
applies to. Few agents change state at once, so those are passed as an array of their indices instead.

Times are on the game's clock: seconds, or turns in a turn-based game.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision, Situation
from ai.fsm.chart import TIME_IN_STATE, Chart, State, Transition


class MachineBrain:
    def __init__(self, chart: Chart, agents: int) -> None:
        """The `chart` lists the states and transitions, and `agents` is the size of the batch."""
        self.chart = chart
        self.current: Ints = np.full(agents, chart.initial[0].number, np.int16)  # state numbers
        self.entered_at = np.zeros((len(chart.states), agents))  # when each agent last entered each state
        self.now = np.full(agents, np.nan)  # the time of each agent's latest decision, or NaN before that
        self._state_numbers = np.arange(len(chart.states), dtype=np.int16)[:, None]

    def decide(self, situation: Situation) -> Decision:
        self.situation = situation
        self.decision = Decision(self.chart.vocabulary, len(situation.mask))
        self.stays: list[tuple[Transition, Mask]] = []  # each transition that said to stay, and to whom
        self._results: dict[str, Mask] = {}  # of each condition, since several states often share one
        starting = situation.mask & np.isnan(self.now)
        np.copyto(self.now, situation.time, where=situation.mask)
        if np.count_nonzero(starting):
            self.start(starting.nonzero()[0])

        self.update(situation.mask)
        for state, agents in self._by_state(situation.mask & self.in_state()):
            self.use(state.definition.do, agents)
        for transition, agents in self.stays:  # these come last, so that they overrule the state's skills
            self.use(transition.definition.do, agents)
        return self.decision

    def in_state(self) -> Mask:
        """Returns a row for each state, which is the mask of the agents that are in it."""
        return np.equal(self.current, self._state_numbers)

    def start(self, agents: Ints) -> None:
        self.enter(self.chart.initial[0], agents)

    def update(self, mask: Mask) -> None:
        """Groups the agents by state before any of them moves, so that each moves at most once."""
        for state, agents in self._by_state(mask & (self.current == self._state_numbers)):
            self.try_transitions(state, agents)

    def try_transitions(self, state: State, agents: Mask) -> None:
        undecided = agents.copy()
        for transition in state.outgoing:  # those that apply in every state, and then its own
            triggered = self.holds(transition, state, agents) & undecided
            if np.count_nonzero(triggered):
                undecided[self.take(transition, state, triggered)] = False

    def holds(self, transition: Transition, state: State, agents: Mask) -> Mask:
        condition, values = transition.condition, self.situation.senses
        if TIME_IN_STATE in condition.reads:  # the machine supplies this sense itself
            age = self.time_since(self.entered_at[(transition.owner or state).number])
            values = {name: age if name == TIME_IN_STATE else values[name] for name in condition.reads}
            return condition.holds(values, agents)
        if condition.text not in self._results:
            self._results[condition.text] = condition.holds(values, self.situation.mask)
        return self._results[condition.text] & agents

    def take(self, transition: Transition, state: State, agents: Mask) -> Ints:
        """Takes the transition, and returns the agents that took it. A subclass may return only some."""
        if kept_state := transition.stays_in(state):
            return self.stay(transition, kept_state, agents)
        assert transition.target
        return self.move(transition, state, transition.target, agents)

    def stay(self, transition: Transition, state: State, agents: Mask) -> Ints:
        self.stays.append((transition, agents))
        return agents.nonzero()[0]

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        moving = agents.nonzero()[0]
        self.exit(source, moving)
        self.use(transition.definition.do, moving)
        self.enter(target, moving)
        self.current[moving] = target.number
        return moving

    def exit(self, state: State, agents: Ints) -> None:
        self.use(state.definition.exit, agents)

    def enter(self, state: State, agents: Ints) -> None:
        self.use(state.definition.enter, agents)
        self.entered_at[state.number][agents] = self.now[agents]

    def use(self, skills: Sequence[str], agents: Mask | Ints) -> None:
        for skill in skills:
            self.decision.use(skill, agents)

    def time_since(self, times: Floats) -> Floats:
        # Rounding keeps `time_in_state >= 0.3` from depending on the last bit of a subtraction.
        elapsed: Floats = (self.now - times).round(9)
        return elapsed

    def _by_state(self, masks: Mask) -> Iterator[tuple[State, Mask]]:
        """Pairs each state with its row of `masks`, and skips the states that nobody is in."""
        for number in np.logical_or.reduce(masks, axis=1).nonzero()[0].tolist():
            yield self.chart.states[number], masks[number]
