"""The CPU time of a whole frame with each technique's section of the inspector open, live and in a replay.

Arguments pick cases by name. The learners are untrained starters, which cost as much as trained ones.
"""

import itertools
import sys
import time
from typing import NamedTuple

from benchmarks.frames import scratch_window, summary, time_scene
from games.app.catalogue import load_game
from games.app.screens.common.preparing import warm_up
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.engine.authoring import starters
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.engine.system.gc_tuning import collect_less_often
from games.lab.console import print_table
from games.ui.window import Window

FRAMES = 1000


class Case(NamedTuple):
    game: str
    brain: str
    overlays: tuple[str, ...] = ()


CASES = {
    "tree": Case("tanks", "bt"),
    "utility": Case("tanks", "utility"),
    "goap": Case("tanks", "goap"),
    "qtable": Case("tanks", str(starters.path_of(load_game("tanks"), "qtable"))),
    "evolved": Case("tanks", str(starters.path_of(load_game("tanks"), "evolution"))),
    "game_tree": Case("hexwar", "alphabeta"),
    "influence": Case("hexwar", "bt", ("Influence",)),
}
RIVALS = {"tanks": "bt", "hexwar": "balanced"}


def measure(window: Window, case: Case) -> list[str]:
    game, request = load_game(case.game), Request((case.brain, RIVALS[case.game]))
    live, replayed, seeds = list[float](), list[float](), itertools.count(1)

    def show(screen: Play | Watch) -> None:
        screen.inspector.select(0)
        screen.view.overlays_on.update(case.overlays)
        window.push(screen)

    while len(live) < FRAMES:
        setup = build_setup(game, Request(request.brains, seed=next(seeds)))
        warm_up(game, setup)
        show(play := Play(window, game, request, series := RecordedSeries(game, setup)))
        time_scene(window, play, lambda play: play.series.over, live, FRAMES, time.process_time)
        assert series.recording
        show(watch := Watch(window, game, Replay(series.recording)))
        time_scene(window, watch, _at_end, replayed, FRAMES, time.process_time)
    return [summary(live), summary(replayed)]


def _at_end(watch: Watch) -> bool:
    return watch.position >= len(watch.replay) - 1


def main() -> None:
    collect_less_often()  # as the program does
    with scratch_window() as window:
        rows = [[name, CASES[name].game, *measure(window, CASES[name])] for name in sys.argv[1:] or CASES]
    title = f"Milliseconds of CPU time a frame, of {FRAMES}: median / 99th percentile / worst"
    print_table(title, ["section", "game", "live", "in a replay"], rows)


if __name__ == "__main__":
    main()
