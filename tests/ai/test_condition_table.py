import itertools

import numpy as np
import pytest

from ai import condition_table
from ai.condition_table import ConditionTable, names_read
from ai.conditions import Condition
from ai.named_numbers import named_numbers

TEXTS = (
    *(f"a {operator} b" for operator in ("<", "<=", ">", ">=", "==", "!=", "+", "-", "*", "/", "and", "or")),
    *("not a", "-a", "a", "true", "1 > 2", "0 < a <= b", "(a > 0) + (b > 0) == 2", "1 * a + 2 * a", "1 / -a"),
)
NUMBERS = (0.0, 1.0, -2.5, np.inf, np.nan)


@pytest.mark.parametrize("run", [condition_table._run.py_func, condition_table._run.compiled])
def test_every_operator_gives_what_a_condition_gives_alone(run, monkeypatch):
    monkeypatch.setattr(condition_table, "_run", run)
    conditions = [Condition(text) for text in TEXTS]
    a, b = np.array(list(itertools.product(NUMBERS, repeat=2))).T
    table = ConditionTable([*conditions, 7.0], ["b", "a"], len(a))
    table.inputs[:] = b, a
    *values, constant = table.evaluate()
    for condition, value in zip(conditions, values, strict=True):
        np.testing.assert_array_equal(value, condition.value({"a": a, "b": b}), condition.text)
    assert (constant == 7).all()


def test_a_parameter_may_differ_from_agent_to_agent():
    with named_numbers({"near": np.array([1.0, 5.0, 9.0]), "gain": np.array([1.0, 1.0, 0.5])}):
        conditions = [Condition("gap < near"), Condition("gain * gap > 3"), Condition("near > 2")]
    table = ConditionTable(conditions, names_read(conditions), 3)
    table.inputs[:] = 4
    assert table.evaluate().tolist() == [[0, 1, 1], [1, 1, 0], [0, 1, 1]]
