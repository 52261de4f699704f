import csv
import json
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request

SHORT = "kind: rules\ngame: tanks\nround_seconds: 6\nhealth: 25\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text(SHORT)


def match(words):
    return run(["match", "tanks", *words.split(), "--rules", "short.yaml", "--seed", "3"])


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_table_adds_up_to_the_summary(capsys):
    assert match("fsm+idle bt --rounds 6 --table rounds.csv --json") == 0
    summary, rows = json.loads(capsys.readouterr().out), rows_of("rounds.csv")
    assert [(row["round"], row["brain"], row["seat"]) for row in rows[:4]] == [
        ("1", "fsm+idle", "1"),
        ("1", "bt", "3"),
        ("2", "fsm+idle", "2"),
        ("2", "bt", "1"),
    ]
    for side, brain in enumerate(summary["brains"]):
        own = rows[side::2]
        assert (len(own), sum(int(row["won"]) for row in own)) == (6, brain["wins"])
        assert set(brain["stats"]) < set(own[0])
        assert sum(float(row["shots"]) for row in own) / 6 == pytest.approx(brain["stats"]["shots"], abs=1e-3)
    assert sum(int(row["draw"]) for row in rows) == 2 * summary["draws"]


@pytest.mark.parametrize("brain", ["neural", "python"])
def test_the_recorded_round_is_the_one_that_the_match_counted(brain):
    assert match(f"{brain} bt --rounds 5 --round 4 --record four.replay") == 0
    game, replay = load_game("tanks"), Replay(Path("four.replay"))
    results = list(play_rounds(game, build_setup(game, Request((brain, "bt"), None, 3, "short.yaml")), 5))
    assert replay[-1].round == 3
    assert replay.checksums[len(replay) - 1] == results[3].checksum != results[0].checksum
    assert replay[len(replay) // 2].thoughts[0] != {}
    assert run(["replay", "verify", "four.replay"]) == 0


def test_a_round_is_enough_without_the_number_of_rounds():
    assert match("fsm bt --round 3 --record three.replay") == 0
    assert Replay(Path("three.replay"))[0].round == 2


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--rounds 3 --round 4", "no round 4 in a match of 3 rounds"),
        ("--table short.yaml --force", "would overwrite the input"),
        ("--table old.csv", "use --force"),
        ("--table same --record ./same", "a file each"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(words, complaint, capsys):
    Path("old.csv").write_text("old")
    assert match(f"fsm bt {words}") == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert (Path("old.csv").read_text(), Path("short.yaml").read_text()) == ("old", SHORT)


def test_a_replays_table_says_where_a_tree_is_and_why():
    branch = "{reactive_sequence: [{if: time_left > 4}, spin]}"
    Path("tree.yaml").write_text(f"kind: bt\ngame: tanks\ntree: {{reactive_fallback: [{branch}, stop]}}\n")
    assert match("tree.yaml idle --record duel.replay") == 0
    assert run(["replay", "export", "duel.replay", "duel.csv"]) == 0
    seen = dict.fromkeys((row["state"], row["why"]) for row in rows_of("duel.csv")[2::2])
    assert list(seen) == [
        ("reactive_fallback > reactive_sequence > spin", "It used spin because time_left > 4"),
        ("reactive_fallback > stop", "It fell back on stop after “if time_left > 4” failed"),
    ]
