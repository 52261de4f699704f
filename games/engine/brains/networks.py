"""Reads neural brains: a trained `.safetensors` file, or the spec of one."""

import os
from dataclasses import replace
from pathlib import Path

from ai.arrays import Json
from ai.brain import AnyVocabulary
from ai.messages import N_
from ai.neural import Model, Policy, Spec
from ai.schema import DefinitionError, inside, parse
from games.engine.errors import InputError, errors_in
from games.engine.files import folders, formats
from games.engine.files.documents import Document, Heading, read_traits
from games.engine.game import Game, reward_table
from games.engine.setup import BrainFile
from games.engine.system import privacy

NEURAL = "neural"
UNTRAINED = " (untrained)"  # follows the name of a spec that plays without having been trained


def read_model(game: Game, source: bytes, path: Path) -> BrainFile:
    policy = read_policy(game, source, str(path))
    # Training always writes brain.safetensors, so such a file is named after its folder.
    # The home folder is the exception, because its name is private.
    folder = path.resolve().parent
    named_by_folder = path.name == folders.TRAINED_BRAIN and not privacy.is_home(folder)
    name = (folder.name if named_by_folder else formats.stem(path)).removeprefix(f"{game.name}-")
    return replace(as_brain(game, policy.model, name, source), files=folders.absolute_paths(path))


def as_brain(game: Game, model: Model, name: str, source: bytes | None = None) -> BrainFile:
    try:
        traits = read_traits(game.traits_schema, model.notes.get("traits") or {})
    except DefinitionError as error:
        message = N_("{name}: in the network's traits: {problem}")
        raise InputError(message, name=name, problem=error.message) from None
    about, outline = str(model.notes.get("about", "")), Policy(model, game.vocabulary).outline()
    return BrainFile(name, NEURAL, source or model.to_bytes(), about, traits, outline)


def read_policy(game: Game, source: bytes, name: str) -> Policy:
    with errors_in(name):
        model = Model.from_bytes(source)
        require_game(game, model.notes)
        return Policy(model, game.vocabulary)


def require_game(game: Game, notes: Json) -> None:
    if (named := notes.get("game", game.name)) != game.name:
        problem = N_("this network was trained for {game!r}, not {name!r}")
        raise DefinitionError(problem, game=named, name=game.name)


def read_spec(game: Game | None, document: Document) -> Spec:
    """Without a game, the names of senses and skills are not checked."""
    document.expect(NEURAL, game.name if game else document.heading.game or "")
    with document.locate_errors():
        body = document.body_without_traits
        if "parameters" in body:
            raise DefinitionError(
                "a network's numbers are learnt, so it has no `parameters`", ("parameters",)
            )
        spec = parse(Spec, body).completed(game.vocabulary if game else AnyVocabulary())
        if game and spec.reward_signals.extrinsic.table:
            with inside("reward_signals", "extrinsic", "table"):
                reward_table(game, spec.reward_signals.extrinsic.table)
    if game:
        document.refuse_ignored_keys(Spec, game.traits_schema)
    return spec


def spec_yaml(game: Game, spec: Spec, about: str = "") -> bytes:
    return Document("", Heading(kind=NEURAL, game=game.name, about=about), spec.to_json(), {}).to_yaml()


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
    """Loads the network that was trained from a spec. Until there is one, it makes one that acts at random."""
    spec, name = read_spec(game, document), document.heading.name or formats.stem(path)
    trained = folder_of_spec(game, path) / folders.TRAINED_BRAIN
    files = folders.absolute_paths(path, *document.includes, trained)
    if os.path.isfile(trained):
        source = formats.read(trained)
        model = read_policy(game, source, str(trained)).model
        if model.spec.shape() == spec.shape():
            played = _as_written(game, model, spec, document)
            return replace(as_brain(game, played, name, source if played is model else None), files=files)
    notes = {"about": document.heading.about, "traits": document.traits(game.traits_schema)}
    model = replace(Model.fresh(spec), notes=notes).drawing()
    return replace(as_brain(game, model, name + UNTRAINED), files=files)


def _as_written(game: Game, model: Model, spec: Spec, document: Document) -> Model:
    """Applies the spec's settings that need no training, so that an edit to them counts at once."""
    network = spec.network_settings
    if network.deterministic != model.spec.network_settings.deterministic:
        model = replace(model, spec=model.spec.model_copy(update={"network_settings": network}))
    traits = document.traits(game.traits_schema)
    if document.body.get("traits") and traits != model.notes.get("traits"):
        model = replace(model, notes=model.notes | {"traits": traits})
    return model
