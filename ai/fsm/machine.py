"""A state machine for a batch of agents: an array holds the state that each one is in."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Json, Mask
from ai.brain import Decision, Situation, Vocabulary
from ai.conditions import Condition, Values
from ai.fsm.definition import MachineDefinition, TransitionDefinition
from ai.schema import inside, parse

TIME_IN_STATE = "time_in_state"


@dataclass(frozen=True)
class Transition:
    target: int
    condition: Condition
    skills: tuple[str, ...]


@dataclass(frozen=True)
class State:
    name: str
    do: tuple[str, ...]
    enter: tuple[str, ...]
    exit: tuple[str, ...]
    transitions: tuple[Transition, ...]


class Machine:
    """A finite state machine.

    An agent is in one state at a time and uses that state's skills. At each decision it takes the
    first transition whose condition holds, trying the machine's `any` list before the state's own.
    On a change the skills run in the order exit, transition, enter, do.
    """

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        written = parse(MachineDefinition, definition)
        self.vocabulary = vocabulary
        self._names = list(written.states)
        self.initial = self._names.index(written.initial)
        self.from_any = self._transitions("any", written.any)
        self.states: list[State] = []
        for name, state in written.states.items():
            with inside("states", name):
                do = self._skills("do", state.do)
                enter = self._skills("enter", state.enter)
                leave = self._skills("exit", state.exit)
                transitions = self._transitions("transitions", state.transitions)
            self.states.append(State(name, do, enter, leave, transitions))

    def build(self, agents: int) -> "MachineBrain":
        return MachineBrain(self, agents)

    def outline(self) -> Json:
        def describe(transitions: Sequence[Transition]) -> list[Json]:
            return [{"to": self._names[way.target], "when": way.condition.text} for way in transitions]

        states = [
            {"name": state.name, "do": list(state.do), "transitions": describe(state.transitions)}
            for state in self.states
        ]
        return {"states": states, "any": describe(self.from_any)}

    def _skills(self, key: str, names: tuple[str, ...]) -> tuple[str, ...]:
        for i, name in enumerate(names):
            with inside(key, i):
                self.vocabulary.skill(name)
        return names

    def _transitions(self, key: str, written: Sequence[TransitionDefinition]) -> tuple[Transition, ...]:
        transitions = []
        for i, way in enumerate(written):
            with inside(key, i, "when"):
                condition = self.vocabulary.condition(way.when, TIME_IN_STATE)
            with inside(key, i):
                transitions.append(
                    Transition(self._names.index(way.to), condition, self._skills("do", way.do))
                )
        return tuple(transitions)


class MachineBrain:
    def __init__(self, machine: Machine, agents: int) -> None:
        self.machine = machine
        self.state = np.full(agents, machine.initial)
        self._entered_at = np.full(agents, np.nan)  # not a number until the agent's first decision
        self._came_by = np.full(agents, "It started in this state", object)

    def decide(self, situation: Situation) -> Decision:
        machine, awake = self.machine, situation.awake
        decision = Decision(machine.vocabulary, len(awake))

        starting = awake & np.isnan(self._entered_at)
        self._entered_at[starting] = situation.time[starting]
        _use(decision, machine.states[machine.initial].enter, starting)

        # Rounded, so that `time_in_state >= 0.3` does not hang on the last bit of a subtraction.
        values = {**situation.senses, TIME_IN_STATE: (situation.time - self._entered_at).round(9)}
        members = [awake & (self.state == index) for index in range(len(machine.states))]
        for index, agents in enumerate(members):
            if agents.any():
                self._try_transitions(index, agents, values, situation, decision)

        for index, state in enumerate(machine.states):
            _use(decision, state.do, awake & (self.state == index))
        return decision

    def thoughts(self, agent: int) -> Json:
        return {"state": self.machine.states[self.state[agent]].name, "why": self._came_by[agent]}

    def _try_transitions(
        self, index: int, undecided: Mask, values: Values, situation: Situation, decision: Decision
    ) -> None:
        machine, state = self.machine, self.machine.states[index]
        for position, transition in enumerate(machine.from_any + state.transitions):
            going = transition.condition.holds(values, undecided)
            undecided = undecided & ~going
            # An `any` transition to the present state holds the agent there, without entering again.
            staying = position < len(machine.from_any) and transition.target == index
            if staying or not going.any():
                continue
            _use(decision, state.exit + transition.skills + machine.states[transition.target].enter, going)
            self.state[going] = transition.target
            self._entered_at[going] = situation.time[going]
            if transition.target != index:
                self._came_by[going] = f"Left {state.name} because {transition.condition.text}"


def _use(decision: Decision, skills: Sequence[str], agents: Mask) -> None:
    for skill in skills:
        decision.use(skill, agents)
