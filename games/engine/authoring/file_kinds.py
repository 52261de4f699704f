"""Every kind of YAML file that people write for a game, with the schema of what follows its heading."""

from ai.schema import Schema
from games.engine.brains.registry import all_kinds
from games.engine.game import Game
from games.engine.xml_import.bindings import BINDINGS, Bindings

MAP, RULES = "map", "rules"


def schemas(game: Game) -> dict[str, type[Schema]]:
    brains = {name: schema for name, kind in all_kinds().items() if (schema := kind.schema_in(game))}
    return {**brains, MAP: game.map_schema, RULES: game.rules_schema, BINDINGS: Bindings, **game.documents}
