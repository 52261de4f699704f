import pytest

from games.app.catalogue import load_game
from games.app.screens.common.brain_picker import offered_brains
from games.app.screens.lab import Lab
from games.app.screens.setup.match_setup import MatchSetup
from games.app.screens.train import TrainForm
from games.engine.session.requests import build_setup
from games.ui.dialogs import MessageDialog

TREE = "kind: bt\nparameters: {range: 17}\ntree: {sequence: [{if: distance < range}, fire]}\n"


@pytest.fixture
def mine(tmp_path):
    (path := tmp_path / "año 1+2" / "mine.yaml").parent.mkdir()
    path.write_text(TREE)
    return path


def show(robot, screen, game="tanks"):
    robot.window.push(screen(robot.window, load_game(game)))
    return robot.reach(screen)


def pick(robot, button, typed):
    robot.click(f"Path of {button}")
    robot.type(str(typed))
    robot.press("return")


def test_a_quoted_path_with_a_value_is_seated_and_then_offered_on_other_screens(bare_robot, mine):
    robot = bare_robot
    screen = show(robot, MatchSetup)
    pick(robot, "2", f'"{mine}"@range=12')
    assert robot.sees("mine.yaml@range=12")
    brain = build_setup(screen.game, screen.request).brain_of(1)
    assert (brain.files, brain.outline["parameters"]["range"]["value"]) == ((str(mine),), 12)

    lab = show(robot, Lab)
    robot.click("Page of Brain")  # picked brains come last
    assert f"Brain {mine}@range=12" in lab.gui.widgets
    mine.unlink()
    assert f"{mine}@range=12" not in [item.name for item in offered_brains(screen.game)]


@pytest.mark.parametrize(
    ("ending", "message"), [("@rang=3", "did you mean 'range'"), ("l", "did you mean 'mine.yaml'")]
)
def test_a_mistake_is_explained_and_what_was_typed_is_kept(bare_robot, mine, ending, message):
    lab = show(bare_robot, Lab)
    pick(bare_robot, "Pane A", f"{mine}{ending}")
    assert message in bare_robot.reach(MessageDialog).text
    bare_robot.press("escape")
    assert bare_robot.scene.text == f"{mine}{ending}"
    assert lab.comparison.brains[0] == "fsm"


def test_train_takes_a_teacher_by_path_and_a_seed(bare_robot, mine):
    robot = bare_robot
    form = show(robot, TrainForm)
    pick(robot, "Brain", f"{mine}@range=9")
    robot.click("Seed")
    robot.type("42")
    robot.press("return")
    config = form.choices.config()
    assert (config.teacher, config.seed, form.choices.name) == (f"{mine}@range=9", 42, "mine_clone")
    robot.proofread()
    pick(robot, "Start from", mine)
    assert "not a trained network" in robot.reach(MessageDialog).text
