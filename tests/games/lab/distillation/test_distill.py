import json
from pathlib import Path

import pytest
import yaml

from games.app.cli import run

TEACHER = """def decide(senses, memory):
    return ["chase", "aim"] + ["fire"] * bool(senses.visible and senses.distance < 25)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text("kind: rules\nround_seconds: 8\n")


def command(capsys, words, status=0):
    assert run([*words.split(), "--rules", "short.yaml", "--json"]) == status
    out, err = capsys.readouterr()
    return json.loads(out) if out else err


def test_a_programs_rule_comes_back_as_a_tree_that_plays(capsys):
    Path("teacher.py").write_text(TEACHER)
    words = "distill tanks teacher.py --leaves 5 --against idle --rounds 100 --seed 1 --jobs 1"
    found = command(capsys, f"{words} --out tree.yaml")
    assert found["leaves"] <= 5 and found["agreement"] > 0.97
    subtrees = yaml.safe_load(Path("tree.yaml").read_text())["subtrees"]
    assert (subtrees["drive"], subtrees["turret"]) == ("chase", "aim")
    assert subtrees["gun"]["reactive_sequence"][1] == "fire"
    assert command(capsys, "match tanks tree.yaml idle --rounds 10")["brains"][0]["stats"]["shots"] > 0


def test_an_allys_tree_keeps_its_feelings(capsys):
    command(capsys, "distill squad emotional --leaves 12 --rounds 20 --seed 1 --jobs 1 --out tree.yaml")
    assert "contento_share" in command(capsys, "match squad loyal tree.yaml")["brains"][1]["stats"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tanks bt --leaves 2 --out t.yaml", "--leaves must be from 3"),
        ("tanks bt --out t.py", "ends in .yaml"),
        ("tanks steering --out t.yaml", "a tree can only choose skills"),
        ("tanks bt --out short.yaml --force", "short.yaml"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(capsys, words, cause):
    assert cause in command(capsys, f"distill {words}", status=2)
    assert [path.name for path in Path().glob("*.*")] == ["short.yaml"]
