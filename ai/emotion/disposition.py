"""The two slow things that move an agent's thresholds: its mood and its affective memory."""

import numpy as np

from ai.arrays import Array, Floats, Mask
from ai.emotion.definition import Temperament
from ai.emotion.levels import BEATS_PER_SECOND
from ai.emotion.occ import PLEASANT

LEAST_MARGIN = 0.01  # a threshold stays this far above the hysteresis, so that every emotion can end


class Disposition:
    """*Mood*, from -1 to 1, drifts after the balance of pleasant and unpleasant emotions. A good one lowers
    the thresholds of the pleasant and raises the others'.

    *Memory* is a mark that each stirring leaves on an emotion's own threshold, and that wears off.
    An emotion that `learns` above 0 comes sooner each time (a grudge), and one below 0 later (habit).
    """

    def __init__(self, temperament: Temperament, agents: int) -> None:
        self._mood, self._memory = temperament.mood, temperament.memory
        emotions = temperament.emotions.values()
        self._valence = np.array([1.0 if emotion.type in PLEASANT else -1.0 for emotion in emotions])
        self._learns = np.array([emotion.learns for emotion in emotions])
        self.lowest = temperament.hysteresis + LEAST_MARGIN
        self.mood: Floats = np.full(agents, self._mood.baseline)
        self.marks: Floats = np.zeros((agents, len(emotions)))

    def arrays(self) -> dict[str, Array]:
        return {"mood": self.mood, "marks": self.marks}

    def remember(self, agent: int, stirred: Floats) -> None:
        """`stirred` is what an event did to each emotion: below 0 if it soothed it."""
        limit = self._memory.limit
        self.marks[agent] = (self.marks[agent] + self._learns * stirred).clip(-limit, limit)

    def beat(self, intensity: Floats, due: Mask) -> None:
        balance = np.zeros(len(due))
        for column, valence in zip(intensity.T, self._valence, strict=True):
            balance += (
                valence * column
            )  # in turn, since the order in which `sum` adds may vary with the batch
        towards = (self._mood.baseline + balance).clip(-1.0, 1.0)
        self.mood += (towards - self.mood) * (self._mood.rate / BEATS_PER_SECOND) * due
        self.marks *= 1.0 - self._memory.fades / BEATS_PER_SECOND * due[:, None]

    def moved(self, thresholds: Floats, agents: slice = slice(None)) -> Floats:
        """Where the `thresholds` of these agents stand now."""
        swayed = self._mood.sway * self.mood[agents, None] * self._valence
        moved: Floats = (thresholds[agents] - self.marks[agents] - swayed).clip(self.lowest, 1.0)
        return moved
