"""Builds the brain that a machine's definition calls for.

Each variant is a subclass that overrides a few steps of the plain machine in `brain.py`. A brain
inherits from the variants that its definition uses, so they combine, and the others cost it no time.
"""

import functools

from ai.arrays import Ints, Json, reset_arrays
from ai.brain import Vocabulary
from ai.fsm.chart import Chart, State, Transition
from ai.fsm.concurrent import ConcurrentMachine
from ai.fsm.definition import MachineDefinition
from ai.fsm.hierarchical import HierarchicalMachine
from ai.fsm.inertial import InertialMachine
from ai.fsm.lint import lint
from ai.fsm.probabilistic import ProbabilisticMachine
from ai.fsm.stack import StackMachine
from ai.fsm.trace import TracedMachine
from ai.schema import LintWarning, parse


class Machine:
    """The `BrainFactory` of a finite state machine."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.chart = Chart(parse(MachineDefinition, definition), vocabulary)

    def build(self, agents: int) -> TracedMachine:
        return _build(self.chart, agents)

    def outline(self) -> Json:
        return {
            "states": [self._describe_state(state) for state in self.chart.states],
            "any": [_describe_transition(transition) for transition in self.chart.from_any],
        }

    def restart(self, brain: TracedMachine, agents: Ints) -> None:
        new = vars(self._unused_brain)
        reset_arrays([getattr(brain, name) for name in new], new.values(), agents, len(brain.now))

    @functools.cached_property
    def _unused_brain(self) -> TracedMachine:
        return self.build(1)

    def senses_read(self) -> set[str]:
        return {name for transition in self.chart.transitions for name in transition.condition.reads}

    def lint(self) -> list[LintWarning]:
        return lint(self.chart)

    def _describe_state(self, state: State) -> Json:
        parent = state.parent
        starts = any(state in initial.path for initial in self.chart.initial)
        return {
            "name": state.name,
            "parent": parent.name if parent else None,
            "initial": parent.initial is state if parent else starts,
            "do": list(state.definition.do),
            "latency": state.definition.latency,
            "priority": state.priority,
            "transitions": [_describe_transition(transition) for transition in state.transitions],
        }


def _build(chart: Chart, agents: int) -> TracedMachine:
    transitions = [transition.definition for transition in chart.transitions]
    needed = {  # each one's methods call those of the next, so the order matters
        ConcurrentMachine: len(chart.initial) > 1,
        InertialMachine: any(state.definition.latency for state in chart.states),
        ProbabilisticMachine: any(transition.chance < 1 for transition in transitions),
        StackMachine: any(transition.push or transition.pop for transition in transitions),
        TracedMachine: True,
        HierarchicalMachine: any(state.parent for state in chart.states),
    }
    return _combine(*(variant for variant in needed if needed[variant]))(chart, agents)


@functools.cache
def _combine(*variants: type) -> type[TracedMachine]:
    def reduce(brain: TracedMachine) -> tuple[object, ...]:  # pickle cannot find such a class by its name
        return _build, (brain.chart, len(brain.now)), vars(brain)

    return type("CombinedMachine", variants, {"__reduce__": reduce})


def _describe_transition(transition: Transition) -> Json:
    definition = transition.definition
    return {
        "to": transition.target.name if transition.target else None,
        "stay": definition.stay,  # a transition with neither `to` nor `stay` is a pop
        "when": transition.condition.text,
        "chance": definition.chance,
        "push": definition.push,
    }
