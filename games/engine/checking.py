"""Validates a file of any kind, by the same code that reads it for a match."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ai.neural import Model
from ai.schema import DefinitionError, unknown
from games.engine import brains, documents, folders
from games.engine.arrange import load_map, load_rules
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay, records, shelf


def check_file(
    path: Path, game: Game | None, game_names: Sequence[str], load_game: Callable[[str], Game]
) -> tuple[str, str | None]:
    """Returns the file's kind and its game, or raises an InputError."""
    if path.suffix.lower() == shelf.SUFFIX or records.has_signature(path):
        replay = Replay(path)
        for _ in replay:  # unpacks every record
            pass
        return "replay", replay.setup.game
    if path.suffix.lower() == brains.MODEL_SUFFIX:
        source = folders.read_bytes(path, brains.MAX_MODEL_BYTES)
        try:
            trained_for = str(Model.from_bytes(source).notes.get("game"))
        except DefinitionError as error:
            raise InputError(f"{path}: {error.message}") from None
        game = game or (load_game(trained_for) if trained_for in game_names else None)
        if game:
            brains.read_model(game, source, path)
        return brains.NEURAL, game.name if game else None

    source = folders.read_bytes(path, documents.MAX_BYTES)
    document = documents.read_document(source, str(path))
    kind, named = document.heading.kind, document.heading.game
    with document.blame():
        if named and named not in game_names:
            raise DefinitionError(unknown("game", named, game_names), ("game",))
        game = game or (load_game(named) if named else None)
        kinds = [
            "map",
            "rules",
            *brains.COMMON_KINDS,
            *((*game.brain_kinds, *game.documents) if game else ()),
        ]
        if kind not in kinds:
            raise DefinitionError(unknown("kind", kind, kinds), ("kind",))
        if game is None and kind not in brains.COMMON_KINDS:
            raise DefinitionError(f"this {kind} file needs a `game:` line, or --game", ("kind",))
    if game is None:
        brains.read_blueprint(None, document)
        return kind, None
    if kind == "map":
        load_map(game, path)
    elif kind == "rules":
        load_rules(game, path)
    elif kind in game.documents:
        document.expect(kind, game.name)
        document.parse(game.documents[kind])
    else:
        brains.read_brain(game, source, path)
    return kind, game.name
