"""Measures whether expeditions can be completed, how `loyal` does, whether anyone gets stuck, and the speed."""

import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ai.arrays import Mask
from benchmarks.checks.expedition import StuckWatch, walk_through
from games.engine.brains.seating import new_match
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.results import wilson
from games.engine.session.series import Series
from games.engine.setup import Request, Setup
from games.engine.world import Outcome
from games.lab.console import print_table
from games.lab.tournament.map_setup import MultiSeedSetup
from games.squad.expedition.missions import MISSIONS
from games.squad.expedition.world import ExpeditionWorld
from games.squad.game import Squad
from games.squad.records import FRIEND_TEAM
from games.squad.rules import EXPEDITION, TICKS_PER_DECISION

GAME = Squad()
BATCH = 50
PARTS = ("walk", "play", "live")

# In a fresh process, so that imports and the kernels' cache count.
LOADING = """
import resource, sys, time
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.setup import Request
from games.squad.game import Squad
imported = time.process_time()
series = Series(Squad(), build_setup(Squad(), Request(map="expedition", seed=1)))
for _ in range(12):
    series.step()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(imported, time.process_time() - imported, peak)
"""


def batches(
    seeds: Sequence[int], mission: str, *brains: str, rules: str | None = None
) -> list[tuple[Setup, range]]:
    """Each row is what `mindfield match squad --map MISSION --seed SEED` plays."""
    setup = build_setup(GAME, Request(brains, mission, 0, rules))
    parts = [tuple(seeds[start : start + BATCH]) for start in range(0, len(seeds), BATCH)]
    return [(MultiSeedSetup(**vars(setup), seeds=part), range(len(part))) for part in parts]


def walk(seeds: Sequence[int], mission: str) -> list[list[str]]:
    worlds = (ExpeditionWorld(*batch) for batch in batches(seeds, mission, "human", "stoic"))
    done: Mask = np.concatenate([walk_through(world) for world in worlds])
    failed = ", ".join(str(seed) for seed, completed in zip(seeds, done, strict=True) if not completed)
    return [["Completed by the scripted walker", f"{done.sum()} of {len(seeds)} {failed}"]]


def play(seeds: Sequence[int], mission: str, rules: str | None) -> list[list[str]]:
    outcomes: list[Outcome] = []
    stuck, start = [], time.process_time()
    for setup, rows in batches(seeds, mission, "loyal", "emotional", rules=rules):
        match = new_match(GAME, setup, rows)
        assert isinstance(match.world, ExpeditionWorld)
        watch = StuckWatch(match.world)
        while not match.finished:
            match.step()
            for _ in range(TICKS_PER_DECISION - 1):
                match.advance()
            watch.look(match.commands)
        outcomes += map(match.world.outcome, rows)
        stuck += watch.longest.max(axis=1).tolist()
    spent = time.process_time() - start
    seconds = [outcome.stats["seconds"] or 0 for outcome in outcomes]
    won = [length for length, outcome in zip(seconds, outcomes, strict=True) if outcome.winner == FRIEND_TEAM]
    low, high = wilson(len(won), len(seeds))
    reached = np.bincount([int(outcome.stats["objectives"] or 0) for outcome in outcomes], minlength=5)
    return [
        ["Completed by loyal", f"{len(won)} of {len(seeds)} ({low:.0%} to {high:.0%})"],
        ["Median length of those", f"{statistics.median(won):.0f} s" if won else "–"],
        ["Ended with 0 to 4 objectives", str(reached.tolist())],
        ["Out of time", str([seed for seed, each in zip(seeds, outcomes, strict=True) if each.timed_out])],
        ["Longest that anyone was stuck", f"{max(stuck):.1f} s, on seed {seeds[int(np.argmax(stuck))]}"],
        ["Stuck for over 3 s", str([seed for seed, most in zip(seeds, stuck, strict=True) if most > 3.05])],
        ["Headless", f"{sum(seconds) / spent:.0f}× real time"],
    ]


def live(seed: int) -> list[list[str]]:
    """Times one mission as a window plays it, with frames and recording, but without drawing."""
    setup, ticks = build_setup(GAME, Request(map=EXPEDITION, seed=seed)), []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "expedition.replay"
        series = Series(GAME, setup, recorder=Recorder(path, GAME, setup))
        for _ in range(2 * TICKS_PER_DECISION):  # loads the kernels
            series.step()
        gc.freeze()  # as the window does
        while not series.over:
            start = time.process_time()
            series.step()
            ticks.append(1000 * (time.process_time() - start))
        size = path.stat().st_size / 1e6
    printed = subprocess.run([sys.executable, "-c", LOADING], capture_output=True, check=True).stdout
    imports, loading, memory = map(float, printed.split())
    tick = f"{np.mean(ticks):.2f} ms; 99%: {np.percentile(ticks, 99):.1f}; worst: {max(ticks):.1f}"
    return [
        ["Loading", f"{loading:.2f} s, after {imports:.2f} s of imports; {memory:.0f} MB"],
        ["A live tick", tick],
        ["Its replay", f"{size:.1f} MB for {len(ticks) / GAME.ticks_per_second:.0f} s"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--map", choices=MISSIONS, default=EXPEDITION)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--first", type=int, default=28000, help="the first seed")
    parser.add_argument("--rules", help="a preset, for loyal's missions")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    wanted = [options.only] if options.only else PARTS
    rows = walk(seeds, options.map) if "walk" in wanted else []
    rows += play(seeds, options.map, options.rules) if "play" in wanted else []
    rows += live(options.first) if "live" in wanted else []
    print_table("The expedition, in CPU time", ["", ""], rows)


if __name__ == "__main__":
    main()
