"""`mindfield.train`: trains a network or a Q-table."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ai.arrays import Json
from games.app.commands.train import MAX_SECONDS, MAX_STEPS, run_training
from games.engine import names
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from mindfield.brains import Brain, BrainLike, BrainNames, listed
from mindfield.calls import (
    Name,
    checked_jobs,
    checked_seed,
    library_call,
    optional,
    path_of,
    spelt,
    whole,
    workers_ignore_main,
)
from mindfield.progress import progress_reporter
from mindfield.records import Record


class TrainingResult(Record):
    """It has the keys of `train --json`, and `trained` is the new brain."""

    game: str
    method: str
    seed: int
    steps: int
    seconds: float
    win_rates: dict[str, float]
    imitation: float  # only after imitating
    file: str | None

    def __init__(self, report: Json, trained: Brain) -> None:
        super().__init__(report)
        self.trained = trained


def train(
    game: str,
    *,
    imitate: BrainLike | None = None,
    against: BrainLike | Sequence[BrainLike] | None = None,
    method: str | None = None,
    spec: Name | None = None,
    start: Name | Brain | None = None,
    seconds: float | None = None,
    steps: int | None = None,
    seed: int | None = None,
    map: Name | Sequence[Name] | None = None,
    rules: Name | None = None,
    device: str = "cpu",
    jobs: int = 1,
    out: Name | None = None,
    resume: bool = False,
    force: bool = False,
) -> TrainingResult:
    """Trains a brain to `imitate` another, or by reward `against` some. With `out`, the run is kept there."""
    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise InputError(f"seconds must be more than 0 and at most {MAX_SECONDS:,}, not {seconds}")
    if resume and out is None:
        raise InputError("resume=True needs out=, the folder of the earlier run")
    with library_call(), tempfile.TemporaryDirectory(prefix="mindfield-") as scratch:
        given = BrainNames(game)
        config = TrainingConfig(
            seed=checked_seed(seed),
            teacher=None if imitate is None else given.of(imitate),
            opponents=names.typed(given.game, given.of_each(against)),
            spec=optional(spec),
            start=None if start is None else given.of(start),
            maps=tuple(spelt(name) for name in listed(map)),
            rules=optional(rules),
            steps=None if steps is None else whole("steps", steps, 1, MAX_STEPS),
            seconds=seconds,
            device=device.lower(),
            jobs=checked_jobs(jobs),
            method=None if method is None else str(method).lower(),
        )
        folder = Path(scratch, "network") if out is None else path_of(out)
        prepared = prepare_run(given.game, config, folder, resume, force, given.ready)
        with workers_ignore_main(config.jobs), progress_reporter() as tell:
            report = run_training(prepared, tell, is_kept=out is not None)
        trained = load_brain(given.game, folders.as_path(prepared.brain))
    if out is None:
        report, trained = report | {"file": None}, replace(trained, files=())
    return TrainingResult(report, Brain(trained))
