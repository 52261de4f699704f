"""Records what a machine tested and which transition it took, so that an inspector can show it."""

import math

import numpy as np

from ai.arrays import Array, Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts
from ai.brain import Decision, Situation
from ai.fsm.brain import MachineBrain
from ai.fsm.chart import NOTHING, Chart, State, Transition
from ai.messages import N_

_STARTED = N_("It started in this state")
_LEFT = N_("Left {state} because {condition}")
_INTERRUPTED = N_("Interrupted {state} because {condition}")


class TracedMachine(MachineBrain):
    def __init__(self, chart: Chart, agents: int) -> None:
        super().__init__(chart, agents)
        self.tried = np.zeros((len(chart.states), agents), bool)  # whose transitions a decision has tried
        self._held = np.zeros((len(chart.transitions), agents), bool)  # which of those were true
        self._moves: dict[tuple[Transition, State, State], int] = {}  # numbered as they first happen
        self._explanations: list[Json] = []  # of each of those
        self._latest_move = np.full(agents, NOTHING)

    def decide(self, situation: Situation) -> Decision:
        waiting = ~situation.mask
        self.tried &= waiting
        self._held &= waiting
        return super().decide(situation)

    def try_transitions(self, state: State, agents: Mask) -> None:
        self.tried[state.number] |= agents
        super().try_transitions(state, agents)

    def holds(self, transition: Transition, state: State, agents: Mask) -> Mask:
        holds = super().holds(transition, state, agents)
        self._held[transition.number] |= holds
        return holds

    def move(self, transition: Transition, source: State, target: State, agents: Mask) -> Ints:
        moved = super().move(transition, source, target, agents)
        if target.start is not source:
            if (transition, source, target) not in self._moves:
                self._moves[transition, source, target] = len(self._moves)
                self._explanations.append(_explanation(transition, source, target))
            self._latest_move[moved] = self._moves[transition, source, target]
        return moved

    def parts(self) -> list[tuple[str, int]]:
        return [(state.name.rpartition("/")[2], len(state.path) - 1) for state in self.chart.states]

    def active(self) -> Mask:
        return np.where(np.isnan(self.now), False, self.in_state())

    def signature(self) -> list[Array]:
        """Agents that are equal in all these rows have the same thoughts, apart from their times."""
        return [self._latest_move, self.current, *np.packbits(np.vstack([self.tried, self._held]), axis=0)]

    def batch_thoughts(self) -> BatchThoughts:
        ages = np.nan_to_num(self.now - self.entered_at).round(2) * self.in_state()
        used = [state for state in self.chart.states if ages[state.number].any()]
        return BatchThoughts.of(
            self.signature(), self.thoughts, {("states", state.name): ages[state.number] for state in used}
        )

    def innermost_states(self, agent: int) -> list[State]:
        return [self.chart.states[self.current[agent]]]

    def thoughts(self, agent: int) -> Json:
        active = {
            state.number: state for innermost in self.innermost_states(agent) for state in innermost.path
        }
        ages = {active[number].name: self._age(number, agent) for number in sorted(active)}
        thoughts: Json = {"states": ages, "tested": self._tested(agent), "why": _STARTED}
        if (move := self._latest_move.item(agent)) != NOTHING:
            thoughts |= self._explanations[move]
        return thoughts

    def _age(self, state: int, agent: int) -> float:
        age: float = self.now.item(agent) - self.entered_at.item(state, agent)
        return 0.0 if math.isnan(age) else round(age * 100) / 100

    def _tested(self, agent: int) -> dict[str, str]:
        """Maps a state's name, or "" for `any`, to a digit for each of its transitions: 1 if it held."""
        tested, held = {}, self._held[:, agent].tolist()
        for number in self.tried[:, agent].nonzero()[0].tolist():
            lists = {state.name: state.transitions for state in self.chart.states[number].path}
            for owner, transitions in ({"": self.chart.from_any} | lists).items():
                if transitions:
                    tested[owner] = "".join("1" if held[each.number] else "0" for each in transitions)
        return tested


def _explanation(transition: Transition, source: State, target: State) -> Json:
    why = _INTERRUPTED if transition.definition.push else _LEFT
    return {
        "why": why.format(state=source.name, condition=transition.condition.text),
        "taken": [(transition.owner or source).name, target.name],
    }
