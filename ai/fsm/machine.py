"""A state machine as a blueprint for brains."""

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.fsm import lint as review
from ai.fsm.brain import MachineBrain
from ai.fsm.chart import Chart, State, Transition
from ai.fsm.definition import MachineDefinition
from ai.schema import LintWarning, parse


class Machine:
    """A finite state machine.

    An agent is in a state and uses that state's skills. At each decision it takes the first
    transition whose condition holds, trying the machine's `any` list before the state's own. On a
    change the skills run in the order exit, transition, enter, do. The variants all combine:

    - *Hierarchical*: a state holds states of its own, and its transitions come before theirs.
    - *Probabilistic*: a transition has a `chance`, rolled at each decision while its condition holds.
    - *Inertial*: a way out of a state must hold for that state's `latency` before it is taken.
    - *Stack*: a `push` interrupts a state of lower `priority`, and a `pop` resumes it.
    - *Concurrent*: every state that holds a credit is active, and a transition moves one credit.
    """

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.chart = Chart(parse(MachineDefinition, definition), vocabulary)

    def build(self, agents: int) -> MachineBrain:
        return MachineBrain(self.chart, agents)

    def outline(self) -> Json:
        return {
            "states": [self._describe_state(state) for state in self.chart.states],
            "any": [_describe_transition(way) for way in self.chart.from_any],
        }

    def lint(self) -> list[LintWarning]:
        return review.lint(self.chart)

    def _describe_state(self, state: State) -> Json:
        parent = state.parent
        starts = any(state in first.lineage for first in self.chart.credits)
        return {
            "name": state.name,
            "parent": parent.name if parent else None,
            "initial": parent.initial is state if parent else starts,
            "do": list(state.written.do),
            "latency": state.written.latency,
            "priority": state.priority,
            "transitions": [_describe_transition(way) for way in state.transitions],
        }


def _describe_transition(way: Transition) -> Json:
    return {
        "to": way.target.name if way.target and not way.written.stay else None,
        "stay": way.written.stay,  # with neither, it resumes what was interrupted
        "when": way.condition.text,
        "chance": way.written.chance,
        "push": way.written.push,
    }
