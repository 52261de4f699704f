"""Plays any network as a brain, whether it is ours or another library's."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision, Situation
from ai.neural.outputs import ActionMap, Output, best_actions, sample_actions
from ai.rng import CounterRng
from ai.sense_table import by_agent

INVALID = -1


class PolicyOutput(NamedTuple):
    """Every array has a row for each agent."""

    logits: Floats  # it has no columns if the network gives only actions
    actions: Floats
    valid: Mask
    memory: Floats  # for the next decision

    @classmethod
    def from_logits(
        cls, outputs: Sequence[Output], logits: Floats, memory: Floats, rng: CounterRng | None, explore: bool
    ) -> "PolicyOutput":
        """With an `rng` it draws the options. Without one it takes the most likely."""
        finite, valid = np.isfinite(logits), np.ones(len(logits), bool)
        if not finite.all():
            valid = np.asarray(finite.all(axis=1))
            logits = np.where(valid[:, None], logits, 0)
        actions = sample_actions(outputs, logits, rng, explore) if rng else best_actions(outputs, logits)
        return cls(logits, actions, valid, memory)


class PolicyProtocol(Protocol):
    """A network that is connected to a game."""

    inputs: tuple[str, ...]  # senses
    action_map: ActionMap
    memory_size: int
    decision_period: int

    def act(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput: ...


class StepRecord(NamedTuple):
    """What a network was given at one decision, and its result, with a row for each of `agents`."""

    agents: Ints
    senses: Floats
    memory: Floats
    result: PolicyOutput


class DecisionTimer:
    """Lets each agent choose at only one in `period` of its decisions. In between, it keeps to its action.

    A skill that is tried for a tenth of a second changes so little that a learner can hardly tell what it is worth.
    """

    def __init__(self, agents: int, period: int) -> None:
        self._period, self.asked = period, np.zeros(agents, int)

    def due(self, deciding: Mask) -> Mask:
        if self._period == 1:
            return deciding
        due: Mask = deciding & (self.asked % self._period == 0)
        self.asked += deciding
        return due


class NetworkBrain:
    """An invalid action counts as a fault, and the agent does nothing."""

    def __init__(self, network: PolicyProtocol, agents: int) -> None:
        self._network = network
        self.actions: Floats = np.zeros((agents, len(network.action_map.outputs)), np.float32)
        self.valid: Mask = np.ones(agents, bool)
        self.memory: Floats = np.zeros((agents, network.memory_size), np.float32)
        self._timer = DecisionTimer(agents, network.decision_period)

    def forget(self, agents: Ints) -> None:
        self.memory[agents] = self._timer.asked[agents] = 0

    def decide(self, situation: Situation) -> Decision:
        if situation.mask.any():
            self.forward(situation)
        decision = self._network.action_map.decision(self.actions)
        decision.choices *= situation.mask
        decision.choices[0, situation.mask & ~self.valid] = INVALID
        return decision

    def forward(self, situation: Situation) -> StepRecord:
        """Runs the network for the agents that must decide now, and updates their `actions`."""
        agents = self._timer.due(situation.mask).nonzero()[0]
        with np.errstate(all="ignore"):
            senses, memory = by_agent(situation.senses, self._network.inputs, agents), self.memory[agents]
            result = self._network.act(senses, memory, CounterRng(situation.rng.keys[agents]))
        self.actions[agents], self.valid[agents], self.memory[agents] = result[1:]
        return StepRecord(agents, senses, memory, result)
