"""What it takes to play any network, ours or another library's: senses and memory in, a decision out."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision, Situation
from ai.neural.outputs import ActionMap, Output, best_actions, drawn_actions
from ai.rng import CounterRng
from ai.sense_table import by_agent

INVALID = -1


class PolicyOutput(NamedTuple):
    """Each is [agent, ...]."""

    scores: Floats  # without columns, if the network does not show them
    actions: Floats
    sound: Mask  # the actions mean something
    memory: Floats  # for the next decision

    @classmethod
    def from_scores(
        cls, outputs: Sequence[Output], scores: Floats, memory: Floats, rng: CounterRng | None, explore: bool
    ) -> "PolicyOutput":
        """With `rng` options are drawn, and otherwise the likeliest are taken."""
        finite, sound = np.isfinite(scores), np.ones(len(scores), bool)
        if not finite.all():
            sound = np.asarray(finite.all(axis=1))
            scores = np.where(sound[:, None], scores, 0)
        actions = drawn_actions(outputs, scores, rng, explore) if rng else best_actions(outputs, scores)
        return cls(scores, actions, sound, memory)


class PolicyProtocol(Protocol):
    """A network that is connected to a game."""

    inputs: tuple[str, ...]  # senses
    wiring: ActionMap
    memory_size: int

    def answer(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput: ...


class StepRecord(NamedTuple):
    """What a network was asked at one decision, and what it said. Each has a row for each of `agents`."""

    agents: Ints
    senses: Floats
    recalled: Floats
    answer: PolicyOutput


class NetworkBrain:
    """An answer that is not sound counts as a fault, and the agent rests."""

    def __init__(self, network: PolicyProtocol, agents: int) -> None:
        self._network = network
        self.actions: Floats = np.zeros((agents, len(network.wiring.outputs)), np.float32)
        self.sound: Mask = np.ones(agents, bool)
        self._memory: Floats = np.zeros((agents, network.memory_size), np.float32)

    def decide(self, situation: Situation) -> Decision:
        if situation.mask.any():
            self.think(situation)
        decision = self._network.wiring.decision(self.actions)
        decision.choices *= situation.mask
        decision.choices[0, situation.mask & ~self.sound] = INVALID
        return decision

    def think(self, situation: Situation) -> StepRecord:
        """Brings the `actions` of those who are awake up to date."""
        agents = situation.mask.nonzero()[0]
        with np.errstate(all="ignore"):
            senses, recalled = by_agent(situation.senses, self._network.inputs, agents), self._memory[agents]
            answer = self._network.answer(senses, recalled, CounterRng(situation.rng.keys[agents]))
        self.actions[agents], self.sound[agents], self._memory[agents] = answer[1:]
        return StepRecord(agents, senses, recalled, answer)
