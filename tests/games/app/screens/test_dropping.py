import shutil

import pytest

from games.app.catalogue import GAMES
from games.app.screens.home.launcher import Launcher
from games.app.screens.live.play import Play
from games.engine.files import folders
from games.engine.storage.user_data import Storage
from games.ui.dialogs import Menu, MessageDialog


@pytest.fixture(autouse=True)
def no_hints(home):
    Storage().set_setting("hints_seen", list(GAMES))


@pytest.fixture
def script(tmp_path):
    (tmp_path / "plain.py").write_text("def decide(senses, memory):\n    return []\n")
    return tmp_path / "plain.py"


@pytest.mark.parametrize(
    ("game", "file", "agent"),
    [
        ("tanks", "stack.yaml", 0),
        ("tanks", "neural.safetensors", 0),
        ("hexwar", "bt.yaml", 0),
        ("squad", "stoic.yaml", 1),
        ("squad", "sniper.yaml", 2),
    ],
)
def test_a_dropped_brain_plays_in_a_place_that_suits_it_under_the_inspector(
    robot, tmp_path, game, file, agent
):
    path = shutil.copy(folders.DATA / game / "brains" / file, tmp_path / f"é + {file}")
    robot.click("Settings")
    robot.drop(path)
    play = robot.reach(Play)
    assert (play.game.name, play.view.inspected) == (game, agent)
    assert play.series.setup.brain_of(agent).files[0] == str(path)
    assert [type(scene) for scene in robot.window.scenes] == [Launcher, Play]


def test_a_tree_from_another_tool_can_be_dropped_on_a_match(robot, tmp_path):
    (tmp_path / "groot.xml").write_text(
        '<root BTCPP_format="4"><BehaviorTree ID="main"><spin/></BehaviorTree></root>'
    )
    first = robot.start("tanks", "fsm", "bt")
    robot.drop(tmp_path / "groot.xml")
    assert robot.reach(Play).series.setup.entrants == ("groot", "bt")
    assert first not in robot.window.scenes


@pytest.mark.parametrize(("game", "name"), [("tanks", "maze"), ("hexwar", "atoll"), ("squad", "courtyard")])
def test_a_dropped_map_is_played_on(robot, tmp_path, game, name):
    robot.drop(shutil.copy(folders.DATA / game / "maps" / f"{name}.yaml", tmp_path / "mine.yml"))
    setup = robot.reach(Play).series.setup
    assert (setup.game, setup.map.name, setup.humans) == (game, "mine", [0])


def test_a_file_that_names_no_game_goes_to_the_one_on_screen(robot, script):
    robot.click("Set up hexwar")
    robot.drop(script)
    assert robot.reach(Play).game.name == "hexwar"


def test_with_no_game_on_screen_the_user_is_asked(robot, script):
    robot.drop(script)
    robot.reach(Menu)
    robot.click("Squad")
    assert robot.reach(Play).series.setup.brains[0].name == "plain"
    assert robot.scene.game.name == "squad"


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("bad.yaml", b"kind: bt\ngame: tanks\ntree: chace\n", "bad.yaml:3: unknown skill 'chace'"),
        ("bad.py", b"def decide(:\n", "bad.py:1"),
        ("bad.replay", b"rubbish", "not a Mindfield replay"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\x00\xff", "photo.png"),
    ],
)
def test_a_bad_file_is_a_dialog_and_the_match_goes_on(robot, tmp_path, name, content, complaint):
    play = robot.start("tanks", "fsm", "bt")
    (tmp_path / name).write_bytes(content)
    robot.drop(tmp_path / name)
    assert complaint in robot.reach(MessageDialog).text
    robot.click("OK")
    tick = play.current.tick
    robot.frames()
    assert (robot.scene, play.current.tick) == (play, tick + 2)
