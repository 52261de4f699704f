"""No process is left behind. The fixture `no_process_is_left` checks that after every test here."""

import gc
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import games
from games.engine.brains.seating import brain_controllers
from games.engine.python.limits import SECONDS_VARIABLE
from tests.games.engine.python.matches import TANKS, opening, play, setup_of
from tests.games.engine.python.processes import eventually, left_running, started_by_this_test

WINDOWS = sys.platform == "win32"

SPAWNER = """
    import os, pathlib, re, subprocess, sys, time
    SLEEP = [sys.executable, "-c", "import time; time.sleep(600)"]
    subprocess.Popen(SLEEP)
    subprocess.Popen(SLEEP, start_new_session=True)
    if hasattr(os, "fork") and not os.fork():
        time.sleep(600)
    def decide(senses, memory):
        pathlib.Path(__file__).with_suffix(".called").touch()
        {}
"""


@pytest.mark.parametrize("deed", ["return None", "os._exit(1)"])
def test_the_processes_that_a_brain_starts_end_with_it(write, deed):
    [result] = play("tanks", write(SPAWNER.format(deed)), "classic")
    assert (bool(result.forfeits), left_running()) == ("exit" in deed, [])


def test_a_controller_that_is_forgotten_takes_its_process_along():
    controllers = brain_controllers(TANKS, setup_of("tanks", "python", "idle"), range(1))
    eventually(started_by_this_test)
    del controllers
    gc.collect()
    assert left_running() == []


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("ending", ["Ctrl-C", "kill -9"])
def test_nothing_outlives_a_match_that_is_stopped(write, ending, jobs):
    if WINDOWS and ending == "Ctrl-C":
        pytest.skip("Windows sends Ctrl-C to every process of a console, which would include pytest")
    path = Path(write(SPAWNER.format("re.match('(a+)+b', 'a' * 99)")))
    match = subprocess.Popen(
        [sys.executable, "main.py", "match", "tanks", path, "idle", "--rounds", "2000", "--jobs", jobs],
        cwd=Path(games.__file__).parents[1],
        env=os.environ | {SECONDS_VARIABLE: "600"},
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's `&` makes its programs ignore Ctrl-C.
        preexec_fn=None if WINDOWS else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        eventually(path.with_suffix(".called").exists)
        if ending == "Ctrl-C":
            os.killpg(match.pid, signal.SIGINT)
            assert (match.communicate(timeout=120)[1], match.returncode) == (b"", 130)
    finally:
        match.kill()
        match.communicate(timeout=120)
    eventually(lambda: not started_by_this_test())


@pytest.mark.parametrize(
    ("game", "function", "rival"),
    [("hexwar", "decide", "fsm"), ("tanks", "control", "fsm"), ("squad", "control", "stoic")],
)
def test_the_child_imports_nothing_heavy(write, game, function, rival):
    path = write(f"""
        import sys
        def {function}(given, memory):
            print(sorted({{"pygame", "numba", "numpy", "pydantic"}} & set(sys.modules)))
    """)
    assert opening(game, path, rival).thoughts[0]["printed"] == ["[]"]
