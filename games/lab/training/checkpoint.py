"""Stores all that a training run needs in order to resume, in one file."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ai.arrays import Array
from ai.messages import N_
from ai.neural import tensor_file
from ai.schema import DefinitionError
from games.engine.brains.networks import Trained, trained_from
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.system.privacy import with_home_in, without_home_in
from games.lab.training import progress
from games.lab.training.config import RolloutProgress, TrainingConfig

FILE = "checkpoint.safetensors"
HISTORY, TENSORBOARD = "history", "tensorboard"  # folders beside it
MAX_BYTES = 2**30

_TRAINER = "trainer."


def files_of_run(folder: Path) -> list[Path]:
    """Lists the files that a new run in this folder would replace."""
    logs = (progress.FILE, f"{HISTORY}/step_*.safetensors", f"{TENSORBOARD}/events.*")
    patterns = (folders.TRAINED_BRAIN, FILE, *logs)
    return [path for pattern in patterns for path in sorted(folder.glob(pattern))]


@dataclass(frozen=True)
class Checkpoint:
    config: TrainingConfig
    method: str
    model: Trained  # with its normaliser
    result: Trained  # the same, or an earlier one that did better
    trainer: dict[str, Array]  # its networks and its optimiser
    record: RolloutProgress = field(default_factory=RolloutProgress)
    steps: int = 0
    seconds: float = 0.0
    early_stop: tuple[float, int] = (-1.0, 0)  # the best score, and the checkpoints since
    finished: bool = False

    def save(self, folder: Path) -> None:
        models = [self.model, self.result, *self.record.past_selves]
        tensors = {f"model.{i}": np.frombuffer(model.to_bytes(), np.uint8) for i, model in enumerate(models)}
        about = {key: getattr(self, key) for key in ("method", "steps", "seconds", "early_stop", "finished")}
        about |= {"ordered": self.record.requested, "lengths": self.record.lengths}
        about["course"] = self.config.to_json()
        tensors |= {_TRAINER + name: array for name, array in self.trainer.items()}
        folders.write_atomically(folder / FILE, tensor_file.pack(tensors, without_home_in(about)))

    @classmethod
    def load(cls, folder: Path) -> "Checkpoint":
        path = folder / FILE
        try:
            tensors, about = tensor_file.unpack(folders.read_bytes(path, MAX_BYTES), N_("a checkpoint"))
            about = with_home_in(about)
            count = sum(name.startswith("model.") for name in tensors)
            model, result, *past_selves = (
                trained_from(tensors.pop(f"model.{i}").tobytes()) for i in range(count)
            )
            lengths = {name: float(length) for name, length in dict(about["lengths"]).items()}
            best, waited = about["early_stop"]
            return cls(
                TrainingConfig.from_json(about["course"]),
                about["method"],
                model,
                result,
                {name.removeprefix(_TRAINER): array for name, array in tensors.items()},
                RolloutProgress(int(about["ordered"]), lengths, past_selves),
                int(about["steps"]),
                float(about["seconds"]),
                (float(best), int(waited)),
                bool(about["finished"]),
            )
        except InputError:
            raise
        except DefinitionError as error:
            raise InputError("{path}: {problem}", path=path, problem=error.message) from None
        except (LookupError, ValueError, TypeError, OverflowError):
            raise InputError("{path}: this is not a checkpoint, or it is damaged", path=path) from None
