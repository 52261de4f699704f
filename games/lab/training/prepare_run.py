"""Settles a run before it starts: its folder, its seed and length, and whether it goes on from a checkpoint."""

import functools
import os
from dataclasses import dataclass, replace
from pathlib import Path

from ai.neural import Model
from games.engine import names
from games.engine.brains import networks
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game, require_training
from games.engine.session.requests import fresh_seed
from games.lab.training import checkpoint
from games.lab.training.checkpoint import Checkpoint, files_of_run
from games.lab.training.config import DEFAULT_SECONDS, TrainingConfig
from games.lab.training.plan import SpecFile, TrainingPlan, load_spec, make_plan
from games.lab.training.recordings import is_recording


@dataclass(frozen=True)
class PreparedRun:
    game: Game
    course: TrainingConfig  # with its seed and its length, and its names in full
    folder: Path
    plan: TrainingPlan
    resumed: Checkpoint | None

    @property
    def brain(self) -> Path:
        return self.folder / folders.TRAINED_BRAIN


def enrol(
    game: Game,
    course: TrainingConfig,
    folder: Path | None = None,
    resume: bool = False,
    overwrite: bool = False,
) -> PreparedRun:
    """Raises an InputError for a run that cannot work, and changes no file."""
    require_training(game)
    if course.teacher and course.opponents:
        raise InputError("give either --imitate BRAIN or --against BRAIN, not both")
    if not (course.teacher or course.opponents or course.spec or resume):
        raise InputError("give either --imitate BRAIN or --against BRAIN")
    if course.seconds and course.steps:
        raise InputError("give either --seconds or --steps")
    course = _in_full(game, course)
    written = load_spec(game, course.spec) if course.spec else None
    if written and not written.spec.train:
        raise InputError(
            "{path}: this is for playing only: it has `train: false`, or lacks <Train/>", path=written.path
        )
    if resume and not (folder or written or course.seed is not None):
        raise InputError("--resume needs to know which run: give its --out DIR")
    seed = fresh_seed() if course.seed is None else course.seed
    if not folder:
        folder = (
            networks.folder_of_spec(game, written.path) if written else networks.folder_of(game, str(seed))
        )
    folders.check_output(folder / folders.TRAINED_BRAIN)

    saved = os.path.exists(folder / checkpoint.FILE)
    if resume and not saved:
        raise InputError("{folder}: there is no checkpoint here to resume", folder=folder)
    if resume or (saved and written and written.spec.resume and not (overwrite or course.start)):
        return _resumed(game, course, folder, written)
    if not overwrite and (kept := next(iter(files_of_run(folder)), None)):
        raise InputError(
            "{kept} exists; use {value}--force to overwrite it",
            kept=kept,
            value="--resume to go on, or " * saved,
        )
    course = replace(course, seed=seed, seconds=None if course.steps else course.seconds or DEFAULT_SECONDS)
    return PreparedRun(game, course, folder, _plan(game, course, folder, written), None)


def _in_full(game: Game, course: TrainingConfig) -> TrainingConfig:
    """The checkpoint keeps these names, and must find the same files again when the run is resumed."""
    if course.teacher and is_recording(course.teacher):
        folders.refuse_ambiguous(game.name, "brains", course.teacher)
        course = replace(course, teacher=folders.as_path(course.teacher))
    return course.respelt(functools.partial(names.in_full, game))


def _plan(
    game: Game, course: TrainingConfig, folder: Path, written: SpecFile | None, resumed: Model | None = None
) -> TrainingPlan:
    """Making it reads the run's inputs. None of them may be a file that the run would replace."""
    plan = make_plan(game, course, written, resumed)
    for path in files_of_run(folder):
        folders.check_output(path)
    return plan


def _resumed(game: Game, course: TrainingConfig, folder: Path, written: SpecFile | None) -> PreparedRun:
    if course.start:
        raise InputError("give either --resume or --from: a run goes on with its own network")
    resumed = Checkpoint.load(folder)
    if (trained_for := resumed.model.notes.get("game")) != game.name:
        raise InputError(
            "{folder}: this run is of {trained_for}, not {name}",
            folder=folder,
            trained_for=trained_for,
            name=game.name,
        )
    networks.read_policy(game, resumed.model.to_bytes(), str(folder))
    earlier = resumed.course.respelt(functools.partial(names.recalled, game))
    course = _continued(course, replace(resumed, course=earlier))
    plan = _plan(game, course, folder, written, resumed.model)
    if plan.method != resumed.method:
        raise InputError(
            "{folder}: this run cannot be resumed, since it learns another way; replace it, or "
            "train under another name",
            folder=folder,
        )
    return PreparedRun(game, course, folder, plan, resumed)


def _continued(asked: TrainingConfig, resumed: Checkpoint) -> TrainingConfig:
    """What is not given stays as it was. A length is the run's total or, if it has got that far, how much more."""
    old = resumed.course
    lesson = asked if asked.teacher or asked.opponents else old
    length = asked if asked.steps or asked.seconds else old
    steps, seconds = length.steps, length.seconds
    if steps and steps <= resumed.steps:
        steps += resumed.steps
    if seconds and (seconds <= resumed.seconds or (resumed.finished and seconds <= (old.seconds or 0))):
        seconds += resumed.seconds
    return replace(
        asked,
        seed=old.seed if asked.seed is None else asked.seed,
        teacher=lesson.teacher,
        opponents=lesson.opponents,
        maps=asked.maps or old.maps,
        rules=asked.rules or old.rules,
        steps=steps,
        seconds=seconds,
    )
