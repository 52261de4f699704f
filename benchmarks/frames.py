"""The wall time of each game's whole frame at 1280×720: input, brains, simulation, recording and drawing.

With no display it uses SDL's dummy driver, so the copy to the screen is not counted.
"""

import os
import tempfile
import time

import numpy as np

from games.app.catalogue import GAMES, load_game
from games.app.commands.console import print_table
from games.app.screens.play import Play, RecordedSeries, warm_up
from games.engine.arrange import arrange
from games.engine.setup import Request
from games.ui.dialogs import report_error
from games.ui.window import Window

FRAMES = 3600
CASES = [
    *((name, Request()) for name in GAMES),
    ("tanks", Request(("neural+bt", "fsm+clone", "bt+orbiter", "neural+classic"))),
    ("hexwar", Request(("balanced", "aggressive", "defensive") * 2, map="large")),
]


def frame_times(window: Window, name: str, request: Request, inspector: bool) -> list[float]:
    """Milliseconds. Matches follow one another, and their first frames count too."""
    game, times = load_game(name), list[float]()
    for seed in range(1, FRAMES):
        setup = arrange(game, Request(request.brains, request.map, seed))
        warm_up(game, setup)
        play = Play(window, game, request, RecordedSeries(game, setup))
        if inspector:
            play.inspector.select(1)
        window.push(play)
        while len(times) < FRAMES and not play.series.over:
            started = time.perf_counter()
            window.frame(1 / 60)
            times.append(1000 * (time.perf_counter() - started))
        window.remove(play)
        if len(times) == FRAMES:
            break
    return times


def main() -> None:
    if "DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    rows = []
    with tempfile.TemporaryDirectory() as os.environ["MINDFIELD_HOME"]:
        window = Window(report_error)
        for name, request in CASES:
            row = [name, " ".join(request.brains or load_game(name).default_brains)]
            for inspector in (False, True):
                figures = np.percentile(frame_times(window, name, request, inspector), [50, 99, 100])
                row.append(" / ".join(f"{figure:.1f}" for figure in figures))
            rows.append(row)
    title = f"Milliseconds a frame, of {FRAMES}: median / 99th percentile / worst"
    print_table(title, ["game", "brains", "plain", "with the inspector"], rows)


if __name__ == "__main__":
    main()
