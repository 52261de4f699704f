import gc
import os
import random
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from games.engine.system.gc_tuning import collect_less_often

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
# The tests start hundreds of processes, and without bytecode each would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
collect_less_often()


@pytest.fixture(autouse=True, scope="module")
def old_garbage_waits():
    """The window searches the whole heap for garbage before each match. Here the heap is huge, so it is done rarely."""
    with mock.patch("gc.unfreeze") as unfreeze:
        yield
    if unfreeze.called:
        gc.unfreeze()
        gc.collect()
        gc.freeze()


@pytest.fixture(autouse=True)
def nothing_left_over(monkeypatch):
    """Not the language that the last test chose, its notices, or the audio driver that gymnasium sets."""
    from games.engine import language
    from games.engine.system import notices

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    language.set_language("en")
    while notices.take():
        pass


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MINDFIELD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Fresh seeds still differ from one another, but are the same in every run of a test."""
    monkeypatch.setattr(
        "games.engine.session.requests.secrets", SimpleNamespace(randbelow=random.Random(1).randrange)
    )


@pytest.fixture
def brief(tmp_path):
    """Gives a file of rules under which a game's rounds last 40 s at most, if they have a time limit."""

    def brief(game):
        limit = "round_seconds: 40" if "round_seconds" in game.rules_schema.model_fields else ""
        (path := tmp_path / "brief.yaml").write_text(f"kind: rules\n{limit}")
        return str(path)

    return brief


@pytest.fixture
def bare_robot():
    """At a window with nothing in it: the launcher's live cards take a while to start."""
    from games.ui.dialogs import report_error
    from games.ui.window import Window
    from tests.games.app.robot import Robot

    robot = Robot(Window(report_error))
    yield robot
    robot.window.close()
