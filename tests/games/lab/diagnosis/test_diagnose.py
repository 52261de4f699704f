"""The `diagnose` command, on brains whose faults are known."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.replay import Replay
from games.engine.replay.bookmarks import read_bookmark
from games.engine.session.verify import first_difference
from games.lab.diagnosis import diagnose
from games.lab.experiment import Options

TANKS = load_game("tanks")

# It fires only from so near that it never does.
SHY = """kind: bt
name: <b>shy
tree:
  reactive_sequence:
    - lead
    - force_success: {sequence: [{if: lead_distance < 0.5}, fire]}
    - chase
"""
SHY_PYTHON = """# It never comes so near.
PARAMETERS = {"reach": {"value": 0.5, "from": 0, "to": 30}}

def decide(senses, memory):
    return ["lead", "chase"] + ["fire"] * bool(senses.lead_clear and senses.lead_distance < PARAMETERS["reach"])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("shy.yaml").write_text(SHY, newline="")
    Path("short.yaml").write_text("kind: rules\nround_seconds: 5\nhealth: 20\n")


def options(brain="shy.yaml", **more):
    return Options(TANKS, brain, ("idle",), 1, "open", "short.yaml", **more)


def command(capsys, words, status=0):
    assert run(f"diagnose tanks {words} --map open --rules short.yaml --seed 1 --jobs 1".split()) == status
    return capsys.readouterr()


def test_it_names_the_faulty_line_and_its_replay_opens_where_the_change_would_fire(capsys):
    found = json.loads(command(capsys, "shy.yaml --against idle --rounds 1200 --out out --json").out)
    first, *others = found["findings"]
    assert found["win_rate"] == 0 and found["rounds"] <= 1200
    assert first["line"] == 6 and first["text"].startswith("Line 6: ")
    assert 0.5 < first["gain_ci95"][0] <= first["gain"] <= first["gain_ci95"][1]
    [unused] = [each for each in others if "“fire” never ran" in each["text"]]
    assert (unused["line"], unused["gain"], unused["gain_ci95"]) == (6, None, None)

    replay = Replay(Path(first["replay"]))
    bookmark = read_bookmark(replay)
    assert replay.complete and not first_difference(TANKS, replay)
    assert replay.setup.brain_of(bookmark.agent).source.decode() == SHY and replay.winner != bookmark.agent
    assert (bookmark.text, bookmark.part) == (first["text"], ("force_success", 0))
    assert bookmark.agent in replay.moment(bookmark.frame - 1).deciding

    page = Path(found["report"]).read_text(encoding="utf-8")
    assert "&lt;b&gt;shy" in page and "<b>shy" not in page and "finding-1.replay" in page


def test_a_python_brains_parameter_is_found():
    Path("shy.py").write_text(SHY_PYTHON)
    first = diagnose(options("shy.py", rounds=400)).findings[0]
    assert first.line == 2 and "“reach: 0.5” is too low" in first.text and first.gain > 0.5


def test_a_python_brains_fault_is_reported_with_its_line():
    Path("broken.py").write_text("def decide(senses, memory):\n    return 1 / 0\n")
    found = diagnose(options("broken.py", rounds=4))
    assert found.findings[0].line == 2 and "100% of its rounds" in found.findings[0].text
    assert "ZeroDivisionError" in found.findings[0].text and "only watched" in found.verdict


def test_the_same_rounds_give_the_same_diagnosis_with_any_number_of_jobs():
    one, two = (diagnose(options(rounds=400, jobs=jobs)) for jobs in (1, 2))
    assert one.findings[0].gain and one.tried
    # A replay holds the time at which it was recorded.
    assert replace(one, seconds=0, replays={}) == replace(
        pickle.loads(pickle.dumps(two)), seconds=0, replays={}
    )


def test_it_says_so_when_nothing_helps(capsys):
    Path("short.yaml").write_text("kind: rules\nround_seconds: 1\n")  # too short for anyone to win
    printed = command(capsys, "orbiter --against idle --rounds 500").out
    assert "clearly helped" in printed and "costs you" not in printed


def test_a_stop_ends_it_with_what_it_has_seen():
    told = []
    found = diagnose(options(seconds=60), lambda doing, *_: told.append(doing), lambda: "Trying" in told[-1])
    assert found.stopped and not found.tried and "stopped" in found.verdict
    assert any("never ran" in each.text for each in found.findings)
    assert found.report().write(Path("out")).exists()


def test_it_overwrites_only_when_forced_and_never_an_input(capsys):
    Path("out").mkdir()
    Path("out/finding-99.replay").write_text("old")
    assert "--force" in command(capsys, "shy.yaml --rounds 4 --out out", status=2).err
    command(capsys, "shy.yaml --rounds 4 --out out --force")
    assert not Path("out/finding-99.replay").exists()
    Path("out/stats.csv").write_text(SHY)
    command(capsys, "out/stats.csv --rounds 4 --out out --force", status=2)
    assert Path("out/stats.csv").read_text() == SHY
