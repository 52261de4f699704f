"""Decides a run's folder, seed and length before it starts, and whether it resumes from a checkpoint."""

import functools
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ai.messages import N_
from ai.neural import Spec
from ai.schema import unknown
from games.engine import names
from games.engine.brains import networks
from games.engine.brains.networks import Trained
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, require_training
from games.engine.session.requests import fresh_seed
from games.engine.setup import BrainFile
from games.lab.training import checkpoint
from games.lab.training.checkpoint import Checkpoint, files_of_run
from games.lab.training.config import DEFAULT_SECONDS, METHODS, WITHOUT_TORCH, RolloutProgress, TrainingConfig
from games.lab.training.plan import SpecFile, TrainingPlan, load_spec, make_plan
from games.lab.training.recordings import is_recording

_ANOTHER_WAY = N_(
    "{folder}: this run cannot be resumed, since it learns another way; replace it, or train under another name"
)


@dataclass(frozen=True)
class PreparedRun:
    game: Game
    config: TrainingConfig  # with its seed and its length, and its names in full
    folder: Path
    plan: TrainingPlan
    resumed: Checkpoint | None

    @property
    def brain(self) -> Path:
        return self.folder / folders.TRAINED_BRAIN

    @property
    def seed(self) -> int:
        return self.config.seed or 0

    def rollout_progress(self) -> RolloutProgress:
        return self.resumed.record.copy() if self.resumed else RolloutProgress()


def prepare_run(
    game: Game,
    config: TrainingConfig,
    folder: Path | None = None,
    resume: bool = False,
    overwrite: bool = False,
    ready: Mapping[str, BrainFile] | None = None,
) -> PreparedRun:
    """Raises an InputError for a run that cannot work, and changes no file. `ready` has brains that are in no file."""
    require_training(game)
    if config.teacher and config.opponents:
        raise InputError("give either --imitate BRAIN or --against BRAIN, not both")
    if config.method is not None and config.method not in METHODS:
        raise InputError(unknown(N_("method"), config.method, METHODS))
    if config.teacher and config.method:
        raise InputError("--method says how to learn by reward, so it does not go with --imitate")
    if not (
        config.teacher
        or config.opponents
        or config.spec
        or config.method
        or resume
        or game.lineups.plays_alone
    ):
        raise InputError("give either --imitate BRAIN or --against BRAIN")
    if config.seconds and config.steps:
        raise InputError("give either --seconds or --steps")
    config = _in_full(game, config)
    spec_file = load_spec(game, config.spec) if config.spec else None
    network = spec_file.spec if spec_file and isinstance(spec_file.spec, Spec) else None
    if spec_file and network and not network.train:
        problem = N_("{path}: this is for playing only: it has `train: false`, or lacks <Train/>")
        raise InputError(problem, path=spec_file.path)
    if resume and not (folder or spec_file or config.seed is not None):
        raise InputError("--resume needs to know which run: give its --out DIR")
    seed = fresh_seed() if config.seed is None else config.seed
    if spec_file and not folder:
        folder = networks.folder_of_spec(game, spec_file.path)
    folder = folder or networks.folder_of(game, str(seed))
    folders.check_output(folder / folders.TRAINED_BRAIN)

    saved = os.path.exists(folder / checkpoint.FILE)
    if resume and not saved:
        raise InputError("{folder}: there is no checkpoint here to resume", folder=folder)
    if resume or (saved and network and network.resume and not (overwrite or config.start)):
        return _resumed(game, config, folder, spec_file, ready)
    if not overwrite and (kept := next(iter(files_of_run(folder)), None)):
        if saved:
            raise InputError("{path} exists; use --resume to go on, or --force to overwrite it", path=kept)
        raise InputError("{path} exists; use --force to overwrite it", path=kept)
    config = replace(config, seed=seed, seconds=None if config.steps else config.seconds or DEFAULT_SECONDS)
    plan = _plan(game, config, folder, spec_file, ready)
    if plan.method in WITHOUT_TORCH:  # a resumed run has no spec to say so
        config = replace(config, method=plan.method)
    return PreparedRun(game, config, folder, plan, None)


def _in_full(game: Game, config: TrainingConfig) -> TrainingConfig:
    """The checkpoint keeps these names, and must find the same files again when the run is resumed."""
    if config.teacher and is_recording(config.teacher):
        folders.refuse_ambiguous(game.name, "brains", config.teacher)
        config = replace(config, teacher=folders.as_path(config.teacher))
    return config.with_names_replaced(functools.partial(names.in_full, game))


def _plan(
    game: Game,
    config: TrainingConfig,
    folder: Path,
    spec_file: SpecFile | None,
    ready: Mapping[str, BrainFile] | None,
    resumed: Trained | None = None,
) -> TrainingPlan:
    """Makes the plan, which reads the run's inputs, and checks that the run would overwrite none of them."""
    plan = make_plan(game, config, spec_file, resumed, ready)
    if plan.method in WITHOUT_TORCH and config.device != "cpu":
        raise InputError("{method} runs only on the CPU; leave out --device", method=plan.method)
    for path in files_of_run(folder):
        folders.check_output(path)
    return plan


def _resumed(
    game: Game,
    config: TrainingConfig,
    folder: Path,
    spec_file: SpecFile | None,
    ready: Mapping[str, BrainFile] | None,
) -> PreparedRun:
    if config.start:
        raise InputError("give either --resume or --from: a run goes on with its own network")
    resumed = Checkpoint.load(folder)
    if (trained_for := resumed.model.notes.get("game")) != game.name:
        problem = N_("{folder}: this run is of {trained_for}, not {name}")
        raise InputError(problem, folder=folder, trained_for=trained_for, name=game.name)
    networks.read_policy(game, resumed.model.to_bytes(), str(folder))
    earlier = resumed.config.with_names_replaced(functools.partial(names.from_stored, game))
    config = _continued(config, replace(resumed, config=earlier))
    method = None if config.teacher else config.method or (spec_file and spec_file.method) or earlier.method
    config, other_way = replace(config, method=method), InputError(_ANOTHER_WAY, folder=folder)
    if (method in WITHOUT_TORCH or resumed.method in WITHOUT_TORCH) and method != resumed.method:
        raise other_way
    plan = _plan(game, config, folder, spec_file, ready, resumed.model)
    if plan.method != resumed.method:
        raise other_way
    return PreparedRun(game, config, folder, plan, resumed)


def _continued(asked: TrainingConfig, resumed: Checkpoint) -> TrainingConfig:
    """Options that are not given stay as they were. A length that has already been reached means that much more."""
    old = resumed.config
    source = asked if asked.teacher or asked.opponents else old
    length = asked if asked.steps or asked.seconds else old
    steps, seconds = length.steps, length.seconds
    if steps and steps <= resumed.steps:
        steps += resumed.steps
    if seconds and (seconds <= resumed.seconds or (resumed.finished and seconds <= (old.seconds or 0))):
        seconds += resumed.seconds
    return replace(
        asked,
        seed=old.seed if asked.seed is None else asked.seed,
        teacher=source.teacher,
        opponents=source.opponents,
        maps=asked.maps or old.maps,
        rules=asked.rules or old.rules,
        steps=steps,
        seconds=seconds,
    )
