"""Validates a file of any kind, by the same code that reads it for a match."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ai.brain import AnyVocabulary
from ai.bt import Tree
from ai.fsm import Machine
from ai.neural import Model
from ai.schema import DefinitionError, unknown
from games.engine import python
from games.engine.authoring import file_kinds
from games.engine.brains import loading, networks, onnx
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.documents import Document
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.python import script
from games.engine.replay import Replay
from games.engine.session.requests import load_rules
from games.engine.xml_import.translation import BINDINGS, read_bindings


@dataclass(frozen=True)
class Checked:
    kind: str
    game: str | None  # None if only its structure could be checked
    warnings: Sequence[str] = ()  # each names the file and the line


def check_file(
    path: Path, game: Game | None, game_names: Sequence[str], load_game: Callable[[str], Game]
) -> Checked:
    """Raises an InputError for a file that would not work."""
    if os.path.isfile(path / folders.TRAINED_BRAIN):
        path /= folders.TRAINED_BRAIN
    source = formats.read(path)
    found = formats.of(source, path)

    def game_named(name: str | None) -> Game | None:
        if name and name not in game_names:
            raise InputError("{path}: {problem}", path=path, problem=unknown("game", name, game_names))
        return game or (load_game(name) if name else None)

    if found is Format.REPLAY:
        replay = Replay(path)
        game_named(replay.setup.game)
        for _ in replay:  # unpacks every record
            pass
        return Checked("replay", replay.setup.game)
    if found in (Format.YAML, Format.XML):
        document = loading.read_definition(game, source, path)
        with document.locate_errors():
            if document.heading.game and document.heading.game not in game_names:
                raise DefinitionError(unknown("game", document.heading.game, game_names), ("game",))
        game = game_named(document.heading.game)
        return Checked(
            document.heading.kind, game.name if game else None, _check_document(document, game, source, path)
        )

    kind, named = _kind_and_game(found, source, path)
    if (game := game or game_named(named)) is None:
        return Checked(kind, None)
    loading.read_brain(game, source, path)
    warnings = python.warnings(source, str(path), game.vocabulary) if found is Format.PYTHON else ()
    return Checked(kind, game.name, warnings)


def _kind_and_game(found: Format, source: bytes, path: Path) -> tuple[str, str | None]:
    """Of a brain that is code or weights."""
    if found is Format.PYTHON:
        return script.PYTHON, script.read_script(source, str(path)).game
    if found is Format.ONNX:
        return onnx.ONNX, onnx.game_named_in(source, path)
    try:
        named = Model.from_bytes(source).notes.get("game")
    except DefinitionError as error:
        raise InputError("{path}: {problem}", path=path, problem=error.message) from None
    return networks.NEURAL, str(named) if named else None


def _check_document(document: Document, game: Game | None, source: bytes, path: Path) -> list[str]:
    kind = document.heading.kind
    if kind in loading.brain_kinds(game):
        if game:
            loading.read_brain(game, source, path)
        if kind == networks.NEURAL:
            networks.read_spec(game, document)
            return list(document.warnings)
        factory = loading.read_factory(game, document)
        lint = factory.lint() if isinstance(factory, Machine | Tree) else []
        return [*document.warnings, *map(document.remark, lint)]
    with document.locate_errors():
        known = (
            file_kinds.schemas(game)
            if game
            else [*loading.brain_kinds(None), file_kinds.MAP, file_kinds.RULES, BINDINGS]
        )
        if kind not in known:
            raise DefinitionError(unknown("kind", kind, known), ("kind",))
        if game is None and kind != BINDINGS:
            raise DefinitionError("this {kind} file needs a `game:` line, or --game", ("kind",), kind=kind)
    if game is None:
        read_bindings(document, AnyVocabulary())
        return []
    document.expect(kind, game.name)
    if kind == file_kinds.MAP:
        return [*map(document.remark, document.parse(game.map_schema).lint())]
    if kind == file_kinds.RULES:
        load_rules(game, path)
    elif kind == BINDINGS:
        read_bindings(document, game.vocabulary)
    else:
        document.parse(file_kinds.schemas(game)[kind])
    return []
