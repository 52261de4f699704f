"""The CPU seconds of a piece of work at any size. Starting up is left out, since it would flatter the ratio."""

import time

from games.app.catalogue import load_game
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request

CROWD_SECONDS = 15


def rounds(size: int) -> float:
    game = load_game("tanks")
    setup = build_setup(game, Request(("fsm", "bt"), seed=1))
    summarise(setup, play_rounds(game, setup, 1))
    started = time.process_time()
    summarise(setup, play_rounds(game, setup, size))
    return time.process_time() - started


def people(size: int) -> float:
    """For CROWD_SECONDS of them all, in a room as dense."""
    from benchmarks.crowd import ours

    return size * CROWD_SECONDS / ours(size, CROWD_SECONDS)


def replay(size: int) -> float:
    """To play and record `size` seconds of tanks, and then read every frame back."""
    from benchmarks.replays import record

    path = folders.home() / "long.replay"
    record("tanks", ("fsm", "bt"), 1, 1, path)
    started = time.process_time()
    recording = record("tanks", ("fsm", "bt"), 1, size, path)
    for index in range(len(recording)):
        recording[index]
    return time.process_time() - started
