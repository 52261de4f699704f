"""Turns the names and paths in a run's options into checked data. Nothing is written until this has passed."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ai.arrays import Json
from ai.messages import N_
from ai.neural import Model, Spec
from ai.neural.derivation import outputs_for_person
from games.engine.brains import loading, networks
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.files import folders, formats, inputs
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.lab.training.config import TrainingConfig
from games.lab.training.opponent_schedule import Matchup, make_matchups
from games.lab.training.recordings import RecordedEpisode, is_recording, read_episodes

DAGGER, BY_REWARD, FROM_RECORDINGS, REINFORCEMENT = "dagger", "reward", "recordings", "reinforcement"

_NOBODY_PLAYED = N_("no person played in {folder}, so the first brain there is imitated")
_NO_OUTPUT = N_("{teacher} may use {skills}, for which the network has no output")


@dataclass(frozen=True)
class TrainingPlan:
    method: str
    model: Model  # to start from
    trained: bool  # it has learnt something already, and its normaliser is fitted
    matchups: list[Matchup]
    teacher: BrainFile | None = None
    takes: tuple[RecordedEpisode, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class SpecFile:
    path: Path
    spec: Spec
    traits: Json


def load_spec(game: Game, name: str) -> SpecFile:
    path = folders.find(game.name, "brains", name)
    data = formats.read(path)
    if formats.of(data, path) not in (formats.Format.YAML, formats.Format.XML):
        problem = N_("{path}: --spec takes a `kind: neural` file; a trained network goes with --from")
        raise InputError(problem, path=path)
    document = loading.read_definition(game, data, path)
    inputs.note(path, *document.includes)
    spec = networks.read_spec(game, document)
    traits = document.traits(game.traits_schema) if document.body.get("traits") else {}
    return SpecFile(path, spec, traits)


def load_teacher(game: Game, name: str, ready: Mapping[str, BrainFile] | None = None) -> BrainFile:
    if os.path.isdir(name) and not folders.meanings(game.name, "brains", name):
        raise InputError("{name}: this folder holds no replays, and no trained network", name=name)
    teacher = (ready or {}).get(name) or loading.load_brain(game, name)
    if teacher.is_person:
        raise InputError("--imitate takes a brain, or replays of your play, not `human`")
    if kind_of(teacher).sets_controls(teacher) and not game.vocabulary.controls:
        problem = N_("{teacher} uses no skills, and {game} has no raw controls to imitate")
        raise InputError(problem, teacher=teacher.name, game=game.name)
    return teacher


def spec_for_episodes(game: Game, episodes: list[RecordedEpisode]) -> Spec:
    """People are inconsistent, so their clone samples its actions, and stops learning when it stops improving."""
    settings = {
        name: np.concatenate([episode.decision.controls[name] for episode in episodes])
        for name in game.vocabulary.controls
    }
    body = {
        "inputs": [
            name for name in game.vocabulary.senses if all(name in episode.senses for episode in episodes)
        ],
        "outputs": outputs_for_person(settings, game.vocabulary),
        "network_settings": {"deterministic": False},
        "hyperparameters": {"learning_rate": 2e-3, "batch_size": 128, "num_epoch": 2},
        "imitation": {"floor": 0},
        "checkpoint_interval": 2 * sum(map(len, episodes)),
    }
    return Spec.model_validate(body).completed(game.vocabulary)


def make_plan(
    game: Game,
    config: TrainingConfig,
    spec_file: SpecFile | None,
    resumed: Model | None = None,
    ready: Mapping[str, BrainFile] | None = None,
) -> TrainingPlan:
    recorded = bool(config.teacher and is_recording(config.teacher))
    episodes, people = read_episodes(game, config.teacher) if config.teacher and recorded else ([], True)
    teacher = load_teacher(game, config.teacher, ready) if config.teacher and not recorded else None
    start = resumed or (_load_start(game, config.start, ready) if config.start else None)
    if spec_file and start and spec_file.spec.shape() != start.spec.shape():
        checkpoint = N_("the checkpoint, so the run can be replaced but not resumed")
        owner = checkpoint if resumed else folders.bare(config.start or "")
        problem = N_("{path}: its inputs, outputs or layers are not those of {owner}")
        raise InputError(problem, path=spec_file.path, owner=owner)
    if given := spec_file or start:
        spec = given.spec
    elif episodes:
        spec = spec_for_episodes(game, episodes)
    elif teacher:
        spec = kind_of(teacher).imitation_spec(game, teacher)
    else:
        spec = Spec().completed(game.vocabulary)

    usual = game.lineups.builtin(game.lineups.first_opponent)
    if episodes:
        method, about = FROM_RECORDINGS, N_("A network that imitates recorded play.")
        opponents: tuple[str, ...] = (usual,)
    elif teacher and config.teacher:
        method = spec.imitation.method
        about = N_("A network that imitates {teacher}.", teacher=teacher.name)
        others = map(game.lineups.builtin, game.lineups.default)
        opponents = (config.teacher, *others) if game.rivals else (usual,)
    else:
        opponents = config.opponents or (usual,)
        names = ", ".join(dict.fromkeys(Path(folders.bare(name)).stem for name in opponents))
        method = REINFORCEMENT
        about = N_("A network trained by reward against {opponents}.", opponents=names)
    given_traits = (teacher and teacher.traits) or (spec_file and spec_file.traits)
    traits = given_traits or (start and start.notes.get("traits"))
    notes = {"game": game.name, "about": about, "seed": config.seed} | ({"traits": traits} if traits else {})
    if mark := folders.mark_of(spec_file.path) if spec_file else resumed and resumed.notes.get("spec_mark"):
        notes["spec_mark"] = mark
    model = replace(start or Model.fresh(spec, config.seed or 0), spec=spec, notes=notes)

    warnings = _missing_skills(game, teacher, model) if teacher else []
    if not people:
        warnings.append(_NOBODY_PLAYED.format(folder=config.teacher))
    met = make_matchups(game, config, opponents, model, teacher, ready)
    return TrainingPlan(method, model, start is not None, met, teacher, tuple(episodes), tuple(warnings))


def _load_start(game: Game, name: str, ready: Mapping[str, BrainFile] | None) -> Model:
    start = (ready or {}).get(name) or loading.load_brain(game, name)
    if not kind_of(start).is_trained or start.name.endswith(networks.UNTRAINED):
        raise InputError("--from takes a trained network, and {name} is not one", name=start.name)
    return Model.from_bytes(start.source)


def _missing_skills(game: Game, teacher: BrainFile, model: Model) -> list[str]:
    """Warns of skills that the teacher uses and the network lacks, since the score would not show them."""
    own = {name for output in model.outputs for bundle in output.bundles for name in bundle}
    if own and kind_of(teacher).sets_controls(teacher):
        raise InputError("{name} uses no skills, so the spec needs `outputs: controls`", name=teacher.name)
    used = kind_of(teacher).imitation_spec(game, teacher).outputs if own else ()
    needed = [name for output in used for bundle in getattr(output, "bundles", ()) for name in bundle]
    missing = ", ".join(name for name in dict.fromkeys(needed) if name not in own)
    return [_NO_OUTPUT.format(teacher=teacher.name, skills=missing)] if missing else []
