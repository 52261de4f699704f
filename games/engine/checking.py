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
from games.engine import brains, documents, folders, kinds, networks, onnx_brains, python
from games.engine.arrange import load_map, load_rules
from games.engine.documents import Document
from games.engine.errors import InputError
from games.engine.foreign.translation import BINDINGS, read_bindings
from games.engine.game import Game
from games.engine.python import script
from games.engine.replay import Replay, records, shelf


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
    if path.suffix.lower() == shelf.SUFFIX or records.has_signature(path):
        replay = Replay(path)
        for _ in replay:  # unpacks every record
            pass
        return Checked("replay", replay.setup.game)

    if path.suffix.lower() == networks.MODEL_SUFFIX:
        source = folders.read_bytes(path, networks.MAX_MODEL_BYTES)
        try:
            trained_for = str(Model.from_bytes(source).notes.get("game"))
        except DefinitionError as error:
            raise InputError(f"{path}: {error.message}") from None
        game = game or (load_game(trained_for) if trained_for in game_names else None)
        if game:
            networks.read_model(game, source, path)
        return Checked(networks.NEURAL, game.name if game else None)

    if path.suffix.lower() == onnx_brains.SUFFIX:
        source = folders.read_bytes(path, networks.MAX_MODEL_BYTES)
        named = onnx_brains.game_named_in(source, path)
        game = game or (load_game(named) if named and named in game_names else None)
        if game:
            onnx_brains.read_brain(game, source, path)
        return Checked(onnx_brains.ONNX, game.name if game else None)

    source = folders.read_bytes(path, documents.MAX_BYTES)
    if path.suffix.lower() == script.SUFFIX:
        named = script.read_script(source, str(path)).game
        if named and named not in game_names:
            raise InputError(f"{path}: {unknown('game', named, game_names)}")
        game = game or (load_game(named) if named else None)
        if game is None:
            return Checked(script.PYTHON, None)
        brains.read_brain(game, source, path)
        return Checked(script.PYTHON, game.name, python.warnings(source, str(path), game.vocabulary))

    document = brains.read_definition(game, source, path)
    if named := document.heading.game:
        with document.blame():
            if named not in game_names:
                raise DefinitionError(unknown("game", named, game_names), ("game",))
        game = game or load_game(named)
    warnings = _check_document(document, game, source, path)
    return Checked(document.heading.kind, game.name if game else None, warnings)


def _check_document(document: Document, game: Game | None, source: bytes, path: Path) -> list[str]:
    kind = document.heading.kind
    if kind in brains.brain_kinds(game):
        if game:
            brains.read_brain(game, source, path)
        if kind == networks.NEURAL:
            networks.read_spec(game, document)
            return list(document.warnings)
        blueprint = brains.read_blueprint(game, document)
        doubts = blueprint.doubts() if isinstance(blueprint, Machine | Tree) else []
        return [*document.warnings, *map(document.remark, doubts)]
    with document.blame():
        known = kinds.schemas(game) if game else [*brains.brain_kinds(None), kinds.MAP, kinds.RULES, BINDINGS]
        if kind not in known:
            raise DefinitionError(unknown("kind", kind, known), ("kind",))
        if game is None and kind != BINDINGS:
            raise DefinitionError(f"this {kind} file needs a `game:` line, or --game", ("kind",))
    if game is None:
        read_bindings(document, AnyVocabulary())
        return []
    document.expect(kind, game.name)
    if kind == kinds.MAP:
        load_map(game, path)
    elif kind == kinds.RULES:
        load_rules(game, path)
    elif kind == BINDINGS:
        read_bindings(document, game.vocabulary)
    else:
        document.parse(kinds.schemas(game)[kind])
    return []
