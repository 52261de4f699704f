"""Says how much of a search is left, in seconds or in rounds."""

import time

from games.lab.experiment import Options

DEFAULT_SECONDS = 60


class Budget:
    """With a number of rounds it never looks at the clock, so the same seed gives the same result."""

    def __init__(self, options: Options) -> None:
        self._rounds, self._seconds = options.rounds, options.seconds or DEFAULT_SECONDS
        self._started = self._latest = time.monotonic()
        self.played = 0
        self._rounds_per_second = 0.0

    def note(self, rounds: int) -> None:
        """Counts rounds that have just been played."""
        now = time.monotonic()
        self.played += rounds
        self._rounds_per_second, self._latest = rounds / max(now - self._latest, 1e-3), now

    @property
    def seconds_spent(self) -> float:
        return time.monotonic() - self._started

    @property
    def share_spent(self) -> float:
        return self.played / self._rounds if self._rounds else self.seconds_spent / self._seconds

    def rounds_in(self, share: float) -> int:
        """Estimates how many rounds fit into this share of the whole, at the latest speed."""
        return int(share * (self._rounds or self._seconds * self._rounds_per_second))
