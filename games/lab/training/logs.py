"""Writes a run's figures, checkpoints and result to its folder."""

from pathlib import Path
from typing import TYPE_CHECKING

from ai.arrays import Json
from games.engine.files.folders import TRAINED_BRAIN, os_errors_as_input, write_atomically
from games.engine.system import extras
from games.engine.system.privacy import without_home
from games.lab.training import progress
from games.lab.training.checkpoint import HISTORY, TENSORBOARD, Checkpoint, files_of_run

if TYPE_CHECKING:
    from games.lab.training.tensorboard_log import TensorBoardLog

SAVE_EVERY = 2.0  # seconds, at the end of a batch
FIRST_IN_HISTORY = 100_000  # steps; and then whenever they have doubled


class RunLog:
    """It changes the folder only after the first batch, so a run that fails before that destroys nothing."""

    def __init__(self, folder: Path, steps: int) -> None:
        self._folder = folder
        self._steps = steps
        self._columns: tuple[str, ...] = ()  # they are known from the first batch on
        self._board: TensorBoardLog | None = None
        self._unsaved: Checkpoint | None = None
        self._saved_at = -SAVE_EVERY

    def add(self, row: Json, latest: Checkpoint) -> None:
        with os_errors_as_input(self._folder):
            if not self._columns:
                self._begin(row)
            self._unsaved = latest
            progress.add_row(self._folder, row, self._columns)
            if self._board:
                self._board.add(_figures(row), latest.steps)
        if (latest.steps // FIRST_IN_HISTORY).bit_length() > (self._steps // FIRST_IN_HISTORY).bit_length():
            path = self._folder / HISTORY / f"step_{latest.steps}.safetensors"
            write_atomically(path, latest.result.to_bytes())
        self._steps = latest.steps
        if latest.seconds - self._saved_at >= SAVE_EVERY:
            self._save()

    def close(self) -> None:
        self._save()

    def _begin(self, row: Json) -> None:
        if not self._steps:  # an earlier run's files would be mistaken for this one's
            for old in files_of_run(self._folder):
                if old.name != TRAINED_BRAIN:  # that is replaced in one step
                    old.unlink()
        self._columns = progress.columns_for(row)
        progress.begin(self._folder, self._steps, self._columns)
        if not extras.missing("train", "tensorboard"):  # the methods that need no torch run without it
            from games.lab.training.tensorboard_log import TensorBoardLog

            self._board = TensorBoardLog(self._folder / TENSORBOARD, self._steps)

    def _save(self) -> None:
        if latest := self._unsaved:
            latest.save(self._folder)
            write_atomically(self._folder / TRAINED_BRAIN, latest.result.to_bytes())
            self._unsaved, self._saved_at = None, latest.seconds


def _figures(row: Json) -> dict[str, float]:
    """Each opponent has a curve of its own for the figures that depend on it."""
    return {
        f"{name}/{without_home(row['opponent'])}" if name in ("win_rate", "reward") else name: figure
        for name, figure in row.items()
        if name not in ("steps", "opponent", "progress")
    }
