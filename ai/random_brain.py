"""The brain that does not think: a baseline that any technique should beat."""

import numpy as np

from ai.arrays import Ints, Json
from ai.brain import Decision, Situation, Vocabulary
from ai.messages import N_


class RandomFactory:
    """Draws a skill, or none, for each channel, and keeps them for `hold` seconds."""

    def __init__(self, vocabulary: Vocabulary, hold: float = 0.0) -> None:
        self.vocabulary = vocabulary
        self.hold = hold

    def build(self, agents: int) -> "RandomBrain":
        return RandomBrain(self, agents)

    def outline(self) -> Json:
        return {}

    def restart(self, brain: "RandomBrain", agents: Ints) -> None:
        brain.next_draw[agents] = 0

    def senses_read(self) -> set[str]:
        return set()


class RandomBrain:
    def __init__(self, factory: RandomFactory, agents: int) -> None:
        self._factory = factory
        self._held = Decision(factory.vocabulary, agents).choices
        self.next_draw = np.zeros(agents)

    def decide(self, situation: Situation) -> Decision:
        due = situation.mask & (situation.time >= self.next_draw)
        self.next_draw[due] = situation.time[due] + self._factory.hold
        for channel, skills in enumerate(self._factory.vocabulary.channels.values()):
            self._held[channel, due] = situation.rng.uniform(channel)[due] * (len(skills) + 1)
        decision = Decision(self._factory.vocabulary, len(due))
        decision.choices[:, situation.mask] = self._held[:, situation.mask]
        return decision

    def thoughts(self, agent: int) -> Json:
        return {"why": N_("It picks its skills at random.")}
