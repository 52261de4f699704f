"""Marking a whole class: what is read, and what one answer can do to the others."""

from pathlib import Path

import pytest

from games.app.cli import run
from games.lab.exercises import marking
from games.lab.exercises.answers import gather
from games.lab.exercises.definition import load_exercise
from games.tanks.game import Tanks
from tests.games.lab.tournament.download import CODE, MACHINE, TREE, write


def test_an_answer_whose_process_was_killed_gets_a_row_that_says_so(tmp_path, monkeypatch):
    def kill_the_first(work, answers, jobs):
        yield from [None, *(marking.Verdict(exercise, answer) for answer in answers[1:])]

    monkeypatch.setattr(marking, "run_isolated", kill_the_first)
    write(tmp_path / "class", {"a/t.yaml": TREE, "b/t.pdf": "%PDF-", "c/t.yaml": TREE})
    game, exercise = Tanks(), load_exercise("tree")
    verdicts = marking.mark_all(game, exercise, gather(game, exercise, [str(tmp_path / "class")]), 1, 1)
    assert [(each.answer.student, each.problem) for each in verdicts] == [
        ("a", marking.KILLED),
        ("b", "t.pdf: this is a PDF; save it as plain text"),
        ("c", None),
    ]


@pytest.mark.parametrize(("name", "file"), [("tree", "t.yaml"), ("reward", "r.yaml")])
def test_only_the_answer_to_this_exercise_is_marked_and_it_is_read_at_the_start(name, file, tmp_path):
    work = {
        "t.yaml": TREE,
        "m.yaml": MACHINE,
        "p.py": CODE,
        "r.yaml": load_exercise("reward").starter.read_text(),
    }
    write(tmp_path / "class/a", work)
    write(tmp_path / "class/b", {"m.yaml": MACHINE})
    first, second = gather(Tanks(), load_exercise(name), [str(tmp_path / "class")])
    sent = (tmp_path / "class/a" / file).read_bytes()
    (tmp_path / "class/a" / file).write_text("edited")
    assert (first.label, getattr(first.work, "source", first.work)) == (f"a/{file}", sent)
    assert (second.student, second.problem.partition(":")[0]) == ("b", "m.yaml")


@pytest.mark.parametrize("out", ["class/a/t.yaml", "class/a/data.csv"])
def test_the_marks_never_overwrite_a_students_file(out, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(Path("class"), {"a/t.yaml": TREE, "a/data.csv": TREE, "b/t.yaml": TREE})
    assert run(["exercise", "tree", "class", "--out", out, "--force"]) == 2
    assert "would overwrite the input" in capsys.readouterr().err
    assert Path(out).read_text() == TREE
