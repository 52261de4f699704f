"""Reads brain files of every kind."""

from pathlib import Path

from pydantic import Field

from ai.arrays import Json
from ai.brain import AnyVocabulary, BrainFactory, Vocabulary
from ai.bt import Tree
from ai.bt.definition import TreeDefinition
from ai.fsm import Machine
from ai.fsm.definition import MachineDefinition
from ai.neural import Spec
from ai.random_brain import RandomFactory
from ai.schema import DefinitionError, Schema, parse, unknown
from ai.search import Search
from games.engine.brains import networks, onnx
from games.engine.brains.networks import NEURAL
from games.engine.errors import InputError
from games.engine.files import documents, folders, formats, inputs
from games.engine.files.documents import Document
from games.engine.files.formats import Format
from games.engine.game import BrainKind, Game
from games.engine.python import script
from games.engine.setup import HUMAN, BrainFile


class _ChanceDefinition(Schema):
    hold: float = Field(0.0, ge=0, description="How long it keeps the skills that it drew.")


def _read_chance(body: Json, vocabulary: Vocabulary) -> BrainFactory:
    return RandomFactory(vocabulary, parse(_ChanceDefinition, body).hold)


_COMMON_KINDS = {
    "fsm": BrainKind(Machine, MachineDefinition),
    "bt": BrainKind(Tree, TreeDefinition),
    NEURAL: BrainKind(networks.read_untrained, Spec),
    "random": BrainKind(_read_chance, _ChanceDefinition),
}


def brain_kinds(game: Game | None) -> dict[str, BrainKind]:
    return _COMMON_KINDS | dict(game.brain_kinds if game else {})


def load_brain(game: Game, name: str) -> BrainFile:
    """Finds and checks a brain: `human`, a built-in name, a name in the user's folder, or a path."""
    if not name.strip():
        raise InputError("a brain's name is empty; write a team as a+b, with no spaces")
    if folders.is_builtin(name, HUMAN):
        return BrainFile(HUMAN, HUMAN)
    path = folders.find(game.name, "brains", name, [HUMAN])
    inputs.note(path)  # even if it is broken, since a class is marked all the same
    brain = read_brain(game, formats.read(path), path)
    inputs.note(*brain.files)
    return brain


def read_brain(game: Game, source: bytes, path: Path) -> BrainFile:
    found = formats.of(source, path)
    if found is Format.NETWORK:
        return networks.read_model(game, source, path)
    if found is Format.ONNX:
        return onnx.read_brain(game, source, path)
    if found is Format.PYTHON:
        return _read_python(game, source, path)
    if found is Format.REPLAY:
        raise formats.UnknownFormatError("{path}: this is a replay, not a brain", path=path)
    document = read_definition(game, source, path)
    if document.heading.kind == NEURAL:
        return networks.brain_of_spec(game, document, path)
    if found is Format.XML:
        source = document.to_yaml()  # so that a replay needs neither its submachines nor the bindings
    outline = read_factory(game, document).outline()
    traits = document.traits(game.read_traits)
    document.refuse_ignored_keys(brain_kinds(game)[document.heading.kind].schema, game.traits_schema)
    heading = document.heading
    files = tuple(dict.fromkeys(str(file.absolute()) for file in (path, *document.includes)))
    name = heading.name or formats.stem(path)
    return BrainFile(name, heading.kind, source, heading.about, traits, outline, files)


def read_definition(game: Game | None, source: bytes, path: Path) -> Document:
    """Our YAML, or another tool's XML."""
    if formats.of(source, path) is Format.XML:
        from games.engine import xml_import  # slow to import

        return xml_import.read_foreign(game, source, path)
    return documents.read_document(source, str(path))


def _read_python(game: Game, source: bytes, path: Path) -> BrainFile:
    code, place = script.read_script(source, str(path)), path.absolute()
    if code.game not in (None, game.name):
        raise InputError(
            "{path}: its GAME is {game!r}, not {name!r}", path=path, game=code.game, name=game.name
        )
    if code.function == script.CONTROL and not game.script_api:
        raise InputError(
            "{path}:{line}: {name} offers no `control`; write `decide` instead",
            path=path,
            line=code.line,
            name=game.name,
        )
    files = tuple(map(str, dict.fromkeys([place, *code.modules_in(place.parent)])))
    outline = {"function": code.function}
    return BrainFile(
        formats.stem(path), script.PYTHON, source, code.about, game.read_traits({}), outline, files
    )


def read_factory(
    game: Game | None, document: Document, vocabulary: Vocabulary | None = None
) -> BrainFactory | Search:
    """Without a game, any name passes as a sense or a skill. `vocabulary` stands in for the game's."""
    kind = document.heading.kind
    readers = brain_kinds(game)
    if game:
        document.expect(kind, game.name)
    with document.locate_errors():
        if kind not in readers:
            raise DefinitionError(unknown("kind of brain", kind, readers), ("kind",))
        body = document.body_without_traits
        return readers[kind].read(body, vocabulary or (game.vocabulary if game else AnyVocabulary()))


def factory_of(game: Game, brain: BrainFile) -> BrainFactory:
    mind = mind_of(game, brain)
    if isinstance(mind, Search):
        raise InputError("{name} searches, and uses no skills", name=brain.name)
    return mind


def mind_of(game: Game, brain: BrainFile) -> BrainFactory | Search:
    if brain.kind == NEURAL:
        return networks.read_policy(game, brain.source, brain.name)
    if brain.kind == onnx.ONNX:
        return onnx.read_policy(game, brain.source, brain.name)
    return read_factory(game, documents.read_document(brain.source, brain.name))
