"""The `play` command."""

from dataclasses import replace
from typing import Annotated

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.lab.console import BrainNames, GameName, MapName, RulesName, Seed


def play(
    game_name: GameName,
    brains: BrainNames = None,
    map_name: MapName = None,
    seed: Seed = None,
    rules: RulesName = None,
    mission_name: Annotated[
        str | None,
        typer.Option(
            "--mission", metavar="MISSION", help="A mission's name or number. Name one brain, or none."
        ),
    ] = None,
) -> None:
    """Open a match in a window. `human` is a brain; with no brains named, you play."""
    from games.app.screens import open_match
    from games.engine import names
    from games.engine.campaign import campaign_of
    from games.engine.setup import Request

    game = load_game(game_name)
    request = Request(names.typed(game, brains or ()), map_name, seed, rules)
    if mission_name is not None:
        if not (campaign := campaign_of(game)):
            raise InputError(f"{game.name} has no missions")
        mission = campaign.find(mission_name)
        if map_name or rules or len(request.brains) > bool(mission.answer):
            raise InputError("a mission sets its own map, rules and rivals, so name none of them")
        request = mission.played_by(*request.brains) if request.brains else mission.request
        request = request if seed is None else replace(request, seed=seed)
    open_match(game, request)
