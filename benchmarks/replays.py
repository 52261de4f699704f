"""The size of replays, and the time to seek in one, to list a thousand, to take one over and to export it.

Arguments, such as `squad expedition`, pick matches to seek in and leave out the rest.
"""

import os
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from games.app import exporting
from games.app.catalogue import game_of, load_game
from games.app.screens.common.preparing import warm_up
from games.app.screens.playback.watch import Watch
from games.engine.brains.networks import NEURAL
from games.engine.replay import Replay, disk_quota, library, summaries
from games.engine.session import takeover
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.setup import Request, Setup
from games.engine.system.gc_tuning import collect_less_often
from games.ui.dialogs import report_error
from games.ui.window import Window

SEEDS = (1, 2, 3)
SEEKS = 100
LONG_MATCHES = (
    ("tanks", None),
    ("hexwar", None),
    ("squad", None),
    ("squad", "expedition"),
    ("evacuation", None),
)
RECORDINGS = 1000


class EndlessSeries(Series):
    @property
    def over(self) -> bool:
        return False


def record(
    name: str, brains: tuple[str, ...], seed: int, seconds: int, path: Path, map_name: str | None = None
) -> Replay:
    """Round after round, as in a match that nobody can win. The weights of networks are left out."""
    game = load_game(name)
    setup = build_setup(game, Request(brains, map_name, seed))
    recorder = Recorder(path, game, without_weights(setup))
    with closing(EndlessSeries(game, setup, recorder=recorder)) as series:
        frames = seconds * game.ticks_per_second
        while frames:
            frames -= (series.next_round() if series.round_over else series.step()) is not None
        series.flush()
    return Replay(path)


def without_weights(setup: Setup) -> Setup:
    brains = (replace(brain, source=b"") if brain.kind == NEURAL else brain for brain in setup.brains)
    return replace(setup, brains=tuple(brains))


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds of this process's CPU, and by the clock."""
    cpu, wall = time.process_time(), time.perf_counter()
    work()
    return 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - wall)


def show(label: str, work: Callable[[], object]) -> None:
    print("{}: {:,.0f} ms of CPU, {:,.0f} ms by the clock".format(label, *timed(work)), flush=True)


def measure_sizes(folder: Path) -> None:
    for brain in ("fsm", "bt", "neural", "python"):
        path = folder / f"{brain}.replay"
        sizes = [record("tanks", (brain, brain), seed, 60, path).path.stat().st_size / 1000 for seed in SEEDS]
        print(f"A minute of {brain} against {brain}: {min(sizes):.0f} to {max(sizes):.0f} kB", flush=True)


def measure_seeks(replay: Replay) -> None:
    """From the seek until the window has drawn that frame."""
    warm_up(game_of(replay), replay.setup)  # as the launcher has
    window = Window(report_error)
    watch = Watch(window, game_of(replay), replay)
    window.push(watch)
    watch.clock.freeze()
    places = random.Random(0)
    # A real expedition is one round. A seek into another would also build its land, in some 80 ms.
    frames = [*replay.round_ends, len(replay)][0] if replay[0].backdrop else len(replay)

    def seek() -> None:
        watch.seek(places.randrange(frames))
        window.frame(1 / 60)

    for label in ("inspector closed", "inspector open"):
        seek()  # paints the scenery and loads the fonts
        spreads = [
            f"median {statistics.median(times):.0f}, worst {max(times):.0f} ms"
            for times in zip(*(timed(seek) for _ in range(SEEKS)), strict=True)
        ]
        print(
            f"Seek in {replay.setup.game} ({replay.setup.map.name}), {label}: CPU {spreads[0]}; clock {spreads[1]}",
            flush=True,
        )
        watch.inspector.toggle()
    window.close()


def measure_list(replay: Replay) -> None:
    library.folder().mkdir(parents=True, exist_ok=True)
    for number in range(RECORDINGS):
        shutil.copy(replay.path, library.folder() / f"{number}{library.SUFFIX}")
    show(f"List {RECORDINGS:,} recordings, the first time", summaries.entries)
    show("List them again", summaries.entries)
    show("Check the budget", disk_quota.make_room)


def measure_leaving(replay: Replay, folder: Path) -> None:
    """The ways out of a one-minute duel. The CPU time leaves out ffmpeg's."""
    game, brains = game_of(replay), [replay.setup.brain_of(agent) for agent in range(2)]

    def take_over() -> None:
        takeover.take_over(game, replay, len(replay) - 1, brains).discard()

    show("Take over at 1:00", take_over)
    for ending in (exporting.GIF, exporting.MP4, exporting.CSV):
        out, frames = folder / f"clip{ending}", range(10 * replay.ticks_per_second)
        show(
            f"Export 10 s as {ending}",
            partial(exporting.export, game, replay, frames, out, lambda share: None),
        )
        print(f"    {out.stat().st_size / 1000:,.0f} kB")


def main() -> None:
    collect_less_often()  # as the program does
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["MINDFIELD_HOME"] = str(folder / "home")
        for name, map_name in LONG_MATCHES:
            if set(sys.argv[1:]) <= {name, map_name}:
                measure_seeks(record(name, (), 1, 600, folder / "long.replay", map_name))
        if sys.argv[1:]:
            return
        measure_sizes(folder)
        duel = Replay(folder / "fsm.replay")
        measure_list(duel)
        measure_leaving(duel, folder)


if __name__ == "__main__":
    main()
