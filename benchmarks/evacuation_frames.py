"""The whole frame of a 2,000-person evacuation at 1280×720: brains, simulation, recording and drawing.

It plays the first minute after the alarm, while nearly everyone is still inside. With no display it uses SDL's
dummy driver, so the copy to the screen is not counted. Processor time stays true on a busy machine;
the clock does not.
"""

import sys
import time

import numpy as np
import yaml

from benchmarks.frames import scratch_window
from games.app.catalogue import load_game
from games.app.screens.common.preparing import warm_up
from games.app.screens.live.play import Play
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.evacuation import records
from games.evacuation.experiments.headless import box
from games.evacuation.view import EvacuationView
from games.lab.console import print_table
from games.ui.window import FRAMES_PER_SECOND, Window

PEOPLE, SECONDS = 2000, 60
WIDTH, DEPTH = 42, 28  # metres: as dense as the shipped hall
CASES = {  # the brain, and whether the fire, the heat map, the trails and the inspector are all on
    "plain": ("nearest", False),
    "panic": ("panic", False),
    "formation": ("formation", False),
    "everything": ("least_crowded", True),
}


def write_map() -> None:
    doors = [(x, y) for x in (10, 31) for y in (-1, DEPTH)]
    hall = {
        "kind": "map",
        "game": "evacuation",
        "walkable": [box(0, 0, WIDTH, DEPTH), *(box(x, y, x + 1, y + 1) for x, y in doors)],
        "exits": [{"area": box(x, y + 0.25, x + 1, y + 0.75)} for x, y in doors],
        "people": [{"count": PEOPLE, "area": box(0, 0, WIDTH, DEPTH)}],
    }
    folders.write_atomically(folders.home() / "evacuation/maps/large_hall.yaml", yaml.dump(hall).encode())


def frame_times(window: Window, brain: str, everything: bool) -> tuple[float, list[float], list[float]]:
    """Milliseconds: all threads' mean, then each frame's on the window's thread and by the clock."""
    game, request = load_game("evacuation"), Request((brain,), "large_hall", seed=1)
    setup = build_setup(game, request)
    warm_up(game, setup)
    play = Play(window, game, request, RecordedSeries(game, setup))
    window.push(play)
    if everything and isinstance(play.view, EvacuationView):
        play.view.console.views_on = {"Heat", "Trails"}
        play.inspector.select(0)
        play.series.apply_world_command(records.order(records.START_FIRE, WIDTH / 2, DEPTH / 2))
    processor, clock, begun = [], [], time.process_time()
    for _ in range(SECONDS * FRAMES_PER_SECOND):
        started = time.thread_time(), time.perf_counter()
        window.frame(1 / FRAMES_PER_SECOND)
        processor.append(1000 * (time.thread_time() - started[0]))
        clock.append(1000 * (time.perf_counter() - started[1]))
    if abs(play.current.tick - SECONDS * records.TICKS_PER_SECOND) > 2:
        sys.exit(f"{brain} did not keep time: it is at tick {play.current.tick}")
    window.remove(play)
    return 1000 * (time.process_time() - begun) / len(clock), processor, clock


def summary(times: list[float]) -> list[str]:
    figures = [np.mean(times), *np.percentile(times, [50, 99, 100])]
    slow = np.mean(np.array(times) > 1000 / FRAMES_PER_SECOND)
    return [" / ".join(f"{figure:.1f}" for figure in figures), f"{slow:.1%}"]


def main() -> None:
    rows = []
    with scratch_window() as window:
        write_map()
        for case in sys.argv[1:] or CASES:
            mean, processor, clock = frame_times(window, *CASES[case])
            rows.append([case, f"{mean:.1f}", *summary(processor), *summary(clock)])
    title = f"{PEOPLE:,} people, milliseconds a frame: mean / median / 99th percentile / worst"
    print_table(title, ["case", "all threads", "window's thread", "over 16.7", "clock", "over 16.7"], rows)


if __name__ == "__main__":
    main()
