"""Finds a brain's file, and has the right kind read it."""

from dataclasses import replace
from pathlib import Path

from ai.brain import BrainFactory
from ai.messages import N_
from ai.schema import DefinitionError, unknown
from ai.yaml_reader import line_of
from games.engine.brains.kind import BrainKind
from games.engine.brains.parameters import with_settings
from games.engine.brains.registry import all_kinds, kind_in, kind_of, yaml_kinds
from games.engine.errors import InputError
from games.engine.files import documents, folders, formats, inputs
from games.engine.files.documents import Document
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.setup import HUMAN, BrainFile, Imported


def load_brain(game: Game, name: str) -> BrainFile:
    """Finds and checks a brain: `human`, a built-in name, a name in the user's folder, or a path.

    The name may end in settings for its parameters, as in `mine.yaml@range=12`.
    """
    name, settings = folders.split_settings(name)
    if not name.strip():
        raise InputError("a brain's name is empty; write a team as a+b, with no spaces")
    if folders.is_builtin(name, HUMAN):
        brain = BrainFile(HUMAN, HUMAN)
    else:
        path = folders.find(game.name, "brains", name, [HUMAN])
        inputs.note(path)  # even if it is broken, since a class is marked all the same
        brain = read_brain(game, formats.read(path), path)
        inputs.note(*brain.files)
    return with_settings(game, brain, settings[1:]) if settings else brain


def read_definition(game: Game | None, source: bytes, path: Path) -> Document:
    """Reads a file in our YAML, or in another tool's XML."""
    if formats.of(source, path) is Format.XML:
        from games.engine.xml_import.importing import import_xml  # slow to import

        return import_xml(game, source, path)
    return documents.read_document(source, str(path))


def read_brain(game: Game, source: bytes, path: Path) -> BrainFile:
    found = formats.of(source, path)
    if kind := kind_in(found, source):
        return kind.read_file(game, source, path)
    if found is Format.REPLAY:
        raise formats.UnknownFormatError("{path}: this is a replay, not a brain", path=path)
    document = read_definition(game, source, path)
    kind = kind_named_in(game, document)
    if found is not Format.XML:
        return kind.read_document(game, document, source, path)
    converted = document.to_yaml()  # so that a replay needs neither its submachines nor the bindings
    locations = documents.read_document(converted, str(path)).lines
    imported = Imported(source, {each: line_of(document.lines, each) for each in locations})
    return replace(kind.read_document(game, document, converted, path), imported=imported)


def kind_named_in(game: Game | None, document: Document) -> BrainKind:
    if game:
        document.expect(document.heading.kind, game.name)
    with document.locate_errors():
        if (name := document.heading.kind) not in all_kinds():
            raise DefinitionError(unknown(N_("kind of brain"), name, yaml_kinds(game)), ("kind",))
    return all_kinds()[name]


def factory_of(game: Game, brain: BrainFile) -> BrainFactory:
    return kind_of(brain).factory(game, brain)
