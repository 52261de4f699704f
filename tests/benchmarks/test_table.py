import math

import pytest

from benchmarks.__main__ import chosen_tables
from benchmarks.suite import twins
from benchmarks.suite.processes import FailedError, Reading, call, python
from benchmarks.suite.table import Row, rounded


def scripted(*values, **fields):
    return lambda folder, run: Reading(values[run - 1], **fields)


def cells(row, runs=3):
    return row.cells(row.measure(None, runs))


def test_a_ratio_is_of_medians_and_comes_with_ranges_and_memory():
    peer = "Slowpoke", scripted(20, 10, 900, megabytes=30)
    row = Row("r", "Work", "t/s", scripted(5000, 1000, 3000, megabytes=1200), peer, at_least=150)
    assert cells(row) == [
        *("Work", "3,000 t/s (1,000 to 5,000)", "Slowpoke", "20.0 t/s (10.0 to 900)"),
        *("150×", "≥ 150×", "1,200, 30"),
    ]


def test_being_later_than_the_peer_is_a_miss():
    row = Row("r", "Work", "s", scripted(4), ("Peer", scripted(2)), at_least=3, sooner=True)
    assert cells(row, 1)[4:6] == ["0.50×", "≥ 3×: **missed**"]


def test_a_goal_that_is_never_reached_is_a_miss():
    row = Row("r", "Work", "s", scripted(math.inf), ("Peer", scripted(math.inf)), at_least=3, sooner=True)
    assert "missed" in cells(row, 1)[5]


@pytest.mark.parametrize(("megabytes", "missed"), [(105, False), (120, True)])
def test_scaling_in_time_is_not_enough_if_memory_grows(megabytes, missed):
    large, small = scripted(10, megabytes=megabytes), scripted(1, megabytes=100)
    row = Row("r", "Work", "s", large, ("A tenth", small), at_most=13, flat_memory=True)
    assert ("missed" in cells(row, 1)[5]) == missed


def test_the_sides_take_turns():
    order = []

    def side(name):
        return lambda folder, run: order.append(f"{name}{run}") or Reading(1)

    Row("r", "Work", "s", side("a"), ("Peer", side("b")), at_least=1).measure(None, 2)
    assert order == ["a1", "b1", "a2", "b2"]


def test_sides_that_disagree_are_not_compared():
    row = Row("r", "Work", "s", scripted(1, answer="x"), ("Peer", scripted(1, answer="y")), at_least=1)
    with pytest.raises(FailedError):
        cells(row, 1)


def test_figures_are_rounded_to_three_places():
    numbers = [4_643_244, 82_902, 999.7, 12.34, 0.256]
    assert list(map(rounded, numbers)) == ["4.64M", "82,900", "1,000", "12.3", "0.26"]


def test_rows_are_chosen_by_name_or_by_kind():
    tables, runs = chosen_tables(["help", "tenfold", "--quick", "--skip", "tenfold-people"])
    assert [row.name for rows in tables.values() for row in rows] == [
        "tenfold-rounds",
        "tenfold-replay",
        "help",
    ]
    assert runs == 1


def test_an_unknown_row_is_refused_with_the_list(capsys):
    with pytest.raises(SystemExit):
        chosen_tables(["tre"])
    assert " tree " in capsys.readouterr().err


def test_a_reading_comes_back_from_its_own_process(tmp_path):
    assert call("suite.table:rounded", tmp_path, number=12.34).value == "12.3"
    with pytest.raises(FailedError):
        python(["-c", "raise SystemExit(3)"], tmp_path, tmp_path)


def test_every_agent_reaches_every_node_of_the_tree():
    from ai.bt import Tree
    from benchmarks.brains import decisions
    from games.tanks.game import Tanks

    brain = Tree({"tree": twins.TREE}, Tanks.vocabulary).build(twins.AGENTS)
    decisions(brain, twins.senses(), 0.001)
    traces = {brain.thoughts(agent)["nodes"] for agent in range(twins.AGENTS)}
    assert traces == {"SSFFSSFSFSSSFSS"}
