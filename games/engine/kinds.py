"""Every kind of YAML file that people write for a game, with the schema of what follows its heading."""

from ai.schema import Schema
from games.engine.brains import brain_kinds
from games.engine.foreign.translation import BINDINGS, Bindings
from games.engine.game import Game

MAP, RULES = "map", "rules"


def schemas(game: Game) -> dict[str, type[Schema]]:
    brains = {name: kind.schema for name, kind in brain_kinds(game).items()}
    return {**brains, MAP: game.map_schema, RULES: game.rules_schema, BINDINGS: Bindings, **game.documents}
