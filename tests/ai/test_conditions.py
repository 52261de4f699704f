import numpy as np
import pytest

from ai.conditions import Condition
from ai.schema import DefinitionError

VALUES = {"distance": np.array([3.0, 5.0, 17.0, 20.0]), "visible": np.array([1.0, 0.0, 1.0, 0.0])}
EVERYONE = np.ones(4, bool)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("distance <= 17 and visible", [1, 0, 1, 0]),
        ("distance > 17 or not visible", [0, 1, 0, 1]),
        ("5 <= distance <= 17", [0, 1, 1, 0]),
        ("distance - 2 * 2 == 1", [0, 1, 0, 0]),
        ("-distance < -10", [0, 0, 1, 1]),
        ("distance / visible > 100", [0, 1, 0, 1]),
        ("(distance > 4) + (distance > 18) == 2", [0, 0, 0, 1]),
        ("Distance < 4e0 OR False", [1, 0, 0, 0]),
        ("true", [1, 1, 1, 1]),
    ],
)
def test_a_condition_is_evaluated_for_each_agent(text, expected):
    assert Condition(text, VALUES).holds(VALUES, EVERYONE).tolist() == expected


def test_only_the_agents_asked_about_can_pass():
    among = np.array([False, True, False, True])
    assert Condition("true").holds(VALUES, among).tolist() == among.tolist()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("distanse < 3", "did you mean 'distance'"),
        ("distance < 3,5", "not a comma"),
        ("distance = 3", "compare with =="),
        ("visible && true", "write and, or, not"),
        ("distance => 3", "write <= or >="),
        ("distance < 017", "leading zero"),
        ("print(1)", "not allowed"),
        ("distance.real", "not allowed"),
        ("2 ** 999999999", "not allowed"),
        ("'text'", "not allowed"),
        ("distance is visible", "not allowed"),
        ("", "cannot read"),
        ("(" * 500, "at most"),
    ],
)
def test_anything_else_is_refused_with_the_reason(text, message):
    with pytest.raises(DefinitionError, match=message):
        Condition(text, VALUES)


@pytest.mark.filterwarnings("error")
def test_a_number_may_touch_the_word_after_it():
    values = {"a": np.array([1.0, 20, 1]), "b": np.array([1.0, 1, 0])}
    assert Condition("a < 17and b").holds(values, np.ones(3, bool)).tolist() == [True, False, False]
