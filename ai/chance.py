"""The brain that does not think: a baseline that any technique should beat."""

import numpy as np

from ai.arrays import Json
from ai.brain import Decision, Situation, Vocabulary
from ai.phrases import phrase


class Chance:
    """Draws a skill, or none, for each channel, and keeps them for `hold` seconds (0: one decision)."""

    def __init__(self, vocabulary: Vocabulary, hold: float = 0.0) -> None:
        self.vocabulary = vocabulary
        self.hold = hold

    def build(self, agents: int) -> "ChanceBrain":
        return ChanceBrain(self, agents)

    def outline(self) -> Json:
        return {}


class ChanceBrain:
    def __init__(self, chance: Chance, agents: int) -> None:
        self._chance = chance
        self._held = Decision(chance.vocabulary, agents).choices
        self._next_draw = np.zeros(agents)

    def decide(self, situation: Situation) -> Decision:
        due = situation.awake & (situation.time >= self._next_draw)
        self._next_draw[due] = situation.time[due] + self._chance.hold
        for channel, skills in enumerate(self._chance.vocabulary.channels.values()):
            self._held[channel, due] = situation.dice.roll(channel)[due] * (len(skills) + 1)
        decision = Decision(self._chance.vocabulary, len(due))
        decision.choices[:, situation.awake] = self._held[:, situation.awake]
        return decision

    def thoughts(self, agent: int) -> Json:
        return {"why": phrase("It picks its skills at random.")}
