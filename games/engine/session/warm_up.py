"""Plays a moment of a match out of sight, so that its kernels compile now and not in the first frame."""

from contextlib import closing

from games.engine.game import Game, compile_for_window
from games.engine.session.series import Series
from games.engine.setup import Setup

TICKS = 30


def compile_match(game: Game, setup: Setup) -> None:
    compile_for_window(game, setup)
    with closing(Series(game, setup, lambda agent: [0] * len(game.controls))) as series:
        for _ in range(TICKS):
            if not series.round_over:
                series.step()
