"""Small checks and partial credit, on an exercise made from the template."""

import re
from pathlib import Path

import pytest


def change(name, old, new):
    path = Path("turning", name)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_each_question_earns_its_own_points(exercise, turning):
    (row,) = exercise("turning", turning("return wanted - angle"), "--seed", 1, "--json", status=1)["answers"]
    assert [(each["points"], each["max_points"]) for each in row["questions"][:2]] == [(1, 1), (0, 2)]
    assert (row["points"], row["max_points"]) == (1 + row["questions"][2]["points"], 5)
    assert row["advice"] == "It goes the long way round."


def test_only_the_first_mistake_is_explained_and_a_trial_says_how_many_wins_it_needs(exercise, turning):
    told = exercise("turning", turning("return 0"), "--seed", 1, status=1)
    assert "0 of 5 points" in told
    assert told.count("Likely mistake") == 1
    assert "(--question 2 says why)" in told
    assert "needs at least 10 of 10" in told  # Wilson's interval begins at 0.596 for 9 wins, and 0.722 for 10


def test_the_template_can_be_solved(exercise, turning):
    assert "mine.py passes: 5 of 5 points" in exercise("turning", turning(), "--seed", 1)
    assert "mindfield exercise turning THIS_FILE" in Path("turning/starter.py").read_text()


def test_a_failure_shows_the_input_both_answers_and_what_was_printed(exercise, turning):
    told = exercise("turning", turning("print('hm'); return angle - wanted"), "--question", 1, status=1)
    angle, wanted, yours, right = map(int, re.findall(r"-?\d+", told.partition("Input:")[2])[:4])
    assert (yours, right) == (angle - wanted, wanted - angle)
    assert re.search(r"Likely mistake:\s+It turns the wrong way.*It printed:\s+hm", told, re.DOTALL)
    assert "Question 2" not in told


def test_a_check_that_is_not_required_only_costs_points(exercise, turning):
    change("exercise.yaml", "cases: 20", "cases: 20, required: false")
    nearly = turning("return (wanted - angle + 180) % 360 - 180 + (abs(wanted - angle) > 200) / 100")
    assert "passes: 3 of 5" in exercise("turning", nearly, "--seed", 1)
    assert "does not pass question 2" in exercise("turning", nearly, "--question", 2, status=1)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("return 1 / 0", 'File "mine.py", line 14, in turn_towards'),
        ("return None", "does not have the form that was asked for"),
        ("return math.floor", "<a builtin_function_or_method>"),
        ("while True: pass", "still running after 0.2 s"),
        ("return {[angle]}", "Use a tuple or a frozenset"),
        ("import os; os._exit(3)", "its process ended"),
        ("pass\ndel turn_towards", "the file needs a function called `turn_towards`"),
    ],
)
def test_an_answer_that_breaks_loses_the_question_and_is_told_how(exercise, turning, monkeypatch, line, told):
    monkeypatch.setenv("MINDFIELD_THINK_SECONDS", "1")
    assert told in exercise("turning", turning(line), "--question", 1, status=1)


def test_numpys_numbers_are_as_good_as_pythons(exercise, turning):
    assert "passes" in exercise(
        "turning", turning("import numpy; return numpy.float32(wanted - angle)"), "--question", 1
    )


def test_a_check_can_watch_the_answer_at_work(exercise, turning):
    Path("turning/checks.py").write_text(
        "from mindfield.checks import Mistake\n"
        "def small_turn(answer, rng):\n"
        "    def probe(code):\n"
        "        seen = []\n"
        "        code.turn_towards(seen.append, 7)\n"
        "        return seen\n"
        "    raise Mistake('Seen.', yours=answer.run(probe))\n"
    )
    assert "[7, 8]" in exercise(
        "turning", turning("angle(wanted); angle(wanted + 1)"), "--question", 1, status=1
    )


def test_a_submission_cannot_read_the_checks(exercise, turning):
    turning(f"return open({str(Path('turning/checks.py').absolute())!r}).read()", "class/a/mine.py")
    assert "may use only its own files" in exercise("turning", "class", "--question", 1, status=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("exercise.yaml", "function: small_turn", "function: smal_turn", "did you mean 'small_turn'"),
        ("exercise.yaml", "answer: python", "answer: pyton", "did you mean 'python'"),
        ("exercise.yaml", "cases: 20", "case: 20", "exercise.yaml:9: unknown key 'case'"),
        ("exercise.yaml", "game: tanks\n", "", "a `game:` line"),
        ("exercise.yaml", "figure: win_rate", "figure: acuracy", "did you mean 'accuracy'"),
        ("exercise.yaml", "figure: win_rate", "figure: level", "needs a `yardstick`"),
        ("checks.py", "rng.randint(-90", "rng.randit(-90", "checks.py:9: AttributeError"),
        ("checks.py", "import math", "import maths", "checks.py:3: ModuleNotFoundError"),
        ("checks.py", "def small_turn(", "def small_turn((", "not valid Python"),
    ],
)
def test_a_teachers_slip_is_named_and_not_blamed_on_the_student(exercise, turning, file, old, new, complaint):
    change(file, old, new)
    assert complaint in exercise("turning", turning(), status=2)
