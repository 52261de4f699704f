"""Writes a replay as the match goes, so that a killed process leaves one that plays."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import safetensors.numpy

import games
from games.engine.files.folders import os_errors_as_input, write_atomically
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.replay import records
from games.engine.replay.frame_blocks import FRAMES_IN_RECORD, FrameBlockWriter
from games.engine.setup import BrainFile, Setup
from games.engine.stored_json import to_json
from games.engine.world import World

EARLY = 6  # frames by which a record may be cut short, so that it is packed while no brain decides
AGENTS_IN_RECORD = 20_000  # over all its frames, so that a crowd's records are shorter

_PACKER = ThreadPoolExecutor(1)  # compressing and writing would stall a live frame


class Recorder:
    """Nothing is written until the first frame; then the file appears whole, and grows."""

    def __init__(self, path: Path, game: Game, setup: Setup) -> None:
        self.path = path
        header = {
            "mindfield": games.__version__,
            "rules_version": game.rules_version,
            "recorded": datetime.now(UTC).isoformat(timespec="seconds"),
            "ticks_per_second": game.ticks_per_second,
            "senses": list(game.vocabulary.senses),
            "channels": game.vocabulary.channels,
            "setup": setup,
        }
        self._header = records.preamble() + records.pack(records.HEADER, to_json(header))
        self._block = FrameBlockWriter()
        self._deciding: tuple[int, ...] = ()
        self._backdrop_round = -1
        self._packing: Future[None] | None = None

    def add(self, frame: Frame, world: World, row: int = 0) -> None:
        """Adds the frame that `world` shows now."""
        if frame.backdrop and frame.round != self._backdrop_round:
            self._backdrop_round = frame.round
            self._add_backdrop(frame)
        decided, self._deciding = self._deciding, tuple(world.deciding()[row].nonzero()[0].tolist())
        self._block.add(frame, self._deciding)
        self._world, self._row = world, row
        round_over = bool(world.finished()[row])
        room = min(FRAMES_IN_RECORD, AGENTS_IN_RECORD // len(frame.commands)) - self._block.count
        if self._header or round_over:
            self.flush()
        elif room <= (0 if decided or self._deciding else min(EARLY, self._block.count // 4)):
            self.settle()
            self._packing = _PACKER.submit(self._write, *self._take_block())
        if round_over:
            self._append(records.pack(records.OUTCOME, to_json(world.outcome(row))))

    def flush(self) -> None:
        """Writes the frames held back. The world must not have moved on since the last of them."""
        self.settle()
        if self._block.count:
            self._write(*self._take_block())

    def swap(self, number: int, brain: BrainFile) -> None:
        """From the next frame on, `brain` has the place `number` in the setup's brains."""
        self.flush()
        self._append(records.pack(records.SWAP, to_json({"number": number, "brain": brain})))

    def finish(self) -> None:
        """Marks the match as played to its end."""
        self.flush()
        self._append(records.pack(records.END, b""))

    def settle(self) -> None:
        """Waits for the record that is being packed, if any. A failure to write it is raised here."""
        packing, self._packing = self._packing, None
        if packing:
            packing.result()

    def _add_backdrop(self, frame: Frame) -> None:
        record = records.pack(records.BACKDROP, safetensors.numpy.save(dict(frame.backdrop)))
        if self._header:
            self._header += record
        else:
            self.settle()
            self._append(record)

    def _take_block(self) -> tuple[FrameBlockWriter, str]:
        block, self._block = self._block, FrameBlockWriter()
        return block, self._world.checksum(self._row)

    def _write(self, block: FrameBlockWriter, checksum: str) -> None:
        self._append(records.pack(records.FRAMES, block.payload(checksum), block.count))

    def _append(self, record: bytes) -> None:
        if self._header:
            write_atomically(self.path, self._header + record)
            self._header = b""
            return
        with os_errors_as_input(self.path), self.path.open("ab") as file:
            file.write(record)
