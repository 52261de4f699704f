from games.app.catalogue import load_game
from games.engine.arrange import arrange
from games.engine.match import Match
from games.engine.results import play_rounds
from games.engine.setup import Request

TANKS = load_game("tanks")


def setup_of(game, *brains, seed=1, **request):
    return arrange(load_game(game), Request(brains, seed=seed, **request))


def play(game, *brains, rounds=1, jobs=1, record=None, **request):
    return list(play_rounds(load_game(game), setup_of(game, *brains, **request), rounds, jobs, record))


def opening(game, *brains, ticks=1, **request):
    """The frame after the first few ticks."""
    match = Match(load_game(game), setup_of(game, *brains, **request), range(1))
    for _ in range(ticks):
        match.step(wait=True)
    match.close()
    return match.frame()
