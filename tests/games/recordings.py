"""Short recordings for tests."""

from contextlib import closing

from games.app.catalogue import load_game
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request


def begin(game="tanks", *brains, seed=1, **request):
    game = load_game(game)
    return RecordedSeries(game, build_setup(game, Request(tuple(map(str, brains)), seed=seed, **request)))


def play(series, frames):
    """Adds that many frames, or as many as there are. Returns the recording so far."""
    while frames and not series.over:
        frames -= (series.next_round() if series.round_over else series.step()) is not None
    series.flush()
    return Replay(series.recording)


def record(game="tanks", *brains, frames=30, command=(100, 30, -20, 150, 1), **request):
    """An automatic recording in the user's folder. Any person in it holds down `command`."""
    with closing(begin(game, *brains, **request)) as series:
        series.ask = lambda agent: command
        return play(series, frames)
