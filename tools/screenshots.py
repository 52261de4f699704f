"""Makes every picture in docs/: `python -m tools.screenshots [NAME...]`. It needs no display.

The seeds are fixed, so a picture changes only with the product. In `train`, the times and the live pane vary too.
"""

import argparse
import io
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image

import mindfield
from games.app.background_training import BackgroundTraining, Phase
from games.app.catalogue import CARDS, GAMES, load_game
from games.app.screens.entry import launcher_window
from games.app.screens.home.launcher import Launcher
from games.app.screens.lab import open_comparison
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.learn.screen import POINTS, Learn
from games.app.screens.live.play import Play, open_play
from games.app.screens.train.run_page import RunPage
from games.engine.brains import networks
from games.engine.files import folders
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.lab.comparison import ComparisonRequest
from games.lab.exercises.definition import all_exercises
from games.lab.training.config import TrainingConfig
from games.studies import persona
from games.studies.context import StudyContext
from games.ui.dialogs import MessageDialog
from games.ui.inspector import Inspection
from games.ui.window import Window
from tests.games.lab.exercises.course import altered, mistakes_in

DOCS = Path(__file__).parents[1] / "docs"
SEED = 3
FRAME = 1 / 60


def launcher() -> Image.Image:
    with mock.patch("games.engine.session.requests.fresh_seed", return_value=SEED), _window() as window:
        (scene,) = window.scenes
        assert isinstance(scene, Launcher)
        _wait(window, lambda: len(scene.demos) == len(CARDS))
        return _after(window, 3.9)


def inspector(game: str, brains: tuple[str, ...], agent: int, seconds: float) -> Image.Image:
    with _window() as window:
        open_play(window, load_game(game), Request(brains, seed=SEED), inspection=Inspection(agent))
        _wait(window, lambda: isinstance(window.scenes[-1], Play))
        return _after(window, seconds)


def lab() -> Image.Image:
    with _window() as window:
        open_comparison(
            window, load_game("tanks"), ComparisonRequest(("fsm", "bt", "neural"), "orbiter", seed=SEED)
        )
        _wait(window, lambda: isinstance(window.scenes[-1], SideBySide))
        return _after(window, 3.5)


def learn() -> Image.Image:
    """A student has finished seven exercises, and prunes on the wrong bound."""
    (mistake,) = (each for each in mistakes_in("minimax") if "wrong bound" in each.title)
    with _window() as window:
        Storage().set_setting(POINTS, {each.name: each.points for each in all_exercises()[:7]})
        window.push(screen := Learn(window))
        screen.answer.file.parent.mkdir(exist_ok=True)
        altered("minimax", mistake.changes, folders.home()).replace(screen.answer.file)
        screen.check()
        _wait(window, lambda: screen.answer.marking is not None and not screen.answer.marking.running)
        with mock.patch(
            "games.app.screens.learn.screen.without_home", return_value="saves/course/minimax.py"
        ):
            return _after(window, 0.2)


def train() -> Image.Image:
    with _window() as window:
        game = load_game("tanks")
        training = BackgroundTraining(game, networks.folder_of(game, "my_network"))
        training.start(TrainingConfig(SEED, opponents=("orbiter", "bt"), steps=1_000_000))
        window.push(page := RunPage(window, training, "my_network"))
        _wait(window, lambda: training.phase is Phase.RESTING and page.preview is not None)
        return _after(window, 4)


def q_table() -> Image.Image:
    folder = Path(os.environ["MINDFIELD_HOME"], "table")
    mindfield.train("tanks", method="qlearning", against="orbiter", steps=1_000_000, seed=SEED, out=folder)
    return inspector("tanks", (str(folder), "orbiter"), 0, 4.4)


def expressive_range() -> Image.Image:
    context = StudyContext(Path(os.environ["MINDFIELD_HOME"]), None, lambda *progress: None)
    return Image.open(io.BytesIO(persona.expressive_range(context, persona.FULL).plot))


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "launcher": launcher,
    "machine": partial(inspector, "tanks", ("fsm", "orbiter"), 0, 4),
    "tree": partial(inspector, "tanks", ("bt", "orbiter"), 0, 4.4),
    "goals": partial(inspector, "squad", ("loyal", "stoic"), 1, 9),
    "utility": partial(inspector, "tanks", ("utility", "bt"), 0, 7),
    "game-tree": partial(inspector, "hexwar", ("alphabeta", "balanced"), 0, 3),
    "planning": partial(inspector, "tanks", ("goap", "bt"), 0, 7),
    "q-learning": q_table,
    "lab": lab,
    "learn": learn,
    "train": train,
    "expressive-range": expressive_range,
}


@contextmanager
def _window() -> Iterator[Window]:
    Storage().set_setting("hints_seen", list(GAMES))
    with closing(launcher_window()) as window:
        yield window


def _wait(window: Window, done: Callable[[], bool]) -> None:
    """No game time passes, so the picture does not depend on how long this takes."""
    while not done():
        if isinstance(scene := window.scenes[-1], MessageDialog):
            raise SystemExit(scene.text)
        window.frame(0)
        time.sleep(0.2)


def _after(window: Window, seconds: float) -> Image.Image:
    for _ in range(round(seconds / FRAME)):
        window.frame(FRAME)
    surface = window.canvas.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default all: {', '.join(PICTURES)}")
    names = parser.parse_args().names or list(PICTURES)
    if strangers := [name for name in names if name not in PICTURES]:
        parser.error(f"there is no picture {strangers[0]!r}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MINDFIELD_LANGUAGE="en")
    for name in names:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["MINDFIELD_HOME"] = home
            picture = PICTURES[name]().convert("RGB")
        path = DOCS / f"{name}.png"
        picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
            path, optimize=True
        )
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
