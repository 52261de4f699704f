"""The arithmetic that every emotion shares: decay, a threshold, and which one is active."""

from collections.abc import Iterator, Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.messages import N_

BEATS_PER_SECOND = 10
"""Emotions change on a beat of their own, so the game's time step makes no difference to them."""

NONE = -1  # as the active emotion


class Levels:
    """The emotions of a batch of agents. Arrays are [agent, emotion], or [agent].

    The *active* emotion is the one furthest above its threshold; with none, the agent is neutral.
    It gets a head start of `hysteresis`, so that a level which hovers round a threshold, or two that
    run neck and neck, do not make the agent flicker.

    A compound that has reached its own threshold is active in place of its parts, since it says more:
    anger is both reproach and distress. `part_of` is [emotion, compound].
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
        self.beats: Ints = np.zeros(agents, np.int64)
        self._hysteresis = hysteresis
        self._part_of = part_of if part_of is not None and part_of.any() else None

    def arrays(self) -> dict[str, Array]:
        names = ("intensity", "threshold", "decay", "active", "time", "beats")
        return {name: getattr(self, name) for name in names}

    def pass_time(self, seconds: float, among: Mask | None) -> Iterator[Mask]:
        """For each beat that falls in this time, yields the agents whose beat it is."""
        if not 0 <= seconds < np.inf:
            raise ValueError(N_("cannot advance by {seconds} seconds", seconds=seconds))
        self.time += seconds if among is None else seconds * among
        last = (self.time * BEATS_PER_SECOND + 1e-6).astype(np.int64)
        while (due := self.beats < last).any():
            self.beats += due
            yield due

    def fade(self, due: Mask, haste: Floats | float = 1.0) -> None:
        """One beat's decay, `haste` times as fast as usual."""
        self.intensity *= np.maximum(0.0, 1.0 - self.decay * haste / BEATS_PER_SECOND * due[:, None])

    def choose(self, thresholds: Floats, agents: slice = slice(None)) -> None:
        """`thresholds` are those of these `agents`, as their mood and memory have moved them."""
        is_active = np.arange(self.intensity.shape[1]) == self.active[agents, None]
        margins = self.intensity[agents] - thresholds + self._hysteresis * is_active
        furthest = margins.argmax(axis=1)
        if self._part_of is not None:
            compounds = np.where(self._part_of[furthest], margins, -np.inf)
            furthest = np.where(compounds.max(axis=1) >= 0, compounds.argmax(axis=1), furthest)
        self.active[agents] = np.where(margins.max(axis=1) >= 0, furthest, NONE)
