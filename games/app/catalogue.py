"""The list of games. A new one is a folder under games/, a folder under data/, and a line here."""

import functools
import threading

from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.game import Game, resolve
from games.engine.replay import Replay

GAMES = {
    "tanks": "games.tanks.game:Tanks",
    "hexwar": "games.hexwar.game:Hexwar",
    "squad": "games.squad.game:Squad",
    "evacuation": "games.evacuation.game:Evacuation",
}
_LOADING = threading.RLock()  # the launcher and the chores load games on threads of their own


@functools.cache
def load_game(name: str) -> Game:
    if name.lower() not in GAMES:
        raise InputError(unknown("game", name, GAMES))
    with _LOADING:
        game: Game = resolve(GAMES[name.lower()])()
    return game


def game_of(replay: Replay) -> Game:
    if replay.setup.game not in GAMES:
        raise InputError(
            "{path}: {problem}", path=replay.path, problem=unknown("game", replay.setup.game, GAMES)
        )
    return load_game(replay.setup.game)
