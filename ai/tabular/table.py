"""A Q-table with its spec: how it finds a state, learns from a batch of play, and is saved and loaded."""

from dataclasses import dataclass, field, replace

import numpy as np

from ai.arrays import Floats, Ints, Json
from ai.neural import Experience, tensor_file
from ai.schema import DefinitionError, parse
from ai.tabular import q_learning, traces
from ai.tabular.q_learning import Transitions
from ai.tabular.spec import QLEARNING, SARSA, TableSpec

KIND = "qtable"
TARGETS = {QLEARNING: q_learning.q_learning_targets, SARSA: q_learning.sarsa_targets}


@dataclass(frozen=True)
class QTable:
    spec: TableSpec
    values: Floats  # [state, action]
    visits: Ints  # how often training has tried each entry
    notes: Json = field(default_factory=dict)  # its game, and how it was trained
    epsilon: float = 0.0  # its chance of a random action while it trains

    @classmethod
    def fresh(cls, spec: TableSpec) -> "QTable":
        """All its values are equal, so it acts at random."""
        values, visits = np.zeros(spec.size, np.float32), np.zeros(spec.size, np.int64)
        return cls(spec, values, visits, epsilon=spec.exploration.first)

    def states(self, senses: Floats) -> Ints:
        """`senses` has a row for each agent, and a column for each input.

        Each input's bin is one digit of the state's number. A sense that equals a threshold is in the bin above.
        """
        states = np.zeros(len(senses), np.intp)
        for column, thresholds in zip(senses.T, self.spec.inputs.values(), strict=True):
            bins = np.array(thresholds, senses.dtype).searchsorted(column, side="right")
            states = states * (len(thresholds) + 1) + bins
        return states

    def transitions(self, experience: Experience) -> Transitions:
        """Pairs each decision with the next. Where time ran out, what came next is unknown, so that one is left out."""
        states, actions = self.states(experience.senses), experience.actions[:, 0].astype(np.intp) - 1
        now = np.flatnonzero(~experience.timed_out)
        then = np.minimum(now + 1, len(experience) - 1)
        rewards, ended = experience.rewards[now], experience.last[now]
        return Transitions(states[now], actions[now], rewards, states[then], actions[then], ended)

    def after_learning(self, experience: Experience, progress: float) -> "QTable":
        """`progress` goes from 0 to 1 over the run. Smaller steps near the end let the values settle."""
        spec, steps, q = self.spec, self.transitions(experience), self.values
        is_followed = ~(experience.last | np.roll(experience.timed_out, -1))[~experience.timed_out]
        for _ in range(spec.num_epoch):
            targets = TARGETS[spec.method](q, steps, spec.gamma)
            if spec.lambd:
                goes_on = (
                    is_followed if spec.method == SARSA else is_followed & traces.next_is_greedy(q, steps)
                )
                targets = traces.with_traces(q, steps, targets, goes_on, spec.gamma * spec.lambd)
            q = q_learning.update(q, steps, targets, spec.learning_rate * (1 - progress))
        visits = self.visits + q_learning.totals(q, steps).astype(np.int64)
        return replace(
            self, values=q.astype(np.float32), visits=visits, epsilon=spec.exploration.at(progress)
        )

    def to_bytes(self) -> bytes:
        about = {"kind": KIND, "spec": self.spec.to_json(), "notes": self.notes, "epsilon": self.epsilon}
        return tensor_file.pack({"values": self.values, "visits": self.visits}, about)

    @classmethod
    def from_bytes(cls, data: bytes) -> "QTable":
        tensors, about = tensor_file.unpack(data, "a trained brain")
        try:
            spec, values, visits = parse(TableSpec, about["spec"]), tensors["values"], tensors["visits"]
            table = cls(spec, values, visits, dict(about["notes"]), float(about["epsilon"]))
            is_whole = values.shape == visits.shape == spec.size and bool(np.isfinite(values).all())
            is_whole = is_whole and values.dtype == np.float32 and visits.dtype == np.int64
        except (LookupError, ValueError, TypeError):
            is_whole = False
        if not is_whole:
            raise DefinitionError("this is not a trained brain, or it is damaged")
        return table
