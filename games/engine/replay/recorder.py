"""Writes a replay as the match goes, so that a killed process leaves one that plays."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

import games
from games.engine.folders import file_error, write_atomically
from games.engine.frame import Frame
from games.engine.game import Game, World
from games.engine.replay import codec, records
from games.engine.setup import BrainFile, Setup

FRAMES_IN_RECORD = 60  # more would compress better, but packing them would stall a live frame
FEW_AGENTS, FRAMES_OF_MORE = 12, 24  # with more agents, a record ends at the first lull after these
AGENTS_IN_RECORD = 20_000  # over all its frames, so that a crowd's records are shorter still

_PACKER = ThreadPoolExecutor(1)  # for a crowd's records, which even so take longer than a live frame may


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
        self._opening = records.preamble() + records.pack(records.HEADER, codec.to_json(header))
        self._frames: list[Frame] = []
        self._deciding: list[tuple[int, ...]] = []
        self._packing: Future[None] | None = None

    def add(self, frame: Frame, world: World, row: int = 0) -> None:
        """Adds the frame that `world` shows now."""
        self._frames.append(frame)
        self._deciding.append(tuple(np.flatnonzero(world.deciding()[row]).tolist()))
        self._world, self._row = world, row
        round_over = bool(world.finished()[row])
        agents, held = len(frame.commands), len(self._frames)
        lull = not any(self._deciding[-2:])  # no decision was made in this tick, or is being prepared
        full = held >= min(FRAMES_IN_RECORD, AGENTS_IN_RECORD // agents)
        full |= agents > FEW_AGENTS and held >= FRAMES_OF_MORE and lull
        crowded = agents * FRAMES_IN_RECORD > AGENTS_IN_RECORD
        if self._opening or round_over or (full and not crowded):
            self.flush()
        elif full:
            self.settle()
            self._packing = _PACKER.submit(self._write, self._take_run())
        if round_over:
            self._append(records.pack(records.OUTCOME, codec.to_json(world.outcome(row))))

    def flush(self) -> None:
        """Writes the frames held back. The world must not have moved on since the last of them."""
        self.settle()
        if self._frames:
            self._write(self._take_run())

    def swap(self, number: int, brain: BrainFile) -> None:
        """From the next frame on, `brain` has the place `number` in the setup's brains."""
        self.flush()
        self._append(records.pack(records.SWAP, codec.to_json({"number": number, "brain": brain})))

    def finish(self) -> None:
        """Marks the match as played to its end."""
        self.flush()
        self._append(records.pack(records.END, b""))

    def _take_run(self) -> codec.Run:
        run = codec.Run(self._frames, self._deciding, self._world.checksum(self._row))
        self._frames, self._deciding = [], []
        return run

    def _write(self, run: codec.Run) -> None:
        self._append(records.pack(records.FRAMES, codec.encode_frames(run), len(run.frames)))

    def settle(self) -> None:
        """Waits for the record that is being packed, if any. A failure to write it is raised here."""
        packing, self._packing = self._packing, None
        if packing:
            packing.result()

    def _append(self, record: bytes) -> None:
        if self._opening:
            write_atomically(self.path, self._opening + record)
            self._opening = b""
            return
        try:
            with self.path.open("ab") as file:
                file.write(record)
        except OSError as error:
            raise file_error(self.path, error) from None
