"""The list of games. A new one is a folder under games/, a folder under data/, and a line here."""

from __future__ import annotations

import functools
import threading
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from ai.messages import N_
from ai.schema import unknown
from games.engine.errors import InputError

if TYPE_CHECKING:  # the command line reads the list at every start, and these are slow to import
    from games.engine.game import Game
    from games.engine.replay import Replay

GAMES = {
    "tanks": "games.tanks.game:Tanks",
    "hexwar": "games.hexwar.game:Hexwar",
    "squad": "games.squad.game:Squad",
    "evacuation": "games.evacuation.game:Evacuation",
    "flags": "games.tanks.flags.game:Flags",
}
MODES = {"flags": "tanks"}  # each of these extends another game, whose `map_menu` offers it
CARDS = [name for name in GAMES if name not in MODES]
TITLES = {name: N_(name.title()) for name in GAMES}  # for screens that do not load the games
_LOADING = threading.RLock()  # the launcher and the background tasks load games on their own threads


@functools.cache
def load_game(name: str) -> Game:
    if name.lower() not in GAMES:
        raise InputError(unknown(N_("game"), name, GAMES))
    with _LOADING:
        game: Game = resolve_name(GAMES[name.lower()])()
    return game


def game_of(replay: Replay) -> Game:
    if replay.setup.game not in GAMES:
        problem = unknown(N_("game"), replay.setup.game, GAMES)
        raise InputError("{path}: {problem}", path=replay.path, problem=problem)
    return load_game(replay.setup.game)
