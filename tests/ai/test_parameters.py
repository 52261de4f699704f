import pickle

import numpy as np
import pytest

from ai.conditions import Condition
from ai.named_numbers import named_numbers
from ai.parameters import Parameter, read_parameters
from ai.schema import DefinitionError


def test_a_bare_number_gets_a_range_and_a_written_one_keeps_its_own():
    table = {
        "Range": {"value": "17", "FROM": "5", "to": "30"},
        "far": "8",
        "share": "0.6",
        "turn": -4,
        "off": 0,
    }
    assert read_parameters(table) == {
        "range": (17, 5, 30, None),
        "far": (8, 0, 16, None),
        "share": (0.6, 0, 1, None),
        "turn": (-4, -8, 0, None),
        "off": (0, -1, 1, None),
    }


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"a": {"value": 40, "from": 5, "to": 30}}, "40 is above its `to`, 30"),
        ({"a": {"value": 5, "from": 5, "to": 5}}, "less than"),
        ({"a": {"value": 5, "form": 1}}, "did you mean 'from'"),
        ({"a": "0,6"}, "point, not a comma"),
        ({"a": "0", "6": None}, "point, not a comma"),
        ({"a": None}, "has no value"),
        ({"a": "nan"}, "finite"),
        ({"too near": 3}, "cannot name a parameter"),
        ({"not": 3}, "cannot name a parameter"),
        (["a"], "names with numbers"),
    ],
)
def test_a_mistake_is_named(table, words):
    with pytest.raises(DefinitionError, match=words):
        read_parameters(table)


def test_a_value_is_rounded_into_the_range_and_onto_a_step():
    assert [Parameter(17, 5, 30).rounded(each) for each in (12.3456, -3, 99)] == [12.3, 5, 30]
    assert Parameter(0.6, 0, 1).rounded(0.12345) == 0.12
    assert [Parameter(3, 0.5, 8.5, step=2).rounded(each) for each in (0, 4.2, 8.4)] == [1, 5, 7]


def test_each_agent_may_have_its_own_value_also_in_a_copy():
    with named_numbers({"range": np.array([5.0, 10, 15]), "margin": 1}):
        condition = Condition("distance < Range + margin", ["distance"])
    assert condition.reads == ["distance"]
    for each in (condition, pickle.loads(pickle.dumps(condition))):
        assert each.holds({"distance": np.full(3, 10.5)}, np.ones(3, bool)).tolist() == [False, True, True]
    with pytest.raises(DefinitionError, match="unknown sense 'range'"):
        Condition("distance < range", ["distance"])
