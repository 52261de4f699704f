"""The arithmetic that every emotion shares: decay, a threshold, and which one is active."""

from collections.abc import Iterator, Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask

STEPS_PER_SECOND = 10  # emotions have a fixed time step of their own, so the game's makes no difference
NONE = -1  # the active emotion of a neutral agent


class Levels:
    """The emotions of a batch of agents. Arrays have a row for each agent, and a column for each emotion.

    The *active* emotion is the one furthest above its threshold. With none, the agent is neutral. The
    active one gets a bonus of `hysteresis`, so that small changes do not switch it on and off all the time.

    A compound that has reached its own threshold is active in place of its parts, since it says more:
    anger is both reproach and distress. `part_of[i, j]` says whether emotion i is a part of compound j.
    """

    def __init__(
        self,
        agents: int,
        thresholds: Sequence[float],
        decays: Sequence[float],
        hysteresis: float,
        part_of: Mask | None = None,
    ) -> None:
        self.intensity: Floats = np.zeros((agents, len(thresholds)))  # from 0 to 1
        self.threshold: Floats = np.tile(np.array(thresholds, float), (agents, 1))
        self.decay: Floats = np.tile(np.array(decays, float), (agents, 1))  # the share lost in a second
        self.active: Ints = np.full(agents, NONE, np.int64)
        self.time: Floats = np.zeros(agents)
        self.steps: Ints = np.zeros(agents, np.int64)
        self._hysteresis = hysteresis
        self._part_of = part_of if part_of is not None and part_of.any() else None

    def arrays(self) -> dict[str, Array]:
        names = ("intensity", "threshold", "decay", "active", "time")
        return {name: getattr(self, name) for name in names} | {"beats": self.steps}

    def pass_time(self, seconds: float, among: Mask | None) -> Iterator[Mask]:
        """For each time step that falls in these seconds, yields the agents that take it."""
        if not 0 <= seconds < np.inf:
            raise ValueError(f"cannot advance by {seconds} seconds")
        self.time += seconds if among is None else seconds * among
        last = (self.time * STEPS_PER_SECOND + 1e-6).astype(np.int64)
        while (due := self.steps < last).any():
            self.steps += due
            yield due

    def fade(self, due: Mask, speed_up: Floats | float = 1.0) -> None:
        """Applies one time step of decay, `speed_up` times as fast as usual."""
        self.intensity *= np.maximum(0.0, 1.0 - self.decay * speed_up / STEPS_PER_SECOND * due[:, None])

    def choose(self, thresholds: Floats, agents: slice = slice(None)) -> None:
        """Chooses the active emotion. `thresholds` are these agents', after mood and memory."""
        is_active = np.arange(self.intensity.shape[1]) == self.active[agents, None]
        margins = self.intensity[agents] - thresholds + self._hysteresis * is_active
        furthest = margins.argmax(axis=1)
        if self._part_of is not None:
            compounds = np.where(self._part_of[furthest], margins, -np.inf)
            furthest = np.where(compounds.max(axis=1) >= 0, compounds.argmax(axis=1), furthest)
        self.active[agents] = np.where(margins.max(axis=1) >= 0, furthest, NONE)
