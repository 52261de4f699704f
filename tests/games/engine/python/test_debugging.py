"""Breakpoints and debuggers."""

import bdb
import io
import os
import sys
import time
from pathlib import Path

import pytest

from games.engine.python import debugging
from games.engine.python.limits import SECONDS_VARIABLE
from games.engine.session.results import play_rounds
from tests.games.engine.python.matches import TANKS, brief, problems, setup_of, submitted

BRAIN = """
import random
import my_rules

calls = 0

def decide(senses, memory):
    global calls
    calls += 1
    if calls == 3:
        my_rules.stop()
    return random.choice(open("skills.txt").read().split())
"""


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def brain(write):
    write("spin forward reverse", "skills.txt")
    write("def stop():\n    breakpoint()", "my_rules.py")
    return write(BRAIN)


@pytest.fixture
def stops(monkeypatch):
    """Makes this process seem to be at a terminal, and notes the `calls` of each brain that stops here."""
    found = []
    monkeypatch.setattr(sys, "stdin", Terminal())
    monkeypatch.delenv("PYTHONBREAKPOINT", raising=False)
    monkeypatch.setattr(sys, "breakpointhook", lambda: found.append(sys._getframe(2).f_globals["calls"]))
    return found


def play(path, rounds=2):
    return list(play_rounds(TANKS, brief(setup_of("tanks", path, "idle")), rounds))


def test_at_a_terminal_it_stops_and_the_match_is_the_same_as_without(brain, stops, monkeypatch, capsys):
    before = Path.cwd(), list(sys.path), list(sys.meta_path)
    with debugging.on_start(lambda: stops.append("announced")):
        debugged = play(brain)
    assert stops == ["announced", 3, 3]
    assert (Path.cwd(), sys.path, sys.meta_path) == before and not {"mine", "my_rules"} & sys.modules.keys()

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert play(brain) == debugged and not problems(debugged) and len(stops) == 3
    assert capsys.readouterr().err.count("breakpoint() was skipped") == 1


def test_a_worker_whose_input_is_the_null_device_is_not_at_a_terminal(stops, monkeypatch):
    assert debugging.prepare("breakpoint()", ())
    with Path(os.devnull).open() as nothing:
        monkeypatch.setattr(sys, "stdin", nothing)
        assert not debugging.prepare("breakpoint()", ())


def test_a_stop_has_no_time_limit(brain, stops, monkeypatch):
    monkeypatch.setenv(SECONDS_VARIABLE, "0.1")  # and so 1.2 s by the clock
    monkeypatch.setattr(sys, "breakpointhook", lambda: stops.append(time.sleep(1.5)))
    assert not problems(play(brain, 1)) and len(stops) == 1


def test_quitting_the_debugger_ends_the_match(brain, stops, monkeypatch):
    def leave():
        raise bdb.BdbQuit

    monkeypatch.setattr(sys, "breakpointhook", leave)
    with pytest.raises(KeyboardInterrupt):
        play(brain)


def test_an_error_is_still_a_fault(write, stops):
    path = write("def decide(senses, memory):\n    calls = 1 / 0\n    breakpoint()")
    assert problems(play(path, 1)) == [f"{path}:2: ZeroDivisionError: division by zero"]


def test_a_debuggers_own_breakpoint_is_reached(write):
    path, seen = write("def decide(senses, memory):\n    health = senses.health\n    return 'spin'"), []

    class Debugger(bdb.Bdb):
        def user_line(self, frame):
            if frame.f_code.co_filename == path:
                seen.append(frame.f_locals["health"])
                self.clear_all_breaks()
            self.set_continue()

    (debugger := Debugger()).set_break(path, 3)
    tracer = sys.gettrace()
    debugger.runcall(play, path, 1)
    sys.settrace(tracer)
    assert seen == [100]


def test_a_submission_never_runs_in_this_process(write, stops, monkeypatch):
    monkeypatch.setattr(debugging, "debugger_is_attached", lambda: True)
    path = write(f"""
        import os

        def decide(senses, memory):
            breakpoint()
            assert os.getpid() != {os.getpid()}
    """)
    assert not problems(submitted(path)) and not stops
