"""The two slow things that move an agent's thresholds: its mood and its affective memory."""

import numpy as np

from ai.arrays import Array, Floats, Mask
from ai.emotion.definition import Temperament
from ai.emotion.levels import STEPS_PER_SECOND
from ai.emotion.occ import PLEASANT

MIN_MARGIN = 0.01  # a threshold stays this far above the hysteresis, so that every emotion can end


class Disposition:
    """*Mood*, from -1 to 1, slowly follows the balance of pleasant and unpleasant emotions. A good mood
    lowers the thresholds of the pleasant emotions, and raises those of the others.

    *Memory* shifts an emotion's own threshold each time that it is raised, and the shift wears off. With
    `learns` above 0 the emotion comes sooner each time, like a grudge. Below 0 the agent gets used to it.
    """

    def __init__(self, temperament: Temperament, agents: int) -> None:
        self._mood, self._memory = temperament.mood, temperament.memory
        emotions = temperament.emotions.values()
        self._valence = np.array([1.0 if emotion.type in PLEASANT else -1.0 for emotion in emotions])
        self._learns = np.array([emotion.learns for emotion in emotions])
        self.lowest = temperament.hysteresis + MIN_MARGIN
        self.mood: Floats = np.full(agents, self._mood.baseline)
        self.shifts: Floats = np.zeros((agents, len(emotions)))

    def arrays(self) -> dict[str, Array]:
        return {"mood": self.mood, "marks": self.shifts}

    def remember(self, agent: int, changes: Floats) -> None:
        """`changes` is what an event did to each emotion's intensity."""
        limit = self._memory.limit
        self.shifts[agent] = (self.shifts[agent] + self._learns * changes).clip(-limit, limit)

    def step(self, intensity: Floats, due: Mask) -> None:
        balance = np.zeros(len(due))
        # This is a loop because the order in which `sum` adds may vary with the size of the batch.
        for column, valence in zip(intensity.T, self._valence, strict=True):
            balance += valence * column
        towards = (self._mood.baseline + balance).clip(-1.0, 1.0)
        self.mood += (towards - self.mood) * (self._mood.rate / STEPS_PER_SECOND) * due
        self.shifts *= 1.0 - self._memory.fades / STEPS_PER_SECOND * due[:, None]

    def adjusted(self, thresholds: Floats, agents: slice = slice(None)) -> Floats:
        """Returns the thresholds of these agents after mood and memory have moved them."""
        swayed = self._mood.sway * self.mood[agents, None] * self._valence
        moved: Floats = (thresholds[agents] - self.shifts[agents] - swayed).clip(self.lowest, 1.0)
        return moved
