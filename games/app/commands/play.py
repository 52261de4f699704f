"""The `play` command."""

from games.app.catalogue import load_game
from games.lab.console import BrainNames, GameName, MapName, RulesName, Seed


def play(
    game_name: GameName,
    brains: BrainNames = None,
    map_name: MapName = None,
    seed: Seed = None,
    rules: RulesName = None,
) -> None:
    """Open a match in a window. `human` is a brain; with no brains named, you play."""
    from games.app.screens import open_match
    from games.engine import names
    from games.engine.setup import Request

    game = load_game(game_name)
    open_match(game, Request(names.typed(game, brains or ()), map_name, seed, rules))
