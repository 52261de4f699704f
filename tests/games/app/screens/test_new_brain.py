import pytest

from games.app.screens.live.play import Play
from games.app.screens.setup.match_setup import MatchSetup
from games.engine.storage.user_data import Storage
from games.ui.dialogs import MessageDialog


@pytest.mark.parametrize(
    ("game", "label", "file"),
    [
        ("tanks", "State machine", "my_fsm.yaml"),
        ("hexwar", "Python", "my_python.py"),
        ("squad", "Behaviour tree", "my_bt.yaml"),
    ],
)
def test_a_new_brain_is_written_opened_and_plays_under_the_inspector(robot, home, edited, game, label, file):
    Storage().set_setting("hints_seen", [game])
    for widget in (f"Set up {game}", "New brain", label, "OK", "Open it in my editor"):
        robot.click(widget)
    path = home / game / "brains" / file
    assert edited == [path]
    robot.click("Start")
    play = robot.reach(Play)
    assert play.series.setup.brain_of(play.view.inspected).files[0] == str(path)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("Mine", "already a brain"), ("classic", "already a brain"), ("../up", "letters"), (" ", "letters")],
)
def test_a_name_that_is_taken_or_odd_is_refused_and_nothing_is_overwritten(robot, home, name, complaint):
    existing = home / "tanks" / "brains" / "mine.yaml"
    existing.parent.mkdir(parents=True)
    existing.write_text("kind: bt\ntree: chase\n")
    for widget in ("Set up tanks", "New brain", "State machine"):
        robot.click(widget)
    robot.type(name)
    robot.click("OK")
    assert complaint in robot.reach(MessageDialog).text
    robot.press("return", "escape", "escape")
    assert isinstance(robot.scene, MatchSetup)
    assert [path.read_text() for path in home.glob("tanks/**/*.yaml")] == ["kind: bt\ntree: chase\n"]


def test_a_crowd_is_offered_a_network_too(robot):
    robot.click("Set up evacuation")
    robot.click("New brain")
    assert robot.sees("State machine") and robot.sees("Neural network")
