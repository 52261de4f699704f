"""The wall time of each game's whole frame at 1280×720: input, brains, simulation, recording and drawing.

With no display it uses SDL's dummy driver, so the copy to the screen is not counted.
"""

import itertools
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pygame

from games.app.catalogue import GAMES, load_game
from games.app.commands.console import print_table
from games.app.screens.play import Play, RecordedSeries, warm_up
from games.engine.arrange import arrange
from games.engine.setup import Request
from games.engine.storage import Storage
from games.ui.dialogs import report_error
from games.ui.window import Window

FRAMES = 3600
CASES = [  # a game, what is asked for, and the keys that a person holds down
    *((name, Request(), ()) for name in GAMES),
    ("tanks", Request(("human", "neural")), (pygame.KSCAN_W, pygame.KSCAN_D, pygame.KSCAN_SPACE)),
    ("tanks", Request(("neural+bt", "fsm+clone", "bt+orbiter", "neural+classic")), ()),
    ("hexwar", Request(("human", "balanced"), "large"), (pygame.KSCAN_F, pygame.KSCAN_1)),
    ("hexwar", Request(("balanced", "aggressive", "defensive") * 2, "large"), ()),
    ("squad", Request(("human", "emotional")), (pygame.KSCAN_SPACE,)),
]


def frame_times(
    window: Window, name: str, request: Request, keys: Sequence[int], inspector: bool
) -> list[float]:
    """Milliseconds. Matches follow one another, and their first frames count too."""
    game, times, seeds = load_game(name), list[float](), itertools.count(1)
    while len(times) < FRAMES:
        setup = arrange(game, replace(request, seed=next(seeds)))
        warm_up(game, setup)
        play = Play(window, game, request, RecordedSeries(game, setup))
        if inspector:
            play.inspector.select(1)
        window.push(play)
        window.input.keys.held.clear()
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key))
        while len(times) < FRAMES and not play.series.over:
            started = time.perf_counter()
            window.frame(1 / 60)
            times.append(1000 * (time.perf_counter() - started))
        if window.scenes != [play]:
            sys.exit(f"{name} was interrupted by {window.scenes[-1]}")
        window.remove(play)
    return times


def main() -> None:
    if "DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    rows = []
    with tempfile.TemporaryDirectory() as os.environ["MINDFIELD_HOME"]:
        window = Window(report_error)
        Storage().set_setting("hints_seen", list(GAMES))
        for name, request, keys in CASES:
            row = [name, " ".join(request.brains or load_game(name).default_brains)]
            for inspector in (False, True):
                figures = np.percentile(frame_times(window, name, request, keys, inspector), [50, 99, 100])
                row.append(" / ".join(f"{figure:.1f}" for figure in figures))
            rows.append(row)
    title = f"Milliseconds a frame, of {FRAMES}: median / 99th percentile / worst"
    print_table(title, ["game", "brains", "plain", "with the inspector"], rows)


if __name__ == "__main__":
    main()
