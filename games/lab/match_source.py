"""One side of a comparison: a match that can be shown at any tick of any round, live or recorded."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress

from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError
from games.engine.replay import Replay
from games.engine.session.series import RecordedSeries
from games.engine.setup import Setup
from games.engine.world import Outcome


class MatchSource(ABC):
    """Its rounds count from 0, whatever numbers they have in the match."""

    setup: Setup
    outcomes: list[Outcome]  # of the rounds that have ended
    ends: list[int]  # the latest frame of each round that has begun
    ticks_per_second: int
    senses: Sequence[str]
    channels: Mapping[str, Sequence[str]]

    def has(self, round_number: int) -> bool:
        return round_number < len(self.ends)

    def last_tick(self, round_number: int) -> int:
        """The round's last tick so far. It is 0 for a round that was never played."""
        return self.ends[round_number] - self._start(round_number) if self.has(round_number) else 0

    def moment(self, round_number: int, tick: int) -> DebugFrame:
        """After the end of a round, or of the match, this gives the last frame."""
        if not self.has(round_number):
            return self._read(self.ends[-1])
        return self._read(min(self._start(round_number) + tick, self.ends[round_number]))

    def is_playing(self, round_number: int) -> bool:
        return False

    @property
    def has_more_rounds(self) -> bool:
        """Whether there are rounds that have not begun yet."""
        return False

    def play_to(self, round_number: int, tick: int) -> bool:
        """Returns False if a brain is still thinking. The caller should then try again later."""
        return True

    def begin_round(self) -> None:
        return

    def close(self) -> None:
        return

    @abstractmethod
    def _read(self, index: int) -> DebugFrame: ...

    def _start(self, round_number: int) -> int:
        return self.ends[round_number - 1] + 1 if round_number else 0


class RecordedSource(MatchSource):
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.setup, self.outcomes = replay.setup, replay.outcomes
        self.ends = sorted({*replay.round_ends, len(replay) - 1})
        self.ticks_per_second = replay.ticks_per_second
        self.senses, self.channels = replay.senses, replay.channels

    def _read(self, index: int) -> DebugFrame:
        return self.replay.moment(index)


class LiveSource(MatchSource):
    """A match being played. Its last seconds are in memory, and earlier frames are read from its recording.

    The recording is first written `offset` ticks into each round, and regularly after that. So matches with
    different offsets never delay the same frame.
    """

    def __init__(self, series: RecordedSeries, offset: int = 0) -> None:
        self.series = series
        self.setup, self.outcomes, self.ends = series.setup, series.outcomes, [0]
        self.ticks_per_second, vocabulary = series.game.ticks_per_second, series.game.vocabulary
        self.senses, self.channels = list(vocabulary.senses), vocabulary.channels
        self._offset = offset
        self._replay: Replay | None = None

    def is_playing(self, round_number: int) -> bool:
        return round_number == len(self.outcomes) and self.has(round_number)

    @property
    def has_more_rounds(self) -> bool:
        return not self.series.over

    def play_to(self, round_number: int, tick: int) -> bool:
        while self.is_playing(round_number) and self.last_tick(round_number) < tick:
            if not self.series.step():
                return False
            self.ends[-1] += 1
            if self.series.frame.tick == self._offset:
                self.series.flush()
        return True

    def begin_round(self) -> None:
        self.series.next_round()
        self.ends.append(self.ends[-1] + 1)

    def close(self) -> None:
        with suppress(InputError):  # the replay is only a little shorter, and the screen has closed
            self.series.flush()
        self.series.close()

    def _read(self, index: int) -> DebugFrame:
        recent, age = self.series.recent, self.ends[-1] - index
        if age < len(recent):
            return recent[-1 - age]
        if self._replay is None or index >= len(self._replay):
            self._replay = Replay(self.series.recording)
        return self._replay.moment(index)
