"""Blends standing, walking and running by speed: a one-dimensional *blend space*."""

import itertools
from collections.abc import Mapping

from ai.animation.pose import Clip, Pose, blend


class Gait:
    """`speeds` gives the speed that each clip was made for, rising from 0 for standing still.

    Speeds are in leg lengths a second, so short legs break into a run sooner and take quicker steps.
    The moving clips share one phase. Otherwise one might put the left foot forward while the other
    put it back, and in their blend the foot would hardly move.
    """

    def __init__(self, clips: Mapping[str, Clip], speeds: Mapping[str, float]) -> None:
        self._clips, self._speeds = clips, speeds
        self._standing = next(iter(speeds))
        self._clock = 0.0
        self.phase = 0.0
        self.weights = self.weights_at(0)

    def weights_at(self, speed: float) -> dict[str, float]:
        """The two clips on either side of `speed` share the weight, and the nearer gets more."""
        for (slow, low), (fast, high) in itertools.pairwise(self._speeds.items()):
            if speed < high:
                share = (speed - low) / (high - low)
                return {slow: 1 - share, fast: share}
        return {list(self._speeds)[-1]: 1.0}

    def advance(self, seconds: float, speed: float) -> None:
        """A negative speed steps backwards."""
        self._clock += seconds
        self.weights = self.weights_at(abs(speed))
        # A stride is the distance of one cycle. Advancing the phase by distance keeps the feet from sliding.
        stride = sum(
            weight * self._speeds[name] * self._clips[name].seconds for name, weight in self.weights.items()
        )
        if stride:
            self.phase = (self.phase + speed * seconds / stride) % 1

    def pose(self) -> Pose:
        return blend((self._sample(name), weight) for name, weight in self.weights.items() if weight)

    def _sample(self, name: str) -> Pose:
        clip = self._clips[name]
        return clip.at(self._clock) if name == self._standing else clip.at_phase(self.phase)
