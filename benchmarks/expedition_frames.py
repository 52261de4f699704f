"""Measures the expedition's loading time, its frame times at 1280×720, and its memory.

Arguments are seeds. Each plays `loyal` and `emotional` through the window's own Play screen to the end of
the mission, recording included. Times are the processor's. `--inspector` opens the inspector on the ally,
and `--crowd` keeps all the creatures alive in a ring round the player, for a minute.
"""

import resource
import sys
import time

import numpy as np

from benchmarks.frames import scratch_window, summary
from games.app.catalogue import load_game
from games.app.screens.common.preparing import warm_up
from games.app.screens.live.play import Play
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.engine.system.gc_tuning import collect_less_often
from games.lab.console import print_table
from games.squad.expedition.world import ExpeditionWorld
from games.squad.rules import ALLY, EXPEDITION, PLAYER
from games.ui.window import Window

BUDGET = 16  # milliseconds
CROWD_FRAMES, CROWD_RADIUS, CROWD_SPEED = 3600, 13, 8 / 60


def herd(world: ExpeditionWorld, way: complex) -> None:
    """Drags the player along at a run, with everyone else on screen and in the fight."""
    squad, land = world.soldiers[0], world.lands[0]
    squad["energy"], squad["ammo"] = squad["full_energy"], squad["full_ammo"]
    middle = land.start + way * world.rounds["tick"][0] * CROWD_SPEED
    ring = middle + CROWD_RADIUS * np.exp(2j * np.pi * np.arange(len(squad)) / len(squad))
    ring[PLAYER] = middle
    for agent, place in enumerate(ring.tolist()):
        strayed = agent == PLAYER or abs(squad["position"][agent] - middle) > 1.3 * CROWD_RADIUS
        if strayed and not land.solid.flat[land.node_at(place)]:
            squad["position"][agent] = place


def play(window: Window, seed: int, inspector: bool, crowd: bool) -> list[str]:
    game, request = load_game("squad"), Request(("loyal", "emotional"), EXPEDITION, seed)
    started = time.process_time()
    setup = build_setup(game, request)
    warm_up(game, setup)
    scene = Play(window, game, request, RecordedSeries(game, setup))
    if inspector:
        scene.inspector.select(ALLY)
    window.push(scene)
    window.frame(1 / 60)
    loading, times, world = time.process_time() - started, list[float](), scene.series.match.world
    assert isinstance(world, ExpeditionWorld)
    way = world.lands[0].door - world.lands[0].start
    while not scene.series.over and not (crowd and len(times) == CROWD_FRAMES):
        if crowd:
            herd(world, way / abs(way))
        started = time.process_time()
        window.frame(1 / 60)
        times.append(1000 * (time.process_time() - started))
    window.remove(scene)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    late = sum(each > BUDGET for each in times)
    return [str(seed), f"{loading:.2f}", str(len(times)), summary(times), str(late), f"{peak:.0f}"]


def main() -> None:
    collect_less_often()  # as the program does
    seeds = [int(word) for word in sys.argv[1:] if word.isdigit()] or [11]
    with scratch_window() as window:
        rows = [play(window, seed, "--inspector" in sys.argv, "--crowd" in sys.argv) for seed in seeds]
    columns = ["seed", "load, s", "frames", "ms: median / 99% / worst", f"over {BUDGET} ms", "peak MB"]
    print_table("The expedition in the window", columns, rows)


if __name__ == "__main__":
    main()
