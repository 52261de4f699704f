"""Compiles a game's kernels into the cache on disk, from which the window then loads them."""

import threading

from games.app.background import Job, Update
from games.app.catalogue import load_game


class BackgroundCompiling(Job):
    died = ""  # the window then compiles for itself

    def __init__(self, game_name: str) -> None:
        super().__init__()
        self.launch(_compile, game_name)


def _compile(update: Update, stop: threading.Event, game_name: str) -> None:
    from games.engine.session.requests import build_setup
    from games.engine.session.warm_up import compile_match
    from games.engine.setup import Request
    from games.engine.system.gc_tuning import collect_less_often

    collect_less_often()
    game = load_game(game_name)
    compile_match(game, build_setup(game, Request()))
