"""The two slow things that move an agent's thresholds: its mood and its affective memory."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Array, Floats, Mask
from ai.emotion.definition import Temperament
from ai.emotion.levels import STEPS_PER_SECOND
from ai.emotion.occ import PLEASANT
from ai.kernel import optional_kernel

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
        self._learns = {index: each.learns for index, each in enumerate(emotions) if each.learns}
        self.lowest = temperament.hysteresis + MIN_MARGIN
        self.mood: Floats = np.full(agents, self._mood.baseline, float)
        self.shifts: Floats = np.zeros((agents, len(emotions)))

    def arrays(self) -> dict[str, Array]:
        return {"mood": self.mood, "marks": self.shifts}

    def remember(self, agent: int, changes: Sequence[float]) -> None:
        """`changes` is what an event did to each emotion's intensity."""
        limit = self._memory.limit
        for index, learns in self._learns.items():
            shift = self.shifts.item(agent, index) + learns * changes[index]
            self.shifts[agent, index] = min(max(shift, -limit), limit)

    def step(self, intensity: Floats, due: Mask) -> None:
        mood, fades = self._mood, self._memory.fades
        _step(self.mood, self.shifts, intensity, self._valence, mood.baseline, mood.rate, fades, due)

    def adjusted(self, thresholds: Floats, agents: slice = slice(None)) -> Floats:
        """Returns the thresholds of these agents after mood and memory have moved them."""
        moved: Floats = thresholds[agents] - self.shifts[agents]
        _sway(moved, self.mood[agents], self._valence, self._mood.sway, self.lowest)
        return moved


@optional_kernel
def _step(
    mood: Floats,
    shifts: Floats,
    intensity: Floats,
    valence: Floats,
    baseline: float,
    rate: float,
    fades: float,
    due: Mask,
) -> None:
    for agent in range(len(due)):
        if due[agent]:
            balance = 0.0
            for emotion in range(len(valence)):
                balance += valence[emotion] * intensity[agent, emotion]
                shifts[agent, emotion] *= 1.0 - fades / STEPS_PER_SECOND
            towards = min(max(baseline + balance, -1.0), 1.0)
            mood[agent] += (towards - mood[agent]) * (rate / STEPS_PER_SECOND)


@optional_kernel
def _sway(thresholds: Floats, mood: Floats, valence: Floats, sway: float, lowest: float) -> None:
    for agent in range(len(mood)):
        for emotion in range(len(valence)):
            swayed = thresholds[agent, emotion] - sway * mood[agent] * valence[emotion]
            thresholds[agent, emotion] = min(max(swayed, lowest), 1.0)
