"""Reads the brains that training makes, networks and Q-tables: a `.safetensors` file, or the spec of one."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from ai.arrays import Json
from ai.brain import AnyVocabulary, Vocabulary
from ai.evolution import population
from ai.messages import N_
from ai.neural import Model, Policy, Spec, tensor_file
from ai.schema import DefinitionError, LintWarning, inside, parse
from ai.tabular import QTable, TablePolicy, TableSpec, table
from games.engine.errors import InputError, errors_in
from games.engine.files import folders, formats
from games.engine.files.documents import Document, Heading, read_traits
from games.engine.game import Game, reward_table
from games.engine.setup import BrainFile
from games.engine.system import privacy

NEURAL, QTABLE = "neural", table.KIND
UNTRAINED = " (untrained)"  # follows the name of a spec that plays without having been trained

Trained: TypeAlias = Model | QTable
AnySpec: TypeAlias = Spec | TableSpec


def trained_from(source: bytes) -> Trained:
    return (QTable if tensor_file.kind_in(source) == QTABLE else Model).from_bytes(source)


def untrained(spec: AnySpec, seed: int = 0) -> Trained:
    return QTable.fresh(spec) if isinstance(spec, TableSpec) else Model.fresh(spec, seed)


def policy_of(model: Trained, vocabulary: Vocabulary, explore: bool = False) -> Policy | TablePolicy:
    if isinstance(model, QTable):
        return TablePolicy(model, vocabulary, explore)
    return Policy(model, vocabulary, explore)


def with_spec(model: Trained, spec: AnySpec, notes: Json) -> Trained:
    """The new spec must have the shape of the old one."""
    return replace(model, spec=spec, notes=notes)  # type: ignore[arg-type]


def kind_of_spec(spec: AnySpec) -> str:
    return QTABLE if isinstance(spec, TableSpec) else NEURAL


def reward_changes(spec: AnySpec) -> dict[str, float]:
    return spec.rewards if isinstance(spec, TableSpec) else spec.reward_signals.extrinsic.table


def read_model(game: Game, source: bytes, path: Path) -> BrainFile:
    policy = read_policy(game, source, str(path))
    # Training always writes brain.safetensors, so such a file is named after its folder.
    # The home folder is the exception, because its name is private.
    folder = path.resolve().parent
    named_by_folder = path.name == folders.TRAINED_BRAIN and not privacy.is_home(folder)
    name = (folder.name if named_by_folder else formats.stem(path)).removeprefix(f"{game.name}-")
    return replace(as_brain(game, policy.model, name, source), files=folders.absolute_paths(path))


def as_brain(game: Game, model: Trained, name: str, source: bytes | None = None) -> BrainFile:
    try:
        traits = read_traits(game.traits_schema, model.notes.get("traits") or {})
    except DefinitionError as error:
        message = N_("{name}: in the network's traits: {problem}")
        raise InputError(message, name=name, problem=error.message) from None
    about, outline = str(model.notes.get("about", "")), policy_of(model, game.vocabulary).outline()
    return BrainFile(name, kind_of_spec(model.spec), source or model.to_bytes(), about, traits, outline)


def read_policy(game: Game, source: bytes, name: str) -> Policy | TablePolicy:
    with errors_in(name):
        model = trained_from(source)
        require_game(game, model.notes)
        return policy_of(model, game.vocabulary)


def require_game(game: Game, notes: Json) -> None:
    if (named := notes.get("game", game.name)) != game.name:
        problem = N_("this network was trained for {game!r}, not {name!r}")
        raise DefinitionError(problem, game=named, name=game.name)


def read_spec(game: Game | None, document: Document, trained: AnySpec | None = None) -> AnySpec:
    """Without a game, the names of senses and skills are not checked. `trained` is what was learnt from it."""
    is_table = document.heading.kind == QTABLE
    document.expect(QTABLE if is_table else NEURAL, game.name if game else document.heading.game or "")
    with document.locate_errors():
        body = document.body_without_traits
        if "parameters" in body:
            of_table = N_("a table's values are learnt, so it has no `parameters`")
            of_network = N_("a network's numbers are learnt, so it has no `parameters`")
            raise DefinitionError(of_table if is_table else of_network, ("parameters",))
        written = parse(TableSpec, body) if is_table else parse(Spec, body)
        if game and isinstance(written, Spec) and isinstance(trained, Spec):
            written = written.as_trained(trained, game.vocabulary)
        spec = written.completed(game.vocabulary if game else AnyVocabulary())
        if game and reward_changes(spec):
            with inside(*(["rewards"] if is_table else ["reward_signals", "extrinsic", "table"])):
                reward_table(game, reward_changes(spec))
    if game:
        document.refuse_ignored_keys(type(spec), game.traits_schema)
    return spec


def spec_warnings(game: Game | None, spec: AnySpec, evolves: bool = False) -> list[LintWarning]:
    """`evolves` says that a network will be evolved, even if its spec does not say so."""
    if isinstance(spec, TableSpec):
        return list(spec.warnings(game.vocabulary if game else AnyVocabulary()))
    return list(population.lint(spec)) if game and (evolves or spec.evolution) else []


def spec_yaml(game: Game, spec: AnySpec, about: str = "") -> bytes:
    heading = Heading(kind=kind_of_spec(spec), game=game.name, about=about)
    return Document("", heading, spec.to_json(), {}).to_yaml()


def folder_of(game: Game, name: str) -> Path:
    """Returns the folder of the training run with this name."""
    return folders.home() / "training" / f"{game.name}-{name}"


def folder_of_spec(game: Game, path: Path) -> Path:
    """Returns where a spec is trained by default. If another run has its name, a hash of its path is added."""
    name = formats.stem(path)
    plain, marked = folder_of(game, name), folder_of(game, f"{name}-{folders.mark_of(path)}")
    if os.path.exists(marked):
        return marked
    if not os.path.isfile(trained := plain / folders.TRAINED_BRAIN):
        return plain
    notes = read_policy(game, formats.read(trained), str(trained)).model.notes
    return plain if notes.get("spec_mark") == folders.mark_of(path) else marked


def brain_of_spec(game: Game, document: Document, path: Path) -> BrainFile:
    """Loads the brain that was trained from a spec. Until there is one, it makes one that acts at random."""
    spec, name = read_spec(game, document), document.heading.name or formats.stem(path)
    trained = folder_of_spec(game, path) / folders.TRAINED_BRAIN
    files = folders.absolute_paths(path, *document.includes, trained)
    if os.path.isfile(trained):
        source = formats.read(trained)
        model = read_policy(game, source, str(trained)).model
        if model.spec.shape() == (wanted := read_spec(game, document, model.spec)).shape():
            played = _as_written(game, model, wanted, document)
            return replace(as_brain(game, played, name, source if played is model else None), files=files)
    notes = {"about": document.heading.about, "traits": document.traits(game.traits_schema)}
    model = with_spec(untrained(spec), spec, notes)
    model = model.drawing() if isinstance(model, Model) else model
    return replace(as_brain(game, model, name + UNTRAINED), files=files)


def _as_written(game: Game, model: Trained, spec: AnySpec, document: Document) -> Trained:
    """Applies the spec's settings that need no training, so that an edit to them counts at once."""
    if isinstance(model, Model) and isinstance(spec, Spec):
        network = spec.network_settings
        if network.deterministic != model.spec.network_settings.deterministic:
            model = replace(model, spec=model.spec.model_copy(update={"network_settings": network}))
    traits = document.traits(game.traits_schema)
    if document.body.get("traits") and traits != model.notes.get("traits"):
        model = replace(model, notes=model.notes | {"traits": traits})
    return model
