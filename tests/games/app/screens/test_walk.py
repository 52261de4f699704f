"""Each game from the launcher to its end screen, and then its replay from the list, by keys and mouse alone."""

import pytest

from games.app.catalogue import CARDS
from games.app.screens.common.game_help import GameHelp
from games.app.screens.home.launcher import Launcher
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.engine.replay import Replay, library
from games.engine.session.verify import first_difference
from games.engine.storage.user_data import Storage


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("games.app.screens.common.preparing.fresh_seed", lambda: 1)


def begin(robot, name):
    """Evacuation's Play opens a puzzle, which has tests of its own. Set up leads to free play."""
    if name == "evacuation":
        robot.click("Set up evacuation")
        robot.click("Start")
    else:
        robot.click(f"Play {name}")


def play_tanks(robot, play):
    """Shells its own tracks, which ends the mission quickly."""
    robot.set_key("space", True)

    def aim_at_itself():
        robot.move_to(play.view.camera.to_screen(play.current["position"][0] + 0.5))
        return play.series.over

    robot.until(aim_at_itself, dt=0.1)


def play_hexwar(robot, play):
    for _ in range(2):
        robot.click("End turn")
        robot.frames(5, dt=0.1)
    robot.click("Resign")
    robot.click("Resign")


def play_squad(robot, play):
    """Walks about until it is down, then gives up."""
    robot.set_key("d", True)

    def give_up():
        robot.set_key("g", True)
        robot.set_key("g", False)
        return play.series.over

    robot.until(give_up, dt=0.1)


def play_evacuation(robot, play):
    """Starts a fire in the lounge, which sets off the alarm."""
    robot.click("Flames")
    robot.click_at(play.view.camera.to_screen((31, 2)))
    robot.until(lambda: play.series.over, dt=0.1)
    assert play.current["fire"].any()


@pytest.mark.parametrize("name", CARDS)
def test_from_the_launcher_to_the_end_screen_and_the_replay(robot, name):
    begin(robot, name)
    robot.reach(GameHelp)
    robot.click("Got it")
    play = robot.reach(Play)
    if play.view.inspected is None:  # a mission opens with the inspector
        robot.press("tab")
    robot.press("equals", "equals", "equals", "equals")
    assert (play.view.inspected, play.clock.speed) == (len(play.view.setup.humans), 16)
    globals()[f"play_{name}"](robot, play)
    robot.reach(EndScreen, dt=0.1)
    robot.click("Leave")
    if name == "evacuation":  # it is back at Set up
        robot.press("escape")
    robot.reach(Launcher)
    assert [match.game for match in Storage().history(Storage().profile())] == [name]

    robot.click("Replays")
    robot.click("Replay 1")
    watch = robot.reach(Watch)
    opening = robot.picture()
    robot.press("tab", "equals", "equals", "equals", "equals")
    robot.until(lambda: watch.position == len(watch.replay) - 1, dt=0.1)
    assert robot.picture() != opening
    assert watch.replay.complete
    assert (watch.current.tick, watch.current.wins) == (play.current.tick, play.current.wins)
    assert any(frame.commands[0].any() for frame in watch.replay)
    assert first_difference(play.game, watch.replay) is None

    robot.press("escape", "escape")
    robot.click("Profile")
    robot.press("escape")
    begin(robot, name)
    if name in ("tanks", "hexwar"):  # from the second game on, there is a page to choose on
        robot.click("Start")
    robot.reach(Play)
    robot.frames(5)
    assert isinstance(robot.scene, Play), "the hint shows only the first time"


def test_a_turn_based_game_is_continued_where_it_was_left(robot):
    Storage().set_setting("hints_seen", ["hexwar"])
    robot.click("Play hexwar")
    play = robot.reach(Play)
    robot.click("End turn")
    robot.until(lambda: play.current["turn"] == 2 and play.series.match.world.deciding()[0, 0], dt=0.1)
    robot.frames(dt=0.1)
    assert len(Replay(play.series.recording)) == play.current.tick + 1, "saved without being asked"
    robot.press("escape", "up", "return")  # the focus wraps round to "Save and leave"
    robot.click("New game hexwar")
    robot.click("Keep the saved game")
    robot.click("Continue hexwar")
    continued = robot.reach(Play)
    assert continued.series.match.world.checksum(0) == play.series.match.world.checksum(0)
    assert library.recordings() == [continued.series.recording]
    robot.click("Resign")
    robot.click("Resign")
    robot.press("equals", "equals", "equals", "equals")
    robot.reach(EndScreen, dt=0.1)
    robot.click("Leave")
    assert "Continue hexwar" not in robot.reach(Launcher).gui.widgets
