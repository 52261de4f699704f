import pytest

from ai.schema import DefinitionError
from tests.ai.bench import Bench, machine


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
    assert bench.thoughts == {
        "states": {"slow": 0},
        "tested": {"start": "11"},
        "why": "Left start because a",
        "taken": ["start", "slow"],
    }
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
        ({"transitions": [{"when": "a"}]}, "needs one of `to", ("states", "only", "transitions", 0)),
        (
            {"transitions": [{"to": "only", "when": "a", "chance": 30}]},
            "less than or equal to 1",
            ("states", "only", "transitions", 0, "chance"),
        ),
        ({"states": {"inner": {}}}, "'initial' is missing", ("states", "only", "initial")),
        ({"initial": "iner", "states": {"inner": {}}}, "did you mean 'inner'", ("states", "only", "initial")),
        (
            {"initial": "in", "states": {"in": {"exit": "wallk"}}},
            "did you mean 'walk'",
            ("states", "only", "states", "in", "exit", 0),
        ),
        ({"credits": 0}, "1 to 32 credits", ("initial",)),
        ({"transitons": []}, "did you mean 'transitions'", ("states", "only", "transitons")),
    ],
)
def test_a_mistake_is_named_and_located(state, message, location):
    with pytest.raises(DefinitionError, match=message) as caught:
        machine({"only": state})
    assert caught.value.location == location
