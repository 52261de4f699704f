"""Opens a replay. Playback never simulates, so it seeks at once and outlives changes to the rules."""

import bisect
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import safetensors.numpy
from safetensors import SafetensorError

from ai.arrays import Array
from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError, errors_in
from games.engine.files.folders import os_errors_as_input
from games.engine.frame import Event, Frame
from games.engine.replay import codec, frame_blocks, records, validation
from games.engine.setup import Setup, Swap, with_brain
from games.engine.stored_json import from_json
from games.engine.world import Outcome

FRAMES_KEPT = 1500  # unpacked, so that looking back a few seconds is quick
AGENTS_KEPT, LEAST_KEPT = 1_500_000, 300  # over all those frames, so that a crowd's fit in memory

_BAD_VALUES = (LookupError, ValueError, TypeError, AttributeError, RecursionError, OverflowError)


class Replay:
    """A recorded match: `replay[i]` is a frame. Frames are unpacked a record at a time, on demand."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.outcomes: list[Outcome] = []
        self.round_ends: list[int] = []  # the last frame of each round that has an outcome
        self.swaps: list[Swap] = []
        self.complete = False  # played to its end
        self.checksums: dict[int, str] = {}  # by frame, for the last frame of each record unpacked so far
        self._records: list[records.Record] = []
        self._backdrops: list[records.Record | None] = []  # the backdrop of each of those records
        self._backdrop: tuple[records.Record | None, dict[str, Array]] = (None, {})  # the latest unpacked
        self._starts = [0]
        self._unpacked: dict[int, frame_blocks.FrameBlock] = {}  # by record, the oldest first
        with self._reading(), path.open("rb") as file:
            header = backdrop = None
            for record in records.scan(file):
                if record.kind == records.HEADER:
                    header = from_json(record.unpack())
                elif record.kind == records.FRAMES:
                    if not 0 < record.frames <= frame_blocks.FRAMES_IN_RECORD:
                        raise ValueError
                    self._records.append(record)
                    self._backdrops.append(backdrop)
                    self._starts.append(self._starts[-1] + record.frames)
                elif record.kind == records.BACKDROP:
                    backdrop = record
                elif record.kind == records.SWAP:
                    stored = from_json(record.unpack())
                    self.swaps.append(Swap(len(self), stored["number"], codec.decode_brain(stored["brain"])))
                elif record.kind == records.OUTCOME:
                    self.outcomes.append(Outcome(**from_json(record.unpack())))
                    self.round_ends.append(len(self) - 1)
                self.complete = record.kind == records.END
            if header is None or not len(self):
                raise InputError("the replay is damaged: it ends before its first frame")
            self.setup = codec.decode_setup(header["setup"])
            validation.check_setup(self.setup, (swap.brain for swap in self.swaps))
            validation.check_outcomes(self.outcomes, self.setup)
            self._setups = [self.setup]  # and then one after each swap
            for swap in self.swaps:
                number = range(len(self.setup.brains)).index(swap.number)
                self._setups.append(with_brain(self._setups[-1], number, swap.brain))
            self.rules_version: int = header["rules_version"]
            self.recorded = datetime.fromisoformat(header["recorded"])
            self.ticks_per_second: int = header["ticks_per_second"]
            if not self.ticks_per_second > 0:
                raise InputError("the replay is damaged: its clock stands still")
            self.senses: list[str] = header["senses"]
            self.channels: dict[str, list[str]] = header["channels"]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Frame:
        block, offset = self._locate(index)
        return block.frame(offset)

    def moment(self, index: int) -> DebugFrame:
        block, offset = self._locate(index)
        return DebugFrame(block.frame(offset), self.setup_at(index), block.deciding[offset])

    def setup_at(self, index: int) -> Setup:
        """Returns the setup with the brains that had the seats in that frame."""
        swaps = bisect.bisect_right(self.swaps, range(len(self))[index], key=lambda swap: swap.frame)
        return self._setups[swaps]

    def __iter__(self) -> Iterator[Frame]:
        return (self[index] for index in range(len(self)))

    def events_by_record(self) -> Iterator[list[tuple[int, Event]]]:
        """Yields each event with the index of its frame. This is much quicker than unpacking the frames."""
        for start, record in zip(self._starts, self._records, strict=False):
            with self._reading():
                events = frame_blocks.events_in(record.unpack())
            yield [(start + offset, event) for offset, event in events]

    @property
    def seconds(self) -> float:
        return (len(self) - 1) / self.ticks_per_second

    @property
    def wins(self) -> list[int]:
        """Rounds won by each team."""
        return [sum(outcome.winner == team for outcome in self.outcomes) for team in range(self.setup.teams)]

    @property
    def winner(self) -> int | None:
        """The team that won the most rounds of a complete match, if one did."""
        wins = self.wins
        return wins.index(max(wins)) if self.complete and max(wins) and wins.count(max(wins)) == 1 else None

    def _locate(self, index: int) -> tuple[frame_blocks.FrameBlock, int]:
        index = range(len(self))[index]
        number = bisect.bisect_right(self._starts, index) - 1
        if number not in self._unpacked:
            most = min(FRAMES_KEPT, max(AGENTS_KEPT // len(self.setup.agents), LEAST_KEPT))
            while sum(len(block.deciding) for block in self._unpacked.values()) > most:
                del self._unpacked[next(iter(self._unpacked))]
            record, backdrop = self._records[number], self._backdrops[number]
            with self._reading():
                if backdrop is not self._backdrop[0]:
                    self._backdrop = backdrop, safetensors.numpy.load(backdrop.unpack()) if backdrop else {}
                block = frame_blocks.FrameBlock(record.unpack(), record.frames, self._backdrop[1])
            self._unpacked[number] = block
            self.checksums[self._starts[number + 1] - 1] = block.checksum
        return self._unpacked[number], index - self._starts[number]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with os_errors_as_input(self.path), errors_in(self.path):
            try:
                yield
            except InputError:
                raise
            except (zlib.error, SafetensorError, *_BAD_VALUES):
                raise InputError("the replay is damaged: a record makes no sense") from None
