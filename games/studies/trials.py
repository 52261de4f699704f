"""The tasks in a study of learning tanks: one training run, and one duel."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean
from typing import cast

import yaml

from ai.arrays import Json
from ai.neural import Model
from games.engine.brains.networks import as_brain
from games.engine.files.folders import builtin
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training
from games.tanks.game import Tanks

GAME = Tanks()


@dataclass(frozen=True)
class TrainingResult:
    report: Json  # as from `train --json`
    rows: list[Json]  # as in progress.csv
    models: list[Model]  # the result as of each row


def train(config: TrainingConfig, spec: Json | None, test_rounds: int) -> TrainingResult:
    """Trains on one core. `spec` is the contents of a spec file."""
    with tempfile.TemporaryDirectory() as folder:
        if spec is not None:
            (path := Path(folder) / "spec.yaml").write_text(yaml.safe_dump({"kind": "neural"} | spec))
            config = replace(config, spec=str(path))
        training = Training(prepare_run(GAME, replace(config, jobs=1), Path(folder)))
        rows, models = zip(
            *[(row, cast(Model, training.model).without_critic()) for row in training.run()], strict=True
        )
        return TrainingResult(training.report(test_rounds), list(rows), list(models))


def duel(first: Model | str, second: Model | str, rounds: int, seed: int) -> Json:
    """Returns the first side's row of `match --json`, with its share of the wins among the `decided` rounds."""
    sides = {"(first)": first, "(second)": second}
    ready = {name: as_brain(GAME, side, name) for name, side in sides.items() if isinstance(side, Model)}
    names = tuple(builtin(side) if isinstance(side, str) else name for name, side in sides.items())
    setup = build_setup(GAME, Request(names, seed=2 * seed + 1), ready)  # training's seeds are all even
    summary = summarise(setup, play_rounds(GAME, setup, rounds))
    row: Json = summary["brains"][0]
    decided = rounds - summary["draws"]
    return row | {"draws": summary["draws"] / rounds, "decided": row["wins"] / decided if decided else None}


def spread(shares: list[float]) -> list[float]:
    return [mean(shares), min(shares), max(shares)]


def spread_columns(heading: str) -> dict[str, str]:
    return dict.fromkeys((heading, "lowest", "highest"), ".1%")
