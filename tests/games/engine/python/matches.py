from dataclasses import replace
from pathlib import Path

from games.app.catalogue import load_game
from games.engine.brains.bundling import bundled
from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request

TANKS = load_game("tanks")


def setup_of(game, *brains, seed=1, **request):
    return build_setup(load_game(game), Request(brains, seed=seed, **request))


def play(game, *brains, rounds=1, jobs=1, record=None, **request):
    return list(play_rounds(load_game(game), setup_of(game, *brains, **request), rounds, jobs, record))


def submitted(*paths, rounds=1, rival="idle", confined=True, whole_folder=True):
    """As a tournament or an exercise plays it: each brain in a private copy. Rounds last two seconds."""
    brains = {path: load_brain(TANKS, path) for path in paths}
    ready = {
        path: bundled(brain, Path(path).parent if whole_folder else None, confined)
        for path, brain in brains.items()
    }
    setup = brief(build_setup(TANKS, Request((*paths, rival)[:2], seed=1), ready))
    return list(play_rounds(TANKS, setup, rounds))


def brief(setup):
    return replace(setup, rules=setup.rules | {"round_seconds": 2})


def problems(results):
    return [fault.summary for result in results for fault in result.forfeits]


def opening(game, *brains, ticks=1, **request):
    """The frame after the first few ticks."""
    match = new_match(load_game(game), setup_of(game, *brains, **request), range(1))
    for _ in range(ticks):
        match.step(wait=True)
    match.close()
    return match.frame()
