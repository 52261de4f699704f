"""A training run as someone asked for it, and how far through its fixtures it has got."""

import dataclasses
import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from ai.arrays import Json
from ai.neural import Model
from games.engine.folders import TRAINED_BRAIN
from games.engine.replay import shelf

SELF = "self"
DEFAULT_SECONDS = 60.0


@dataclass(frozen=True)
class Course:
    """With `steps` and not `seconds`, a seed repeats a run exactly."""

    seed: int | None = None
    teacher: str | None = None  # a brain, a replay, or a folder of replays
    opponents: tuple[str, ...] = ()
    spec: str | None = None
    start: str | None = None  # a trained network to go on from
    maps: tuple[str, ...] = ()
    rules: str | None = None
    steps: int | None = None
    seconds: float | None = None
    device: str = "cpu"
    jobs: int = 2  # with 2, another process plays while this one learns; the result is the same

    def to_json(self) -> Json:
        """Files by their whole paths, so that the run can be resumed from anywhere."""

        def whole(name: str | None) -> str | None:
            is_path = name and (os.path.isfile(name) or (os.path.isdir(name) and _holds_a_lesson(Path(name))))
            return str(Path(name).absolute()) if name and is_path else name

        files: Json = {key: whole(getattr(self, key)) for key in ("teacher", "spec", "start", "rules")}
        lists = {key: list(map(whole, getattr(self, key))) for key in ("opponents", "maps")}
        return dataclasses.asdict(self) | files | lists

    @classmethod
    def from_json(cls, stored: Json) -> "Course":
        return TypeAdapter(cls).validate_python(stored)


@dataclass
class Record:
    """What a practice must remember in order to resume."""

    ordered: int = 0  # batches
    lengths: dict[str, float] = dataclasses.field(default_factory=dict)  # of a round lately, by opponent
    past_selves: list[Model] = dataclasses.field(default_factory=list)

    def copy(self) -> "Record":
        return Record(self.ordered, dict(self.lengths), list(self.past_selves))


def _holds_a_lesson(folder: Path) -> bool:
    """Any other folder just happens to be called like a built-in brain or map."""
    return any(folder.glob(f"*{shelf.SUFFIX}")) or any(folder.glob(TRAINED_BRAIN))
