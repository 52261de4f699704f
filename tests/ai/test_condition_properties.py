import operator
from contextlib import suppress

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.conditions import Condition
from ai.schema import DefinitionError

AGENTS = [{"a": a, "b": b} for a in (-2.0, 0.0, 0.5, 3.0) for b in (0.0, 1.0, 3.0)]
VALUES = {name: np.array([agent[name] for agent in AGENTS]) for name in "ab"}
EVERYONE = np.ones(len(AGENTS), bool)
SEEDED = settings(max_examples=200, derandomize=True, database=None, deadline=None)

BINARY = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda left, right: bool(left) and bool(right),
    "OR": lambda left, right: bool(left) or bool(right),
}
UNARY = {"-": operator.neg, "not ": operator.not_}
NUMBERS = {"0": 0, "3": 3, "5e-1": 0.5, ".25": 0.25, "true": 1, "False": 0}

trees = st.recursive(
    st.sampled_from(["a", "B", *NUMBERS]),
    lambda parts: (
        st.tuples(st.sampled_from(list(UNARY)), parts)
        | st.tuples(parts, st.sampled_from(list(BINARY)), parts)
    ),
    max_leaves=10,
)


def written(tree):
    return tree if isinstance(tree, str) else f"({' '.join(map(written, tree))})"


def worked_out(tree, agent):
    """For one agent, without numpy."""
    match tree:
        case (sign, operand):
            return float(UNARY[sign](worked_out(operand, agent)))
        case (left, sign, right):
            return float(BINARY[sign](worked_out(left, agent), worked_out(right, agent)))
    return NUMBERS[tree] if tree in NUMBERS else agent[tree.lower()]


@SEEDED
@given(trees)
def test_a_batch_gets_what_each_agent_would_work_out_alone(tree):
    expected = [bool(worked_out(tree, agent)) for agent in AGENTS]
    assert Condition(written(tree), VALUES).holds(VALUES, EVERYONE).tolist() == expected


@SEEDED
@given(
    st.lists(st.sampled_from([*"ab()[].,/%\\'#\0é1", *BINARY, "if", "lambda:", "1j", "team.", "1e999", "__"]))
)
def test_any_text_is_refused_or_gives_an_answer_for_each_agent(words):
    with suppress(DefinitionError):
        answer = Condition(" ".join(words), VALUES).holds(VALUES, EVERYONE)
        assert (answer.dtype, answer.shape) == (bool, EVERYONE.shape)
