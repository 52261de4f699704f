"""How a trainer meets a game: it sends a brain out to play a batch of whole episodes, and takes notes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask
from ai.brain import Blueprint, Brain, Decision, Situation
from ai.neural.policy import Policy, PolicyBrain


@dataclass(frozen=True)
class Episodes:
    """How a batch went, with one episode for each agent."""

    earned: Floats  # [decision, agent]: the reward so far before each decision, then a last row for the end
    won: Mask
    timed_out: Mask


Playground: TypeAlias = Callable[[Blueprint], Episodes]
"""Plays a fresh batch with the given brain."""


class Logbook:
    """A blueprint whose brain plays a policy and writes down, at each decision, what it saw and picked.

    With a `teacher`, it writes the teacher's picks instead. The teacher also does the playing for
    the first `teacher_share` of the agents.
    """

    def __init__(self, policy: Policy, teacher: Blueprint | None = None, teacher_share: float = 0.0) -> None:
        self._policy = policy
        self._teacher = teacher
        self._teacher_share = teacher_share
        self.awake: list[Mask] = []
        self.agreed: list[Mask] = []
        self._inputs: list[Floats] = []
        self._picks: list[Ints] = []

    @property
    def inputs(self) -> Floats:
        """[step, sense], where the steps are the awake agents of each decision in turn."""
        return np.concatenate(self._inputs)

    @property
    def picks(self) -> Ints:
        """[step, channel]"""
        return np.concatenate(self._picks)

    def build(self, agents: int) -> Brain:
        self._student: PolicyBrain = self._policy.build(agents)
        self._guide = self._teacher.build(agents) if self._teacher else None
        self._guided = np.arange(agents) < self._teacher_share * agents
        return self

    def decide(self, situation: Situation) -> Decision:
        awake, decision = situation.awake, self._student.decide(situation)
        picks = self._student.picks
        if self._guide:
            advice = self._guide.decide(situation)
            picks = self._policy.picks_for(advice)
            self.agreed.append((picks == self._student.picks).all(axis=1)[awake])
            decision.choices[:, self._guided] = advice.choices[:, self._guided]
        self.awake.append(awake.copy())
        self._inputs.append(self._student.inputs[awake])
        self._picks.append(picks[awake])
        return decision

    def outline(self) -> Json:
        return self._policy.outline()

    def thoughts(self, agent: int) -> Json:
        return self._student.thoughts(agent)
