"""The `compare` command."""

from typing import Annotated

import typer

from games.app.catalogue import load_game
from games.lab.console import GameName, MapName, RulesName, Seed


def compare(
    game_name: GameName,
    brains: Annotated[
        list[str] | None, typer.Argument(metavar="[BRAIN]...", help="Two to four, one for each pane.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="BRAIN", help="Their rival or, in a game without rivals, their partner."),
    ] = None,
    map_name: MapName = None,
    seed: Seed = None,
    rules: RulesName = None,
) -> None:
    """Open brains side by side in a window, on one seed, with their first differing decision marked."""
    from games.app.screens import open_side_by_side
    from games.engine import names
    from games.lab.comparison import ComparisonRequest

    game = load_game(game_name)
    against = against and names.typed(game, [against])[0]
    open_side_by_side(
        game, ComparisonRequest(names.typed(game, brains or ()), against, map_name, seed, rules)
    )
