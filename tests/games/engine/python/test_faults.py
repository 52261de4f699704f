"""Every way in which a brain can go wrong costs it the round, and nothing else."""

import json
import sys

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.errors import InputError
from games.engine.python.limits import SECONDS_VARIABLE
from games.engine.python.splitting import STRIKES
from games.engine.replay import Replay
from games.engine.session.verify import first_difference
from tests.games.engine.python.matches import opening, play

BRAIN = """\
import ctypes, os, re, signal, sys, time
def decide(senses, memory):
    return think(senses)
def think(senses):
    {}
"""
STUBBORN = "while True:\n        try: 9**9**9**9\n        except BaseException: pass"

# What the brain does, the line that is blamed, and what is said.
FAULTS = {
    "raises": ("1 / 0", 5, "ZeroDivisionError: division by zero"),
    "recurses": ("think(senses)", 5, "RecursionError"),
    "interrupts": ("raise KeyboardInterrupt", 5, "KeyboardInterrupt"),
    "exits": ("sys.exit(3)", 5, "it tried to end the program (SystemExit: 3)"),
    "exits suddenly": ("os._exit(7)", 5, "its process ended, with status 7"),
    "is killed": ("os.kill(os.getpid(), signal.SIGTERM); time.sleep(9)", 2, "its process ended"),
    "crashes": ("ctypes.memset(0, 0, 1)", 5, "access violation" if sys.platform == "win32" else "it crashed"),
    "floods": ("while True: print('x' * 99)", 5, "it printed more than 200,000 bytes"),
    "asks": ("input('?')", 5, "a brain cannot read standard input"),
    "reads": ("sys.stdin.read()", 5, "a brain cannot read standard input"),
    "misspells a sense": ("senses.distanse", 5, "unknown sense 'distanse'; did you mean 'distance'?"),
    "misspells a skill": ("return ['aim', 'chace']", 5, "unknown skill 'chace'; did you mean 'chase'?"),
    "returns a number": ("return 42", 2, "decide returned 42; it must return a list of skills"),
    "returns lists": ("return [['aim']]", 2, "decide returned [['aim']]"),
}
HANGS = {
    "loops": ("while True: pass", 5),
    "catches everything": (STUBBORN, 6),
    "holds the interpreter": ("re.match('(a+)+b', 'a' * 99)", 5),
    "writes past print": ("while True: os.write(1, b'x' * 999)", 5),
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setenv(SECONDS_VARIABLE, "0.5")


def fault_in(path, game="tanks", rival="idle"):
    [result] = play(game, path, rival)
    assert (result.outcome.winner, result.faults) == (1, [True, False])
    [fault] = result.forfeits
    assert "engine" not in fault.traceback.replace(path, "")
    return fault


@pytest.mark.parametrize(("deed", "line", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_loses_the_round_and_names_its_line(write, deed, line, words):
    path = write(BRAIN.format(deed), "año/mi señor.py")
    fault = fault_in(path)
    assert fault.place == f"{path}:{line}"
    assert words in fault.problem


@pytest.mark.parametrize(("deed", "line"), HANGS.values(), ids=HANGS)
def test_a_hang_loses_the_round_and_shows_where_it_was_stuck(write, impatient, deed, line):
    path = write(BRAIN.format(deed))
    fault = fault_in(path)
    assert fault.problem == "it was still running after 0.5 s of processor time"
    assert f'"{path}", line 3, in decide\n    return think(senses)\n  File "{path}", line {line}' in str(
        fault
    )


@pytest.mark.parametrize("deed", ["import no_such_module", "while True: pass", "import os; os._exit(0)"])
def test_a_fault_at_import_loses_every_round(write, impatient, deed):
    path = write(f"def decide(senses, memory): pass\n{deed}")
    results = play("tanks", path, "idle", rounds=5)
    assert [(result.outcome.winner, result.forfeits[0].place) for result in results] == [(1, f"{path}:2")] * 5


def test_what_it_printed_just_before_a_hang_is_not_lost(write, impatient, capfd):
    fault_in(write(BRAIN.format("print('x' * 999); print('got here'); 9**9**9**9")))
    assert capfd.readouterr().err.endswith("[mine, round 1] got here\n")


def test_a_flood_counts_even_if_the_brain_catches_it(write):
    fault = fault_in(write(BRAIN.format("try: print('x' * 10**6)\n    except BaseException: pass")))
    assert "it printed more than" in fault.problem


def test_the_traceback_goes_through_its_own_modules_and_causes(write):
    module = write("def aim(table):\n    return table['near']", "gunnery.py")
    path = write("""
        import gunnery
        def decide(senses, memory):
            try:
                gunnery.aim({})
            except KeyError as error:
                raise ValueError("no table") from error
    """)
    text = str(fault_in(path))
    assert (
        text.index(f'"{module}", line 2')
        < text.index("KeyError: 'near'")
        < text.index("ValueError: no table")
    )


# It needs its memory to play, and draws lots for whether to fail later on.
UNRELIABLE = """
    import os, random
    def decide(senses, memory):
        memory["calls"] = memory.get("calls", 0) + 1
        if memory.setdefault("lot", random.random()) < {share} and memory["calls"] == 20:
            {deed}
        return ["chase" if memory["calls"] > 10 else "spin", "aim", "fire"]
"""


@pytest.mark.parametrize("deed", ["1 / 0", "os._exit(1)", "while True: pass"])
def test_the_other_rounds_go_on_exactly_as_they_would_have(write, impatient, deed):
    sound = play("tanks", write(UNRELIABLE.format(share=0, deed=deed)), "classic", rounds=8)
    shaky = play("tanks", write(UNRELIABLE.format(share=0.25, deed=deed)), "classic", rounds=8)
    spared = [number for number, result in enumerate(shaky) if not result.forfeits]
    assert 8 - STRIKES < len(spared) < 8
    assert [shaky[number] for number in spared] == [sound[number] for number in spared]


def test_after_a_few_crashes_it_is_not_asked_again(write, tmp_path):
    calls = tmp_path / "calls"
    path = write(BRAIN.format(f"open({str(calls)!r}, 'ab', 0).write(b'x'); os._exit(1)"))
    results = play("tanks", path, "idle", rounds=20)
    assert [result.outcome.winner for result in results] == [1] * 20
    assert len(calls.read_bytes()) == STRIKES
    assert "not asked again" in results[-1].forfeits[0].problem


def test_exceptions_cost_only_their_own_rounds_however_many(write):
    results = play("tanks", write(UNRELIABLE.format(share=0.5, deed="1 / 0")), "classic", rounds=30)
    assert STRIKES < sum(bool(result.forfeits) for result in results) < 25


@pytest.mark.parametrize(
    ("game", "brains", "winner"),
    [
        ("tanks", "{}+fsm idle", 1),
        ("tanks", "{} {}", None),
        ("hexwar", "random {}", 0),
        ("squad", "loyal {}", 1),
        ("squad", "idle stoic {}", 0),
    ],
)
def test_its_side_loses_and_the_replay_verifies(write, tmp_path, game, brains, winner):
    path = write(BRAIN.format("1 / 0"))
    [result] = play(game, *(name.format(path, path) for name in brains.split()), record=tmp_path / "a.replay")
    replay = Replay(tmp_path / "a.replay")
    assert (result.outcome.winner, result.outcome.timed_out) == (winner, False)
    assert len(replay) < 50
    assert first_difference(load_game(game), replay) is None


def test_its_thoughts_show_the_fault_without_the_folder(write, tmp_path):
    fault = opening("tanks", write(BRAIN.format("1 / 0")), "idle").thoughts[0]["fault"]
    assert 'File "mine.py", line 5, in think' in fault
    assert str(tmp_path) not in fault


def test_match_reports_each_fault_once_and_still_prints_its_json(write, capfd):
    path = write(BRAIN.format("print('hello'); os.write(1, b'raw'); {}[senses.distance]"))
    assert run(["match", "tanks", path, "idle", "--rounds", "6", "--json"]) == 0
    out, err = capfd.readouterr()
    assert [(row["faults"], row["wins"]) for row in json.loads(out)["brains"]] == [(6, 0), (0, 6)]
    assert (err.count("Traceback"), err.count(f"{path}:5: forfeited 6 rounds")) == (1, 1)
    assert "[mine, round 6] hello" in err


@pytest.mark.parametrize("value", ["soon", "0", "nan"])
def test_a_time_limit_must_be_a_number(monkeypatch, value):
    monkeypatch.setenv(SECONDS_VARIABLE, value)
    with pytest.raises(InputError, match=SECONDS_VARIABLE):
        play("tanks", "python", "idle")


@pytest.mark.parametrize(
    "deed", ["import json; json.loads('{')", "import numpy; numpy.linalg.inv([[0]])", "eval('1 / 0')"]
)
def test_an_error_inside_a_library_is_blamed_on_the_line_that_called_it(write, deed):
    path = write(BRAIN.format(deed))
    assert fault_in(path).place == f"{path}:5"


def test_so_is_a_hang_inside_a_library(write, impatient):
    path = write(BRAIN.format("import statistics, itertools; statistics.fmean(itertools.count())"))
    assert fault_in(path).place == f"{path}:5"
