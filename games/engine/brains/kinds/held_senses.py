"""Holds some of a brain's senses at fixed numbers, to find out how much it relies on them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import Brain, BrainFactory, Decision, Situation


@dataclass(frozen=True)
class HeldSenses:
    """A `BrainFactory`. `held` has a number for each agent, or NaN where the agent senses as usual."""

    factory: BrainFactory
    held: Mapping[str, float | Floats]

    def build(self, agents: int) -> Brain:
        return _HeldBrain(self.factory.build(agents), self.held)

    def outline(self) -> Json:
        return self.factory.outline()


@dataclass(frozen=True)
class _HeldBrain:
    """Only the brain is misled. The skills that it chooses still see the real world."""

    brain: Brain
    held: Mapping[str, float | Floats]

    def decide(self, situation: Situation) -> Decision:
        senses = dict(situation.senses)
        for name, numbers in self.held.items():
            senses[name] = np.where(np.isnan(numbers), senses[name], numbers)
        return self.brain.decide(replace(situation, senses=senses))

    def thoughts(self, agent: int) -> Json:
        return self.brain.thoughts(agent)
