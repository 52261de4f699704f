"""The section that shows an alpha-beta search."""

from tests.games.app.inspector.test_inspector import watch_after

BRAIN = """\
kind: search
method: alphabeta
budget: 3000
candidates: {usual: {}, twin: {}, idle: {coins: 50, land: -50}}
"""


def test_a_replay_shows_the_chosen_turn_a_transposition_and_what_was_pruned(robot, tmp_path):
    (tmp_path / "mine.yaml").write_text(BRAIN)
    play = robot.start("hexwar", tmp_path / "mine.yaml", "balanced")
    robot.until(lambda: "game_tree" in play.current.thoughts[0], dt=0.1)
    robot.press("p", "tab")
    tick = play.current.tick
    robot.proofread()
    watch_after(robot, play, 2).seek(tick)
    robot.frames()
    assert robot.sees("It plays “usual”") and robot.sees("seen before") and robot.sees("pruned: ")
