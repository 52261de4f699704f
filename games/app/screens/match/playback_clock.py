"""The flow of time in a match or a replay: its speed, freezing it, and stepping it."""

import time
from collections.abc import Callable

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
TICK_BUDGET = 0.020  # seconds of each frame that ticks may take; past it, a high speed falls short


class PlaybackClock:
    """`tick()` moves on by one frame, and says whether there was one. It may call `freeze`."""

    def __init__(self, ticks_per_second: int, tick: Callable[[], bool]) -> None:
        self.ticks_per_second = ticks_per_second
        self.frozen = False
        self.speed: float = 1
        self._tick = tick
        self._owed = 0.0  # ticks that are due but not yet played
        self._steps = 0  # ticks that have been asked for while frozen
        self._is_last: Callable[[], bool] = lambda: False

    @property
    def stepping(self) -> bool:
        return self._steps > 0

    def freeze(self, frozen: bool = True) -> None:
        self.frozen, self._owed, self._steps = frozen, 0.0, 0

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def step(self, most: int = 1, is_last: Callable[[], bool] = lambda: False) -> None:
        """Plays `most` ticks and freezes. It stops sooner after a tick before which `is_last()` was true."""
        self.freeze()
        self._steps, self._is_last = most, is_last

    def advance(self, dt: float) -> float:
        """Plays the ticks that are due. Returns the seconds by which animation should move on."""
        deadline = time.perf_counter() + TICK_BUDGET
        if self.frozen:
            return self._take_steps(deadline) / self.ticks_per_second
        self._owed += dt * self.speed * self.ticks_per_second
        # A little slack, or a 60 Hz game on a 60 Hz screen would now and then skip a frame and double the next.
        while self._owed >= 0.75:
            self._owed -= 1
            if not self._tick():
                self._owed = 0.75  # ready, so that a person's move shows at once
                break
            if time.perf_counter() > deadline:
                self._owed = min(self._owed, 1.0)
                break
        return dt * self.speed

    def _take_steps(self, deadline: float) -> int:
        """A step that has to wait, as for a brain that is still thinking, is tried again in the next frame."""
        taken = 0
        while self._steps > 0 and (not taken or time.perf_counter() < deadline):
            last = self._is_last()
            if not self._tick():
                break
            taken += 1
            self._steps = 0 if last else self._steps - 1
        return taken
