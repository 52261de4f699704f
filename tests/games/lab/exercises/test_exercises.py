import csv
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from games.engine.files.folders import DATA
from games.lab.exercises import marking
from games.lab.exercises.definition import Mark, all_exercises, load_exercise
from games.lab.exercises.trials import Finding
from games.lab.intervals import Estimate
from tests.games.lab.exercises import course
from tests.games.lab.exercises.course import answer_to


def altered(name, old, new):
    return course.altered(name, {old: new})


def test_the_shipped_tree_does_not_pass(exercise):
    assert "stop driving into the pack" in " ".join(
        exercise("tree", "bt", "--seed", 1, "--question", 5, status=1).split()
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("machine", "[circle]", "[dodge]", "altered.yaml:16: this exercise does not allow the skill 'dodge'"),
        ("machine", "time_in_state > 0.7", "incoming < 1", ":18: this exercise does not allow the sense"),
        ("path", "import heapq", "from ai.navigation import a_star", ":3: this exercise does not allow 'ai."),
        ("path", "import heapq", "import scipy.sparse.csgraph", "does not allow 'scipy.sparse.csgraph'"),
        ("path", "import heapq", "heapq = __import__('heapq')", "does not allow '__import__'"),
        ("path", "def control(", "def decide(", "write `def control(view, memory)`"),
        (
            "search",
            "    beam = [(",
            "    import games.hexwar\n    beam = [(",
            "does not allow 'games.hexwar'",
        ),
        ("reward", "rewards:", "damage: 99\nrewards:", ":3: this exercise lets you change `rewards` only"),
    ],
)
def test_a_way_round_the_technique_is_refused(exercise, name, old, new, complaint):
    assert complaint in exercise(name, altered(name, old, new), status=2)


@pytest.mark.parametrize(("name", "brain"), [("machine", "bt"), ("tree", "neural"), ("search", "hard")])
def test_another_kind_of_brain_is_refused(exercise, name, brain):
    assert "this exercise takes" in exercise(name, brain, status=2)


def test_an_answer_that_raises_is_shown_its_line_and_plays_no_more(exercise):
    broken = altered("path", "    return path[::-1]", "    return paht")
    (row,) = exercise("path", broken, "--json", status=1)["answers"]
    line = broken.read_text().splitlines().index("    return paht") + 1
    assert f"altered.py:{line}: NameError" in row["problem"]
    assert {mark["trial"] for mark in row["marks"]} == {"Walls"}


@pytest.mark.parametrize(
    ("must_be", "estimate", "met", "too_close"),
    [
        ("at least", (12, 10, 14), True, False),
        ("at least", (11, 9, 13), False, True),
        ("at least", (9, 7, 11), False, False),
        ("at most", (8, 6, 10), True, False),
        ("at most", (9, 7, 11), False, True),
        ("at most", (None, None, None), False, False),
    ],
)
def test_a_mark_is_met_only_by_the_whole_interval(must_be, estimate, met, too_close):
    mark = Mark(figure="shots", label="shots", must_be=must_be, bound=10, advice="")
    finding = Finding(load_exercise("tree").terms.trials[0], mark, Estimate(*estimate))
    assert (finding.met, finding.too_close) == (met, too_close)


@pytest.mark.parametrize(
    ("luck", "status"), [([True, False, True], 0), ([False, True, False], 1), ([False, False], 1)]
)
def test_rewards_pass_if_two_of_three_networks_do(exercise, monkeypatch, luck, status):
    seeds = []

    def train(game, exercise, rewards, seed, folder):
        seeds.append(seed)
        shutil.copy(DATA / "tanks/brains/clone.safetensors", folder / "brain.safetensors")

    def mark(game, verdict, brain, seed):
        (trial,), figure = verdict.exercise.trials, float(luck[len(seeds) - 1])
        return replace(
            verdict, findings=[Finding(trial, each, Estimate(*[figure] * 3)) for each in trial.marks]
        )

    monkeypatch.setattr(marking, "_train", train)
    monkeypatch.setattr(marking, "_mark_brain", mark)
    assert exercise("reward", answer_to("reward"), "--json", status=status)["answers"][0]["networks"] == luck
    assert len(set(seeds)) == len(luck)


def test_a_whole_class_is_marked_and_nobody_goes_missing(exercise):
    good = answer_to("machine").read_bytes()
    files = {
        "alpha/mine.yaml": good,
        "alpha/essay.pdf": b"%PDF-1.7\n\0",
        "beta/mine.yaml": load_exercise("machine").starter.read_bytes(),
        "cyd/mine.yaml": good.replace(b"chase", b"chaes"),
        "gamma/essay.pdf": b"%PDF-1.7\n\0",
    }
    for name, contents in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_bytes(contents)
    archive = shutil.make_archive("download", "zip", "class")
    assert "1 of 4 passed" in exercise("machine", archive, "--seed", 5, "--out", "marks.csv", status=1)
    rows = list(csv.DictReader(Path("marks.csv").read_text().splitlines()))
    assert [(row["student"], row["passed"], row["marks_met"]) for row in rows] == [
        ("alpha", "yes", "2"),
        ("beta", "no", "0"),
        ("cyd", "no", "0"),
        ("gamma", "no", "0"),
    ]
    assert "did you mean 'chase'" in rows[2]["problem"]
    alone = exercise("machine", "class/beta/mine.yaml", "--seed", 5, "--json", status=1)["answers"][0]
    assert float(rows[1]["The gunner: damage taken"]) == pytest.approx(alone["marks"][1]["value"], abs=0.01)
    assert "--force" in exercise("machine", "class", "--out", "marks.csv", status=2)


def test_what_an_answer_prints_is_shown_only_when_it_is_marked_alone(exercise):
    talker = altered("path", "    return path[::-1]", "    print('lost again')\n    return None")
    assert "lost again" in exercise("path", talker, "--question", 5, status=1)
    assert "lost again" not in exercise(
        "path", talker, shutil.copy(talker, "twin.py"), "--question", 5, status=1
    )


def test_the_list_and_the_lessons(exercise):
    assert {row["name"] for row in exercise("--json")["exercises"]} == {
        each.stem for each in course.ANSWERS.glob("*.*")
    }
    for each in all_exercises():
        assert "Hints" in exercise(each.name.upper())
    marks = exercise("machine", "--json")["marks"]
    assert marks[1] == {"trial": "The gunner", "figure": "damage_taken", "at_most": 120}


def test_watching_opens_the_trial_that_was_asked_for(exercise, monkeypatch):
    opened = []
    monkeypatch.setattr("games.app.screens.open_match", lambda game, request: opened.append(request))
    exercise("path", answer_to("path"), "--watch", 2, "--seed", 3)
    (request,) = opened
    assert request.brains == (str(answer_to("path")), "builtin:idle")
    assert (Path(request.map).stem, Path(request.rules).parent.name, request.seed) == ("crates", "path", 3)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("machin", "did you mean 'machine'"),
        ("path --new mine.yaml", "ends in .py"),
        ("machine --new taken.yaml", "--force"),
        ("machine missing.yaml", "missing.yaml"),
        ("machine empty", "no answers"),
        ("machine --watch 1", "needs an exercise and an answer"),
        ("tree bt --watch 4", "last trial"),
        ("--new mine.yaml", "takes an exercise"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(exercise, words, complaint):
    Path("taken.yaml").write_text("my work")
    Path("empty").mkdir()
    assert complaint in exercise(*words.split(), status=2)
    assert Path("taken.yaml").read_text() == "my work"
