"""Reads neural brains: a trained `.safetensors` file, or the spec of one."""

import os
from dataclasses import replace
from pathlib import Path

from ai.arrays import Json
from ai.brain import AnyVocabulary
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
    # Training always writes brain.safetensors, so there the folder tells one from another.
    # The home folder does not, and has the user's name.
    folder = path.resolve().parent
    name = (
        folder.name
        if path.name == folders.TRAINED_BRAIN and not privacy.is_home(folder)
        else formats.stem(path)
    )
    name = name.removeprefix(f"{game.name}-")  # as `folder_of` begins it
    return replace(as_brain(game, policy.model, name, source), files=(str(path.absolute()),))


def as_brain(game: Game, model: Model, name: str, source: bytes | None = None) -> BrainFile:
    try:
        traits = read_traits(game.traits_schema, model.notes.get("traits") or {})
    except DefinitionError as error:
        raise InputError(
            "{name}: in the network's traits: {problem}", name=name, problem=error.message
        ) from None
    outline = Policy(model, game.vocabulary).outline()
    return BrainFile(
        name, NEURAL, source or model.to_bytes(), str(model.notes.get("about", "")), traits, outline
    )


def read_policy(game: Game, source: bytes, name: str) -> Policy:
    with errors_in(name):
        model = Model.from_bytes(source)
        require_game(game, model.notes)
        return Policy(model, game.vocabulary)


def require_game(game: Game, notes: Json) -> None:
    if (named := notes.get("game", game.name)) != game.name:
        raise DefinitionError(
            "this network was trained for {game!r}, not {name!r}", game=named, name=game.name
        )


def read_spec(game: Game | None, document: Document) -> Spec:
    """Without a game, any name passes."""
    document.expect(NEURAL, game.name if game else document.heading.game or "")
    with document.locate_errors():
        body = document.body_without_traits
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
    """Of the run so named."""
    return folders.home() / "training" / f"{game.name}-{name}"


def folder_of_spec(game: Game, path: Path) -> Path:
    """Where a spec is trained, unless told otherwise. If its name is taken by another run, its mark is added."""
    name = formats.stem(path)
    plain, marked = folder_of(game, name), folder_of(game, f"{name}-{folders.mark_of(path)}")
    if os.path.exists(marked):
        return marked
    if not os.path.isfile(plain / folders.TRAINED_BRAIN):
        return plain
    source = formats.read(plain / folders.TRAINED_BRAIN)
    notes = read_policy(game, source, str(plain / folders.TRAINED_BRAIN)).model.notes
    return plain if notes.get("spec_mark") == folders.mark_of(path) else marked


def brain_of_spec(game: Game, document: Document, path: Path) -> BrainFile:
    """The network that was trained from it. Until there is one, a fresh one that acts at random."""
    spec, name = read_spec(game, document), document.heading.name or formats.stem(path)
    trained = folder_of_spec(game, path) / folders.TRAINED_BRAIN
    files = tuple(dict.fromkeys(str(file.absolute()) for file in (path, *document.includes, trained)))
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
    """What a spec says about playing needs no training, so an edit counts at once."""
    network = spec.network_settings
    if network.deterministic != model.spec.network_settings.deterministic:
        model = replace(model, spec=model.spec.model_copy(update={"network_settings": network}))
    if document.body.get("traits") and (traits := document.traits(game.traits_schema)) != model.notes.get(
        "traits"
    ):
        model = replace(model, notes=model.notes | {"traits": traits})
    return model
