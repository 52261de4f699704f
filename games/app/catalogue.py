"""The list of games. A new one is a folder under games/, a folder under data/, and a line here."""

import functools

from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.game import Game, resolve

GAMES = {
    "tanks": "games.tanks.game:Tanks",
    "hexwar": "games.hexwar.game:Hexwar",
    "squad": "games.squad.game:Squad",
}


@functools.cache
def load_game(name: str) -> Game:
    if name.lower() not in GAMES:
        raise InputError(unknown("game", name, GAMES))
    game: Game = resolve(GAMES[name.lower()])()
    return game
