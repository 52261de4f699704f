"""Every shipped exercise, on one seed. `benchmarks.exercises` tries them on many."""

from dataclasses import replace

import pytest

from games.app.catalogue import load_game
from games.lab.exercises import marking
from games.lab.exercises.answers import gather
from games.lab.exercises.definition import exercise_folders, load_exercise
from tests.games.lab.exercises.course import altered, answer_to, mistakes_in, other_answer_to

NAMES = sorted(exercise_folders())
MISTAKES = [
    pytest.param(name, each, id=f"{name}: {each.title}") for name in NAMES for each in mistakes_in(name)
]


@pytest.fixture(autouse=True)
def one_network_decides(monkeypatch):
    monkeypatch.setattr(marking, "MAJORITY", 1)


@pytest.mark.parametrize("name", NAMES)
def test_the_model_answer_gets_full_marks(exercise, name):
    (row,) = exercise(name, answer_to(name), "--seed", 1, "--json")["answers"]
    assert row["points"] == row["max_points"] == load_exercise(name).points


@pytest.mark.parametrize("name", NAMES)
def test_the_starter_runs_but_gets_under_a_third(exercise, name):
    file = f"mine{answer_to(name).suffix}"
    exercise(name, "--new", file)
    (row,) = exercise(name, file, "--seed", 1, "--json", status=1)["answers"]
    assert row["problem"] is None
    assert row["points"] < row["max_points"] / 3
    assert row["advice"]


@pytest.mark.parametrize("name", NAMES)
def test_a_right_answer_that_is_written_differently_passes_the_checks(name):
    exercise = load_exercise(name)
    game = load_game(exercise.game)
    checks_only = replace(exercise, terms=exercise.terms.model_copy(update={"trials": ()}))
    (verdict,) = marking.mark_all(
        game, checks_only, gather(game, exercise, [str(other_answer_to(name))]), 1, 1
    )
    assert verdict.problem is None
    assert list(verdict.checked.values()) == [None] * len(exercise.terms.checks)


@pytest.mark.parametrize(("name", "mistake"), MISTAKES)
def test_a_typical_mistake_loses_points_and_is_named(exercise, name, mistake):
    told = exercise(
        name, altered(name, mistake.changes), "--seed", 1, "--question", mistake.question, status=1
    )
    assert mistake.told in " ".join(told.split())
