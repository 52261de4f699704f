"""`kill -9` at random moments while things are being written, and a look at what is left. It needs `fork`.

python -m benchmarks.kills [KILLS_OF_EACH] [NAME...]

Each writer goes on from what the one before it left, and tells how far it has got only once that is stored.
After each kill, all must open, and hold at least what was told.
"""

import itertools
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from games.app.catalogue import load_game
from games.engine.brains.loading import load_brain, read_brain
from games.engine.files import folders
from games.engine.replay import Replay, library
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.session.verify import first_difference
from games.engine.setup import BrainFile, Request
from games.engine.storage import database
from games.engine.storage.user_data import Storage
from games.engine.system import notices
from games.lab import tournament
from games.lab.training.checkpoint import FILE, Checkpoint
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run

PADDING = "x" * 50_000  # so that one value takes many of the database's pages


class Victim(NamedTuple):
    write: Callable[[], Generator[int, None, None]]  # for ever
    read: Callable[[], int]
    seconds: float  # the longest that it lives, once it has told something


def write_profile() -> Generator[int, None, None]:
    profile = Storage().profile()
    for count in itertools.count(read_profile() + 1):
        profile.save("tanks", {"count": count, "padding": f"{count}{PADDING}{count}"})
        yield count


def read_profile() -> int:
    stored = Storage().profile().load("tanks") or {"count": 0, "padding": f"0{PADDING}0"}
    assert stored["padding"] == f"{stored['count']}{PADDING}{stored['count']}"
    return int(stored["count"])


def write_save() -> Generator[int, None, None]:
    """Continues the saved game, plays a move and leaves, again and again."""
    from games.app.screens.live import saved_game

    game = load_game("hexwar")
    if not saved_game.find(game.name):
        with closing(
            RecordedSeries(game, build_setup(game, Request(("idle", "idle"), "small", 1), _idlers()))
        ) as first:
            saved_game.note(first)
    while True:
        with closing(saved_game.resume(game)) as series:
            if not series.round_over:
                series.step()
            series.flush()
            yield series.frame.tick


def _idlers() -> dict[str, BrainFile]:
    """They only end their turns, so the game lasts."""
    source = b"kind: bt\ntree: {if: 'true'}"
    return {"idle": read_brain(load_game("hexwar"), source, Path("idle.yaml"))}


def read_save() -> int:
    from games.app.screens.live import saved_game

    with closing(saved_game.resume(load_game("hexwar"))) as series:
        return series.frame.tick


def write_replays() -> Generator[int, None, None]:
    game, frames = load_game("tanks"), sum(len(Replay(path)) for path in library.recordings())
    for seed in itertools.count():
        with closing(RecordedSeries(game, build_setup(game, Request(seed=seed)))) as series:
            while series.frame.tick < 20:
                series.step()
                series.flush()
                yield frames + series.frame.tick + 1
        frames += series.frame.tick + 1


def read_replays() -> int:
    replays = [Replay(path) for path in library.recordings()]
    assert not any(first_difference(load_game("tanks"), replay) for replay in replays[:2])
    return sum(map(len, replays))


def write_checkpoints() -> Generator[int, None, None]:
    from games.lab.training import logs as journal
    from games.lab.training.run import Training

    journal.SAVE_EVERY = 0  # after every batch
    folder, spec, game = folders.home() / "run", folders.home() / "spec.yaml", load_game("tanks")
    folders.write_atomically(spec, b"kind: neural\nhyperparameters: {buffer_size: 64, batch_size: 64}")
    course = TrainingConfig(1, opponents=("idle",), spec=str(spec), steps=10**9, jobs=1)
    for row in Training(prepare_run(game, course, folder, resume=(folder / FILE).exists())).run():
        yield row["steps"]


def read_checkpoint() -> int:
    load_brain(load_game("tanks"), str(folders.home() / "run"))
    return Checkpoint.load(folders.home() / "run").steps


def write_tournament() -> Generator[int, None, None]:
    rules = folders.home() / "brief.yaml"
    folders.write_atomically(rules, b"kind: rules\nround_seconds: 1")
    type(
        load_game("tanks")
    ).tournament_batch_size = 2  # rounds, so that much of its time goes on storing them
    entrants, folder = ("fsm", "bt", "classic"), folders.home() / "results"
    asked = tournament.Tournament(
        load_game("tanks"),
        entrants,
        folder,
        4000,
        1,
        rules=str(rules),
        resume=(folder / "results.db").exists(),
    )
    return (progress.done for progress in tournament.run(asked) if progress.done)


def read_tournament() -> int:
    return tournament.read(folders.home() / "results").done


VICTIMS = {
    "profile": Victim(write_profile, read_profile, 0.05),
    "save": Victim(write_save, read_save, 0.2),
    "replay": Victim(write_replays, read_replays, 0.1),
    "checkpoint": Victim(write_checkpoints, read_checkpoint, 0.5),
    "tournament": Victim(write_tournament, read_tournament, 0.2),
}


def kill(victim: Victim, after: float) -> int:
    """Returns the last that it told."""
    heard, told = os.pipe()
    if not (child := os.fork()):
        try:
            for count in victim.write():
                os.write(told, b"%d\n" % count)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(told)
    with os.fdopen(heard, "rb") as lines:
        first = lines.readline()
        time.sleep(after)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "it ended by itself"
        return int([first, *lines][-1])


def unfinished_writes() -> set[Path]:
    return {*folders.home().rglob(".mindfield-draft-*")} | {
        journal for journal in folders.home().rglob("*-journal") if journal.read_bytes()[:28].strip(b"\0")
    }


def torment(victim: Victim, kills: int, luck: random.Random) -> int:
    """Returns how many kills left a draft or an open transaction."""
    caught = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINDFIELD_HOME"] = home
        with closing(victim.write()) as warming:  # so that no child has to load the kernels
            next(warming)
        for _ in range(kills):
            before = unfinished_writes()
            told = kill(victim, luck.uniform(0, victim.seconds))
            caught += bool(unfinished_writes() - before)
            assert victim.read() >= told
            assert not any(map(database.is_damaged, Path(home).rglob("*.db")))
            assert not notices.take(), "something was set aside"
    return caught


def main(kills: str = "20", *names: str) -> None:
    for name in names or VICTIMS:
        caught = torment(VICTIMS[name], int(kills), random.Random(1))
        print(
            f"{name}: nothing lost in {kills} kills, of which {caught} left a draft or a transaction",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
