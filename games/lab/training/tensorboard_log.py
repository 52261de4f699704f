"""A run's figures for TensorBoard.

Its usual writer puts the computer's name into the file's name, and that is often its owner's name too.
"""

import time
from collections.abc import Mapping
from pathlib import Path

from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter


class TensorBoardLog:
    def __init__(self, folder: Path, steps: int) -> None:
        """The run goes on from `steps`. TensorBoard forgets the later figures of earlier files."""
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / f"events.out.tfevents.{int(time.time()):010}.{steps:012}"  # read in this order
        self._write(Event(file_version="brain.Event:2"))
        self._write(Event(step=steps + 1, session_log=SessionLog(status=SessionLog.START)))

    def add(self, figures: Mapping[str, float], steps: int) -> None:
        values = [Summary.Value(tag=tag, simple_value=figure) for tag, figure in figures.items()]
        self._write(Event(step=steps, summary=Summary(value=values)))

    def _write(self, event: Event) -> None:
        event.wall_time = time.time()
        with self._path.open("ab") as file:
            RecordWriter(file).write(event.SerializeToString())
