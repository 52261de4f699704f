from dataclasses import replace

import numpy as np
import pytest

from ai.brain import Sense, Vocabulary
from ai.neural import Experience, tensor_file
from ai.schema import DefinitionError, parse
from ai.tabular import QTable, TablePolicy, TableSpec
from tests.ai import bench

VOCABULARY = Vocabulary(
    [Sense("a", ""), Sense("b", ""), Sense("arrived", "", "0 or 1")], list(bench.VOCABULARY.skills.values())
)
WRITTEN = {"inputs": {"a": [0.1, 20], "b": 0.5}, "actions": ["walk", "run+wave"]}


def spec(**changes):
    return parse(TableSpec, WRITTEN | changes).completed(VOCABULARY)


def test_a_state_has_a_digit_for_each_input_and_a_threshold_belongs_to_the_bin_above():
    senses = np.array([[-5, 0], [0, 1], [0.1, 0], [19, 1], [20, 0], [99, 9]], np.float32)
    assert QTable.fresh(spec()).states(senses).tolist() == [0, 1, 2, 3, 4, 5]


def test_it_plays_the_best_action_of_its_row_and_shows_that_row():
    values = np.array([[1, 0]] * 3 + [[0.25, 0.5]] + [[1, 0]] * 2, np.float32)
    brain = bench.Bench(TablePolicy(replace(QTable.fresh(spec()), values=values), VOCABULARY))
    assert brain.thoughts == {}
    assert brain(a=5, b=0) == ["walk"]
    assert brain(a=5, b=1) == ["run", "wave"]
    assert brain.thoughts == {"state": 3, "values": [0.25, 0.5], "action": 1}


def test_an_agent_plays_the_same_alone_as_in_a_batch():
    bench.assert_batch_equals_singles(TablePolicy(QTable.fresh(spec()), VOCABULARY), seed=1)


def test_a_defeat_has_no_future_and_a_decision_at_which_time_ran_out_teaches_nothing():
    table = replace(QTable.fresh(spec(learning_rate=1, gamma=0.5)), values=np.full((6, 2), 8, np.float32))
    senses = np.array([[0, 0], [0, 1], [5, 0], [5, 1]], np.float32)  # two episodes, in states 0, 1 and 2, 3
    played = replace(
        Experience.watched(senses, np.ones((4, 1), np.float32)),
        rewards=np.array([1.0, -1, 2, 50]),
        last=np.array([False, True, False, True]),
        timed_out=np.array([False, False, False, True]),
    )
    after = table.after_learning(played, progress=0)
    assert after.values[:4].tolist() == [[5, 8], [-1, 8], [6, 8], [8, 8]]
    assert after.visits[:4, 0].tolist() == [1, 1, 1, 0]
    halfway = table.after_learning(played, progress=0.5)
    assert (halfway.values[0, 0], halfway.epsilon) == (6.5, pytest.approx(0.275))


@pytest.mark.parametrize(("method", "first"), [("sarsa", 1), ("qlearning", 2)])
def test_a_trace_passes_an_error_back_within_its_episode_and_q_learning_ends_it_at_a_random_action(
    method, first
):
    values = np.zeros((6, 2), np.float32)
    values[1, 1] = 4  # so the action that is taken in state 1 is not the best
    table = replace(QTable.fresh(spec(method=method, learning_rate=1, gamma=0.5, lambd=0.5)), values=values)
    senses = np.array([[a, b] for a in (0, 5, 25) for b in (0, 1)], np.float32)[[4, 5, 0, 1, 2, 3]]
    played = replace(
        Experience.watched(senses, np.ones((6, 1), np.float32)),
        rewards=np.array([0.0, 0, 0, 0, 16, 99]),
        last=np.array([False, True, False, False, True, True]),
        timed_out=np.array([False, True, False, False, False, False]),
    )
    assert table.after_learning(played, progress=0).values[:, 0].tolist() == [first, 4, 16, 99, 0, 0]


def test_a_saved_table_comes_back_whole_and_a_damaged_one_is_refused():
    table = replace(
        QTable.fresh(spec()), values=np.arange(12, dtype=np.float32).reshape(6, 2), notes={"a": 1}
    )
    back = QTable.from_bytes(table.to_bytes())
    assert (back.spec, back.notes, back.values.tolist()) == (table.spec, {"a": 1}, table.values.tolist())
    damaged = [
        replace(table, values=values).to_bytes() for values in (table.values[1:], table.values + np.nan)
    ]
    for data in (*damaged, table.to_bytes()[:-4], tensor_file.pack({}, {"kind": "qtable"})):
        with pytest.raises(DefinitionError, match="damaged"):
            QTable.from_bytes(data)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"inputs": ["a", "b"]}, "each input needs the numbers"),
        ({"inputs": {"a": [0, 5, 2]}}, "from low to high"),
        ({"inputs": {"a": 1, "A": 2}}, "an input already"),
        ({"inputs": {"arived": 1}}, "did you mean 'arrived'"),
        ({"actions": ["walk", "waev"]}, "did you mean 'wave'"),
    ],
)
def test_a_mistake_in_a_spec_is_named(changes, message):
    with pytest.raises(DefinitionError, match=message):
        spec(**changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"inputs": {"arrived": [0]}}, "only ever 0 or 1"),
        ({"actions": ["walk"]}, "nothing to learn"),
        ({"exploration": {"from": 0, "to": 0}}, "never explores"),
        ({"gamma": 0}, "every reward but the next"),
        ({"gamma": 1}, "grow for ever"),
    ],
)
def test_a_probable_mistake_gets_a_warning(changes, message):
    assert not list(spec().warnings(VOCABULARY))
    [warning] = spec(**changes).warnings(VOCABULARY)
    assert message in warning.message
