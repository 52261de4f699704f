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
from ai.tabular.spec import QLEARNING, SARSA, TableSpec
from games.engine.authoring import starters
from games.engine.brains import loading, networks
from games.engine.brains.networks import AnySpec, Trained
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError, errors_in
from games.engine.files import folders, formats, inputs
from games.engine.files.documents import Document
from games.engine.game import Game
from games.engine.session.requests import seated_rivals
from games.engine.setup import BrainFile
from games.lab.training.checkpoint import FILE as CHECKPOINT
from games.lab.training.config import EVOLUTION, PPO, TABULAR, WITHOUT_TORCH, TrainingConfig
from games.lab.training.opponent_schedule import Matchup, make_matchups
from games.lab.training.recordings import RecordedEpisode, is_recording, read_episodes

DAGGER, BY_REWARD, FROM_RECORDINGS, REINFORCEMENT = "dagger", "reward", "recordings", "reinforcement"

_ABOUT = {
    REINFORCEMENT: N_("A network trained by reward against {opponents}."),
    QLEARNING: N_("A table trained by Q-learning against {opponents}."),
    SARSA: N_("A table trained by SARSA against {opponents}."),
    EVOLUTION: N_("A network evolved against {opponents}."),
}
_ALONE = N_("A brain that has learnt by reward.")
_NOBODY_PLAYED = N_("no person played in {folder}, so the first brain there is imitated")
_NO_OUTPUT = N_("{teacher} may use {skills}, for which the network has no output")


@dataclass(frozen=True)
class TrainingPlan:
    method: str
    model: Trained  # to start from
    trained: bool  # it has learnt something already, and its normaliser is fitted
    matchups: list[Matchup]
    teacher: BrainFile | None = None
    takes: tuple[RecordedEpisode, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class SpecFile:
    path: Path
    spec: AnySpec
    traits: Json
    document: Document

    @property
    def method(self) -> str | None:
        """The way of learning by reward that the file asks for, if any."""
        if isinstance(self.spec, TableSpec):
            return self.spec.method if "method" in self.spec.model_fields_set else None
        return EVOLUTION if self.spec.evolution else None


def load_spec(game: Game, name: str | Path) -> SpecFile:
    path = folders.find(game.name, "brains", name)
    data = formats.read(path)
    if formats.of(data, path) not in (formats.Format.YAML, formats.Format.XML):
        problem = N_(
            "{path}: --spec takes a `kind: neural` or `kind: qtable` file; a trained brain goes with --from"
        )
        raise InputError(problem, path=path)
    document = loading.read_definition(game, data, path)
    inputs.note(path, *document.includes)
    spec = networks.read_spec(game, document)
    traits = document.traits(game.traits_schema) if document.body.get("traits") else {}
    return SpecFile(path, spec, traits, document)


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
    resumed: Trained | None = None,
    ready: Mapping[str, BrainFile] | None = None,
) -> TrainingPlan:
    recorded = bool(config.teacher and is_recording(config.teacher))
    episodes, people = read_episodes(game, config.teacher) if config.teacher and recorded else ([], True)
    teacher = load_teacher(game, config.teacher, ready) if config.teacher and not recorded else None
    start = resumed or (_load_start(game, config.start, ready) if config.start else None)
    method = _reward_method(config, spec_file, start)
    spec_mark = folders.mark_of(spec_file.path) if spec_file else resumed and resumed.notes.get("spec_mark")
    if not (spec_file or start or config.teacher):
        spec_file = _starter(game, method)
    if spec_file and start:
        spec_file = replace(spec_file, spec=networks.read_spec(game, spec_file.document, start.spec))
    if spec_file and start and spec_file.spec.shape() != start.spec.shape():
        checkpoint = N_("the checkpoint, so the run can be replaced but not resumed")
        owner = checkpoint if resumed else folders.bare(config.start or "")
        problem = N_("{path}: its inputs, outputs or layers are not those of {owner}")
        if method in TABULAR:
            problem = N_("{path}: its inputs, bins or actions are not those of {owner}")
        raise InputError(problem, path=spec_file.path, owner=owner)
    spec: AnySpec
    if given := spec_file or start:
        spec = given.spec
    elif episodes:
        spec = spec_for_episodes(game, episodes)
    elif teacher:
        spec = kind_of(teacher).imitation_spec(game, teacher)
    else:
        spec = Spec().completed(game.vocabulary)
    if isinstance(spec, TableSpec):
        spec = spec.model_copy(update={"method": method})

    usual = game.lineups.builtin(game.lineups.first_opponent)
    if episodes:
        method, about = FROM_RECORDINGS, N_("A network that imitates recorded play.")
        opponents: tuple[str, ...] = (usual,)
    elif teacher and config.teacher and isinstance(spec, Spec):
        method = spec.imitation.method
        about = N_("A network that imitates {teacher}.", teacher=teacher.name)
        others = map(game.lineups.builtin, game.lineups.default)
        opponents = (config.teacher, *others) if game.rivals else (usual,)
    else:
        opponents = tuple(seated_rivals(game, config.opponents, ready or {})) or (usual,)
        names = ", ".join(dict.fromkeys(Path(folders.bare(name)).stem for name in opponents))
        about = _ALONE if game.lineups.plays_alone else _ABOUT[method].format(opponents=names)
    given_traits = (teacher and teacher.traits) or (spec_file and spec_file.traits)
    traits = given_traits or (start and start.notes.get("traits"))
    notes = {"game": game.name, "about": about, "seed": config.seed} | ({"traits": traits} if traits else {})
    if spec_mark:
        notes["spec_mark"] = spec_mark
    model = networks.with_spec(start or networks.untrained(spec, config.seed or 0), spec, notes)

    warnings = _missing_skills(game, teacher, model) if teacher and isinstance(model, Model) else []
    if method in WITHOUT_TORCH:
        warnings += _spec_warnings(game, spec, spec_file, config.start or "")
    if not people:
        warnings.append(_NOBODY_PLAYED.format(folder=config.teacher))
    met = make_matchups(game, config, opponents, model, teacher, ready)
    return TrainingPlan(method, model, start is not None, met, teacher, tuple(episodes), tuple(warnings))


def _reward_method(config: TrainingConfig, spec_file: SpecFile | None, start: Trained | None) -> str:
    """Says how it would learn by reward, and refuses a spec or a brain that does not suit that."""
    specs = {str(spec_file.path): spec_file.spec} if spec_file else {}
    specs |= {folders.bare(config.start or CHECKPOINT): start.spec} if start else {}
    tables = [spec for spec in specs.values() if isinstance(spec, TableSpec)]
    method = config.method or (spec_file and spec_file.method) or (tables[0].method if tables else PPO)
    for name, spec in specs.items():
        if isinstance(spec, TableSpec) and config.teacher:
            raise InputError(
                "{name}: a Q-table learns by reward, and cannot imitate; use --against", name=name
            )
        if isinstance(spec, TableSpec) and method not in TABULAR:
            problem = N_("{name}: this is a Q-table, which learns by qlearning or sarsa, and not by {method}")
            raise InputError(problem, name=name, method=method)
        if isinstance(spec, Spec) and method in TABULAR:
            raise InputError(
                "{name}: this is a network, and {method} trains a Q-table", name=name, method=method
            )
    return REINFORCEMENT if method == PPO or config.teacher else method


def _starter(game: Game, method: str) -> SpecFile | None:
    """A game's starter has the settings that suit its rewards. PPO can do without one."""
    name = networks.QTABLE if method in TABULAR else EVOLUTION if method == EVOLUTION else networks.NEURAL
    path = starters.path_of(game, name)
    return load_spec(game, path) if method in WITHOUT_TORCH or path.is_file() else None


def _spec_warnings(game: Game, spec: AnySpec, spec_file: SpecFile | None, start: str) -> list[str]:
    with spec_file.document.locate_errors() if spec_file else errors_in(folders.bare(start)):
        warnings = networks.spec_warnings(game, spec, evolves=True)
    return [spec_file.document.remark(each) if spec_file else each.message for each in warnings]


def _load_start(game: Game, name: str, ready: Mapping[str, BrainFile] | None) -> Trained:
    start = (ready or {}).get(name) or loading.load_brain(game, name)
    if not kind_of(start).is_trained or start.name.endswith(networks.UNTRAINED):
        raise InputError("--from takes a trained network, and {name} is not one", name=start.name)
    return networks.trained_from(start.source)


def _missing_skills(game: Game, teacher: BrainFile, model: Model) -> list[str]:
    """Warns of skills that the teacher uses and the network lacks, since the score would not show them."""
    own = {name for output in model.outputs for bundle in output.bundles for name in bundle}
    if own and kind_of(teacher).sets_controls(teacher):
        raise InputError("{name} uses no skills, so the spec needs `outputs: controls`", name=teacher.name)
    used = kind_of(teacher).imitation_spec(game, teacher).outputs if own else ()
    needed = [name for output in used for bundle in getattr(output, "bundles", ()) for name in bundle]
    missing = ", ".join(name for name in dict.fromkeys(needed) if name not in own)
    return [_NO_OUTPUT.format(teacher=teacher.name, skills=missing)] if missing else []
