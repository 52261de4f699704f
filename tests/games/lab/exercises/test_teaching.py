"""What a teacher uses: an exercise of their own, the class's report, and Gradescope."""

import csv
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from games.app.cli import run
from games.engine.files import folders
from games.lab.exercises.answers import read_work
from games.lab.exercises.copies import MODEL_FINGERPRINTS, fingerprint
from games.lab.exercises.definition import load_exercise
from games.tanks.game import Tanks
from tests.games.lab.exercises.course import altered, answer_to
from tools.fingerprints import model_fingerprints

ODD_NAME = "=SUM(1,2) & 'co"


def test_an_exercise_in_the_users_folder_is_listed_and_has_a_name(exercise):
    exercise("machine", "--create", folders.home() / "exercises" / "Week1")
    assert "Week1" in [row["name"] for row in exercise("--json")["exercises"]]
    assert exercise("week1", "--json")["marks"] == exercise("machine", "--json")["marks"]


def test_an_exercise_in_the_users_folder_is_not_hidden_by_a_built_in_one(exercise):
    exercise("machine", "--create", folders.home() / "exercises" / "Machine")
    assert "Machine: another exercise has this name" in exercise("machine", status=2)


def test_a_copy_overwrites_nothing_and_a_namesake_is_not_guessed(exercise):
    exercise("machine", "--create", "tree")
    Path("tree/lesson.md").write_text("mine\n")
    assert "--force" in exercise("machine", "--create", "tree", status=2)
    assert "./tree or builtin:tree" in exercise("tree", status=2)
    assert exercise("./tree", "--json")["lesson"] == "mine\n"
    assert exercise("builtin:tree", "--json")["lesson"] != "mine\n"


def test_the_report_shows_the_class_and_keeps_students_text_as_text(exercise, turning):
    turning(name="class/a/mine.py")
    turning("# my own\n    return (wanted - angle + 180) % 360 - 180", "class/b/turn.py")
    turning("return wanted - angle", "class/con_/mine.py")
    turning("raise ValueError('<script>\\x1b[2J')", f"class/{ODD_NAME}/mine.py")
    turning("return 0", "class/e/mine.py")
    told = exercise("turning", "class", "--question", 2, "--report", "out", "--json", status=1)

    assert [(each["same_as"], each["files"]) for each in told["copies"]] == [
        ("each other", ["a/mine.py", "b/turn.py"]),
        ("the starter", ["e/mine.py"]),
    ]
    marks = list(csv.DictReader(Path("out/marks.csv").read_text().splitlines()))
    assert {row["student"]: row["points"] for row in marks} == {
        f"'{ODD_NAME}": "0",
        "a": "2",
        "b": "2",
        "con_": "0",
        "e": "0",
    }
    (question,) = csv.DictReader(Path("out/questions.csv").read_text().splitlines())
    assert (question["failed"], question["share"], question["mean_points"]) == ("3", "0.6", "0.8")
    page = Path(told["report"]).read_text(encoding="utf-8")
    assert "1 × It goes the long way round." in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    letters = {path.stem: path.read_text(encoding="utf-8") for path in Path("out/feedback").iterdir()}
    assert sorted(letters) == ["_SUM_1_2_ _ _co", "a", "b", "con_", "e"]
    assert "long way round" in letters["con_"]
    assert not any("\x1b" in letter or str(told["seed"]) in letter for letter in letters.values())
    assert "--force" in exercise("turning", "class", "--report", "out", status=2)


@pytest.mark.parametrize(
    ("name", "changes", "is_same"),
    [
        ("path", {"frontier": "todo", "came_from": "parents", "import heapq": "import heapq  # mine"}, True),
        ("path", {"def find_path(solid,": 'def find_path(solid: "list",'}, True),
        ("path", {"heapq.heappop": "heapq.heapify"}, False),
        ("path", {"0.25, 2.0": "0.25, 2.5"}, False),
        ("machine", {"dash": "Sprint", "[circle]": "circle  # mine", "< 23": "<23.0"}, True),
        ("machine", {"[circle]": "[chase]"}, False),
        ("machine", {"< 23": "< 22"}, False),
    ],
)
def test_names_and_comments_make_no_difference_to_a_fingerprint(tmp_path, name, changes, is_same):
    files = answer_to(name), altered(name, changes, tmp_path)
    ours, theirs = (
        fingerprint(Tanks(), read_work(Tanks(), load_exercise(name), str(file))) for file in files
    )
    assert (ours == theirs) == is_same


def test_a_copy_of_a_model_answer_is_pointed_out(exercise):
    assert json.loads(MODEL_FINGERPRINTS.read_bytes()) == model_fingerprints(), (
        "run `python -m tools.fingerprints`"
    )
    told = exercise("machine", altered("machine", {"brake": "halt"}), "--question", 1, "--report", "out")
    assert "The same as a model answer, apart from names and comments: altered.yaml" in told


def test_gradescope_gets_the_best_answer_that_was_sent(exercise, turning):
    turning("return 0", "sent/old.py")
    turning(name="sent/new.py")
    exercise("turning", "sent", "--seed", 1, "--gradescope", "results.json", status=1)
    results = json.loads(Path("results.json").read_bytes())
    assert results["tests"][1] == {
        "name": "Across the back",
        "number": "2",
        "score": 2,
        "max_score": 2,
        "output": "",
        "visibility": "visible",
    }
    assert results["leaderboard"] == [
        {"name": "Points", "value": 5},
        {"name": "Target practice: rounds won", "value": 1, "order": "desc"},
    ]


@pytest.mark.parametrize(
    ("file", "told"), [(".DS_Store", "no answers"), ("mine.py", "mine.py:1: not valid Python")]
)
def test_gradescope_tells_a_student_who_sent_no_answer(exercise, turning, file, told):
    Path("sent").mkdir()
    Path("sent", file).write_text("def control(")
    exercise("turning", "sent", "--gradescope", "results.json", status=1)
    tests = json.loads(Path("results.json").read_bytes())["tests"]
    assert [(each["score"], each["max_score"]) for each in tests] == [(0, 1), (0, 2), (0, 2)]
    assert told in " ".join(tests[0]["output"].split())


def test_the_autograder_has_its_scripts_at_the_top_and_no_model_answer(exercise, turning):
    """`benchmarks.checks.autograder` runs the scripts, which install packages."""
    shutil.copytree("turning", "turning/.git")
    exercise("turning", "--autograder", "grader.zip", "--seed", 77)
    with zipfile.ZipFile("grader.zip") as archive:
        names = archive.namelist()
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111 == 0o111
        assert archive.read("run_autograder").startswith(b"#!/usr/bin/env bash\n")
        assert b"--seed 77" in archive.read("run_autograder")
    tops = {"setup.sh", "run_autograder", "pyproject.toml", "ai", "games", "mindfield", "data", "exercise"}
    assert {name.partition("/")[0] for name in names} == tops
    assert sorted(Path(name).name for name in names if name.startswith("exercise/")) == [
        "checks.py",
        "exercise.yaml",
        "lesson.md",
        "starter.py",
    ]


def test_the_manuals_variation_fails_the_public_answer_and_can_be_solved(exercise):
    exercise("path", "--create", "week4")
    manual = (folders.DATA.parent / "docs/teaching.md").read_text(encoding="utf-8")
    checks = Path("week4/checks.py")
    for old, new in re.findall(r"`(\(.*?\))` to `(\(.*?\))`", manual):
        checks.write_text(checks.read_text().replace(old, new))
    assert "Likely mistake" in exercise("week4", answer_to("path"), "--question", 3, "--seed", 1, status=1)
    ours = altered("path", {"min((way - facing) % 4, (facing - way) % 4)": "(0, 2, 2, 1)[way - facing]"})
    assert "passes" in exercise("week4", ours, "--question", 3, "--seed", 1)


def test_check_reads_an_exercise_and_names_a_rival_that_is_missing(turning, capsys):
    assert run(["check", "turning", "turning/exercise.yaml"]) == 0
    assert "turning: ok (exercise for tanks)" in capsys.readouterr().out
    definition = Path("turning/exercise.yaml")
    definition.write_text(definition.read_text().replace("rival: idle", "rival: sitter.yaml"))
    assert run(["check", "turning"]) == 2
    assert "sitter.yaml: no such file" in capsys.readouterr().err
    assert run(["exercise", "turning", turning(), turning(name="other.py")]) == 2  # and no student is blamed


def test_a_partner_who_would_be_an_enemy_is_refused(exercise, turning):
    definition = Path("turning/exercise.yaml")
    definition.write_text(definition.read_text().replace("    map: open", "    partner: bt\n    map: open"))
    assert "tanks has no seat for a `partner`" in exercise("./turning", turning(), "--question", 3, status=2)
