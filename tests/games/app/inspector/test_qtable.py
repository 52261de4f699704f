"""The section of a Q-table."""

from dataclasses import replace

import numpy as np

from ai.tabular import QTable, TableSpec
from tests.games.app.inspector.test_inspector import watch_after

# These tanks stand still, so the clock alone changes the state: from 7 to 3, after a second.
SPEC = {"inputs": {"time_left": 59, "health": 50, "reloaded": 0.5}, "actions": ["stop", "aim", "lead"]}


def start(robot, tmp_path):
    values, visits = np.zeros((8, 3), np.float32), np.zeros((8, 3), np.int64)
    values[[7, 3]], visits[[7, 3]] = [[0.75, 0.5, 0], [-0.125, 0.25, 0]], [[1200, 34, 0], [5, 6, 7]]
    table = replace(QTable.fresh(TableSpec.model_validate(SPEC)), values=values, visits=visits)
    (tmp_path / "mine.safetensors").write_bytes(table.to_bytes())
    play = robot.start("tanks", tmp_path / "mine.safetensors", "idle")
    robot.press("p", "tab")
    return play


def test_it_shows_the_present_row_live_and_an_earlier_or_later_one_in_a_replay(robot, tmp_path):
    play = start(robot, tmp_path)
    assert robot.sees("0.750") and robot.sees("untried") and robot.sees("visits in training: 1,234")
    robot.proofread()
    watch = watch_after(robot, play, 120)
    watch.seek(100)
    assert robot.sees("-0.125") and robot.sees("visits in training: 18") and not robot.sees("untried")
    watch.seek(30)
    assert robot.sees("0.750")


def test_a_click_puts_another_input_on_a_side_of_the_policy_map(robot, tmp_path):
    start(robot, tmp_path)
    assert robot.sees("Rows: health") and robot.sees("Columns: time_left") and robot.sees("never met")
    robot.click("Map Rows")
    robot.click("Map Columns")
    assert robot.sees("Rows: reloaded") and robot.sees("Columns: health")


def test_the_policy_map_keeps_what_tells_long_actions_apart(robot, tmp_path):
    spec = {
        "inputs": {"distance": [1, 2, 3], "health": 50},
        "actions": ["circle+lead", "circle+lead+fire", "stop+lead"],
    }
    table = QTable.fresh(TableSpec.model_validate(spec))
    table = replace(table, values=np.eye(3, dtype=np.float32)[[1] * 8], visits=table.visits + 1)
    (tmp_path / "mine.safetensors").write_bytes(table.to_bytes())
    robot.start("tanks", tmp_path / "mine.safetensors", "idle")
    robot.press("p", "tab")
    assert robot.sees("circle+fire")
