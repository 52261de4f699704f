"""The wall time of each game's whole frame at 1280×720: input, brains, simulation, recording and drawing.

With no display it uses SDL's dummy driver, so the copy to the screen is not counted.
Arguments pick the cases that have them all, such as `tanks tree_of_60`.
`train` is the Train screen during a run, and `lab` is four panes side by side.
"""

import itertools
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import numpy as np
import pygame
import yaml

from ai.arrays import Json
from benchmarks.suite.processes import Reading
from games.app.background_training import BackgroundTraining
from games.app.catalogue import GAMES, load_game
from games.app.screens.common.preparing import warm_up
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.app.screens.train.run_page import RunPage
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.engine.system.gc_tuning import collect_less_often
from games.lab.comparison import Comparison, ComparisonRequest, arrange_panes
from games.lab.console import print_table
from games.lab.training.config import SELF, TrainingConfig
from games.ui.dialogs import report_error
from games.ui.window import Window

Shown = TypeVar("Shown", Play, Watch, SideBySide)

FRAMES = 3600
CASES = [  # a game, what is asked for, and the keys that a person holds down
    *((name, Request(), ()) for name in GAMES),
    ("tanks", Request(("human", "neural")), (pygame.KSCAN_W, pygame.KSCAN_D, pygame.KSCAN_SPACE)),
    ("tanks", Request(("neural+bt", "fsm+clone", "bt+orbiter", "neural+classic")), ()),
    ("hexwar", Request(("human", "balanced"), "large"), (pygame.KSCAN_F, pygame.KSCAN_1)),
    ("hexwar", Request(("balanced", "aggressive", "defensive") * 2, "large"), ()),
    ("squad", Request(("human", "emotional")), (pygame.KSCAN_SPACE,)),
    ("tanks", Request(("bt", "tree_of_60")), ()),
    ("tanks", Request(("bt", "hierarchical")), ()),
    ("tanks", Request(("bt", "machine_of_30")), ()),
    ("tanks", Request(("bt", "neural")), ()),
    ("tanks", Request(("bt", "network_of_12")), ()),
]
PANES = {  # `network` is an untrained one of the usual size, which costs as much as a trained one
    "tanks": ("fsm", "bt", "neural", "hierarchical"),
    "hexwar": ("fsm", "bt", "network", "balanced"),
    "squad": ("emotional", "fsm", "bt", "network"),
    "evacuation": ("nearest", "least_crowded", "panic", "formation"),
}
DRIVES = ("chase", "circle", "retreat", "dodge")


def big_tree() -> Json:
    """60 nodes: a branch for each band of distance, so that the acting one is often far down."""
    bands = [
        {"reactive_sequence": [{"if": f"distance < {4 + 2 * i} and health > 0"}, DRIVES[i % 4], "fire"]}
        for i in range(14)
    ]
    return {"kind": "bt", "tree": {"reactive_sequence": ["lead", {"reactive_fallback": [*bands, "chase"]}]}}


def big_machine(count: int) -> Json:
    """A ring of states, each with a short cut across it as well."""
    states = {
        f"state_{i}": {
            "do": [DRIVES[i % 4], "lead", "fire"],
            "transitions": [
                {"to": f"state_{(i + 4) % count}", "when": "incoming < 0.2 and visible"},
                {"to": f"state_{(i + 1) % count}", "when": "time_in_state > 0.5"},
            ],
        }
        for i in range(count)
    }
    return {"kind": "fsm", "initial": "state_0", "states": states}


def big_network() -> Json:
    """As deep as a network may be, with nearly as many weights."""
    return {"kind": "neural", "network_settings": {"hidden_units": [1024] * 3 + [256] * 9, "memory": {}}}


def training_frame_times(window: Window) -> list[float]:
    """Milliseconds, at the window's own pace, so that training gets the rest of the processor."""
    training = BackgroundTraining(load_game("tanks"), folders.home() / "run")
    training.start(TrainingConfig(opponents=("classic", "bt", SELF), seconds=3600))
    page, clock, times = RunPage(window, training, "run"), pygame.Clock(), list[float]()
    window.push(page)
    while len(times) < FRAMES and window.scenes == [page]:
        dt, started = clock.tick(60) / 1000, time.perf_counter()
        window.frame(dt)
        if page.preview:
            times.append(1000 * (time.perf_counter() - started))
    window.remove(page)
    return times


def summary(times: Sequence[float]) -> str:
    return " / ".join(f"{figure:.1f}" for figure in np.percentile(times, [50, 99, 100]))


def time_scene(
    window: Window,
    scene: Shown,
    is_over: Callable[[Shown], bool],
    times: list[float],
    frames: int = FRAMES,
    clock: Callable[[], float] = time.perf_counter,
) -> None:
    """Adds to `times` until the scene is over or there are enough, and then removes the scene."""
    while len(times) < frames and not is_over(scene):
        started = clock()
        window.frame(1 / 60)
        times.append(1000 * (clock() - started))
        if window.scenes != [scene]:
            sys.exit(f"{scene} was interrupted by {window.scenes[-1]}")
    window.remove(scene)


def frame_times(
    window: Window, name: str, request: Request, keys: Sequence[int], inspector: bool, frames: int = FRAMES
) -> list[float]:
    """Milliseconds. Matches follow one another, and their first frames count too."""
    game, times, seeds = load_game(name), list[float](), itertools.count(1)
    while len(times) < frames:
        setup = build_setup(game, replace(request, seed=next(seeds)))
        warm_up(game, setup)
        play = Play(window, game, request, RecordedSeries(game, setup))
        if inspector:
            play.inspector.select(1)
        window.push(play)
        window.input.keys.held.clear()
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key))
        time_scene(window, play, lambda play: play.series.over, times, frames)
    return times


def lab_frame_times(window: Window, name: str) -> list[float]:
    """Milliseconds. The rest between rounds is left out, since it would flatter the median."""
    game, times, seeds = load_game(name), list[float](), itertools.count(1)
    folders.write_atomically(folders.home() / name / "brains/network.yaml", b"kind: neural")
    while len(times) < FRAMES:
        setups = arrange_panes(game, ComparisonRequest(PANES[name], seed=next(seeds)))
        warm_up(game, *setups)
        scene = SideBySide(window, game, Comparison.live(game, setups))
        window.push(scene)
        time_scene(window, scene, lambda scene: scene.comparison.at_end, times)
    return times


@contextmanager
def scratch_window() -> Iterator[Window]:
    """For a user who has seen the hints, and whose folder is thrown away afterwards."""
    with tempfile.TemporaryDirectory() as os.environ["MINDFIELD_HOME"]:
        Storage().set_setting("hints_seen", list(GAMES))
        yield Window(report_error)


def with_inspector(game: str, frames: int, map_name: str | None = None) -> Reading:
    """The 99th percentile of the game's usual match."""
    with scratch_window() as window:
        times = frame_times(window, game, Request(map=map_name), (), inspector=True, frames=frames)
    return Reading(float(np.percentile(times, 99)), f"median {np.median(times):.1f}, worst {max(times):.0f}")


def main() -> None:
    collect_less_often()  # as the program does
    rows = []
    with scratch_window() as window:
        big = {"tree_of_60": big_tree(), "machine_of_30": big_machine(30), "network_of_12": big_network()}
        for stem, brain in big.items():
            folders.write_atomically(folders.home() / f"tanks/brains/{stem}.yaml", yaml.dump(brain).encode())
        for name, request, keys in CASES:
            if not set(sys.argv[1:]) <= {name, *request.brains}:
                continue
            row = [name, " ".join(request.brains or load_game(name).lineups.default)]
            for inspector in (False, True):
                row.append(summary(frame_times(window, name, request, keys, inspector)))
            rows.append(row)
        for name, brains in PANES.items():
            if set(sys.argv[1:]) <= {"lab", name}:
                rows.append(
                    [f"{name}, four panes", " ".join(brains), "", summary(lab_frame_times(window, name))]
                )
        if set(sys.argv[1:]) <= {"train"}:
            rows.append(["train", "classic bt self", summary(training_frame_times(window)), ""])
    title = f"Milliseconds a frame, of {FRAMES}: median / 99th percentile / worst"
    print_table(title, ["game", "brains", "plain", "with the inspector"], rows)


if __name__ == "__main__":
    main()
