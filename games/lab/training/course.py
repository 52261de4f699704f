"""A training run as someone asked for it."""

import dataclasses
import os
from dataclasses import dataclass
from pathlib import Path

from ai.arrays import Json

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
            is_path = name and os.path.exists(name) and (os.path.isfile(name) or os.sep in name)
            return str(Path(name).absolute()) if name and is_path else name

        files: Json = {key: whole(getattr(self, key)) for key in ("teacher", "spec", "start", "rules")}
        lists = {key: list(map(whole, getattr(self, key))) for key in ("opponents", "maps")}
        return dataclasses.asdict(self) | files | lists

    @classmethod
    def from_json(cls, stored: Json) -> "Course":
        lists: Json = {key: tuple(stored[key]) for key in ("opponents", "maps")}
        return cls(**stored | lists)
