"""Validates a file of any kind, by the same code that reads it for a match."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ai.brain import AnyVocabulary
from ai.messages import N_
from ai.schema import DefinitionError, require, unknown
from games.engine.authoring import file_kinds
from games.engine.brains import loading
from games.engine.brains.kind import NEEDS_GAME
from games.engine.brains.registry import all_kinds, kind_in, yaml_kinds
from games.engine.errors import errors_in
from games.engine.files import folders, formats
from games.engine.files.documents import Document
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.session.requests import load_rules
from games.engine.xml_import.bindings import BINDINGS, read_bindings


@dataclass(frozen=True)
class Checked:
    kind: str
    game: str | None  # None if only its structure could be checked
    warnings: Sequence[str] = ()  # each names the file and the line


def check_file(
    path: Path, game: Game | None, game_names: Sequence[str], load_game: Callable[[str], Game]
) -> Checked:
    """Raises an InputError for a file that would not work. A brain's path may end in settings, as `@range=12`."""
    file, settings = folders.split_settings(str(path))
    checked = _check_contents(Path(file), game, game_names, load_game)
    if settings:
        with errors_in(file):
            if checked.game is None:
                raise DefinitionError(NEEDS_GAME, kind=checked.kind)
        loading.load_brain(load_game(checked.game), folders.as_path(file) + settings)
    return checked


def _check_contents(
    path: Path, game: Game | None, game_names: Sequence[str], load_game: Callable[[str], Game]
) -> Checked:
    if os.path.isfile(path / folders.TRAINED_BRAIN):
        path /= folders.TRAINED_BRAIN
    source = formats.read(path)
    found = formats.of(source, path)

    def game_named(name: str | None) -> Game | None:
        with errors_in(path):
            require(N_("game"), [name] if name else [], game_names)
        return game or (load_game(name) if name else None)

    if found is Format.REPLAY:
        replay = Replay(path)
        game_named(replay.setup.game)
        for _ in replay:  # unpacks every record
            pass
        return Checked("replay", replay.setup.game)
    if kind := kind_in(found, source):
        if (game := game or game_named(kind.game_named_in(source, path))) is None:
            return Checked(kind.name, None)
        kind.read_file(game, source, path)
        return Checked(kind.name, game.name, kind.file_warnings(game, source, path))
    document = loading.read_definition(game, source, path)
    with document.locate_errors():
        if document.heading.game and document.heading.game not in game_names:
            raise DefinitionError(unknown(N_("game"), document.heading.game, game_names), ("game",))
    game = game_named(document.heading.game)
    warnings = _check_document(document, game, source, path)
    return Checked(document.heading.kind, game.name if game else None, warnings)


def _check_document(document: Document, game: Game | None, source: bytes, path: Path) -> list[str]:
    kind = document.heading.kind
    if brain_kind := all_kinds().get(kind):
        if game:
            brain_kind.read_document(game, document, source, path)
        return [*document.warnings, *brain_kind.document_warnings(game, document)]
    with document.locate_errors():
        in_any_game = [*yaml_kinds(None), file_kinds.MAP, file_kinds.RULES, BINDINGS]
        if kind not in (known := file_kinds.schemas(game) if game else in_any_game):
            raise DefinitionError(unknown(N_("kind"), kind, known), ("kind",))
        if game is None and kind != BINDINGS:
            raise DefinitionError(NEEDS_GAME, ("kind",), kind=kind)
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
