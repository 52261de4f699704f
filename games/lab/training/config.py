"""A training run's options, and how far it has got through its opponents."""

import dataclasses
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from ai.arrays import Json
from ai.tabular.spec import QLEARNING, SARSA
from games.engine.brains.networks import Trained
from games.engine.files import folders

SELF = "self"
DEFAULT_SECONDS = 60.0

# The ways of learning by reward, as `--method` names them.
PPO, EVOLUTION = "ppo", "evolution"
TABULAR = (QLEARNING, SARSA)
WITHOUT_TORCH = (*TABULAR, EVOLUTION)
METHODS = (PPO, *WITHOUT_TORCH)


@dataclass(frozen=True)
class TrainingConfig:
    """If the length is given in `steps` and not in `seconds`, a seed repeats a run exactly."""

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
    jobs: int = 2  # with 2, another process plays while two threads of this one learn; the result is the same
    method: str | None = None  # one of METHODS; without it, the spec or the brain to start from decides

    def with_names_replaced(self, spell: Callable[[str, str], str]) -> "TrainingConfig":
        """Replaces each name with `spell(name, folder)`. The folder is `brains`, `maps` or `presets`."""
        return dataclasses.replace(
            self,
            teacher=self.teacher and spell(self.teacher, "brains"),
            opponents=tuple(spell(name, "brains") for name in self.opponents),
            spec=self.spec and spell(self.spec, "brains"),
            start=self.start and spell(self.start, "brains"),
            maps=tuple(spell(name, "maps") for name in self.maps),
            rules=self.rules and spell(self.rules, "presets"),
        )

    def to_json(self) -> Json:
        """Files are stored by their absolute paths, so that the run can be resumed from any folder."""

        def whole(name: str, folder: str) -> str:
            is_path = os.path.isfile(name) or (os.path.isdir(name) and folders.as_path(name) == name)
            return str(Path(name).absolute()) if is_path else name

        return dataclasses.asdict(self.with_names_replaced(whole))

    @classmethod
    def from_json(cls, stored: Json) -> "TrainingConfig":
        return TypeAdapter(cls).validate_python(stored)


@dataclass
class RolloutProgress:
    """What a `RolloutSupply` must remember in order to resume."""

    requested: int = 0  # the number of batches requested so far
    lengths: dict[str, float] = dataclasses.field(default_factory=dict)  # decisions in a round, by opponent
    past_selves: list[Trained] = dataclasses.field(default_factory=list)

    def copy(self) -> "RolloutProgress":
        return RolloutProgress(self.requested, dict(self.lengths), list(self.past_selves))
