import random

import pytest

from ai.fsm import Machine
from ai.schema import DefinitionError
from tests.ai.bench import VOCABULARY, Bench, assert_batch_equals_singles


def machine(states, **more):
    return Machine({"initial": next(iter(states)), "states": states, **more}, VOCABULARY)


def test_the_first_transition_that_holds_is_taken_and_only_one():
    bench = Bench(
        machine(
            {
                "start": {"transitions": [{"to": "slow", "when": "a"}, {"to": "fast", "when": "true"}]},
                "slow": {"do": "walk", "transitions": [{"to": "fast", "when": "true"}]},
                "fast": {"do": "run"},
            }
        )
    )
    assert bench(a=1) == ["walk"]
    assert bench.thoughts == {"state": "slow", "why": "Left start because a"}
    assert bench() == ["run"]


@pytest.mark.parametrize(
    ("leaving", "crossing", "entering", "staying", "winner"),
    [
        ("walk", None, None, None, "walk"),
        ("walk", "run", None, None, "run"),
        (None, "run", "walk", None, "walk"),
        (None, None, "walk", "run", "run"),
    ],
)
def test_skills_run_in_the_order_exit_transition_enter_do(leaving, crossing, entering, staying, winner):
    states = {
        "old": {"exit": leaving, "transitions": [{"to": "new", "when": "true", "do": crossing}]},
        "new": {"enter": entering, "do": staying},
    }
    assert Bench(machine(states))() == [winner]


def test_enter_runs_once_for_the_initial_state_too():
    bench = Bench(machine({"only": {"enter": "shout", "do": "walk"}}))
    assert [bench(), bench()] == [["walk", "shout"], ["walk"]]


def test_time_in_state_counts_from_entering():
    states = {
        "slow": {"do": "walk", "transitions": [{"to": "fast", "when": "time_in_state >= 2"}]},
        "fast": {"do": "run", "transitions": [{"to": "slow", "when": "time_in_state >= 1"}]},
    }
    bench = Bench(machine(states))
    assert [bench()[0] for _ in range(6)] == ["walk", "walk", "run", "walk", "walk", "run"]


def test_any_comes_first_and_holds_its_state_without_entering_again():
    states = {
        "calm": {"do": "walk"},
        "alarm": {"enter": "shout", "do": "run", "transitions": [{"to": "calm", "when": "true"}]},
    }
    bench = Bench(machine(states, any=[{"to": "alarm", "when": "a"}]))
    assert [bench(a=1), bench(a=1), bench()] == [["run", "shout"], ["run"], ["walk"]]


@pytest.mark.parametrize(
    ("state", "message", "location"),
    [
        ({"do": ["walk", "wavve"]}, "did you mean 'wave'", ("states", "only", "do", 1)),
        (
            {"transitions": [{"to": "onyl", "when": "a"}]},
            "did you mean 'only'",
            ("states", "only", "transitions", 0, "to"),
        ),
        (
            {"transitions": [{"to": "only"}]},
            "'when' is missing",
            ("states", "only", "transitions", 0, "when"),
        ),
        ({"transitons": []}, "did you mean 'transitions'", ("states", "only", "transitons")),
    ],
)
def test_a_mistake_is_named_and_located(state, message, location):
    with pytest.raises(DefinitionError, match=message) as caught:
        machine({"only": state})
    assert caught.value.location == location


@pytest.mark.parametrize("seed", range(8))
def test_a_batch_behaves_as_its_agents_would_alone(seed):
    rng = random.Random(seed)

    def ways(count):
        conditions = ["a", "b and not a", "time_in_state > 1", "arrived and b"]
        return [{"to": rng.choice("pqr"), "when": rng.choice(conditions)} for _ in range(count)]

    skills = list(VOCABULARY.skills)
    states = {
        name: {"do": rng.choice(skills), "enter": rng.choice(skills), "transitions": ways(2)}
        for name in "pqr"
    }
    assert_batch_equals_singles(machine(states, any=ways(1)), seed)
