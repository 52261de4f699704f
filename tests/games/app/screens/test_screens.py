import pygame
import pytest
from pygame import Vector2

from games.app.catalogue import CARDS, GAMES, load_game
from games.app.screens.common.game_help import GameHelp
from games.app.screens.home.about import Credits, Guide
from games.app.screens.home.launcher import Launcher
from games.app.screens.home.profile import ProfilePage
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play, open_play
from games.app.screens.playback.watch import Watch
from games.app.screens.replays.replay_list import ReplayList
from games.app.screens.settings.screen import Settings
from games.app.screens.setup.match_setup import MatchSetup
from games.engine.campaign import campaign_of
from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.ui.dialogs import Menu, MessageDialog


def start_driving(robot, *brains):
    play = robot.start("tanks", *brains, map="open")
    robot.until(lambda: play.current.tick > 0, dt=0.1)
    return play


@pytest.mark.parametrize(
    ("button", "page"),
    [
        ("Replays", ReplayList),
        ("Profile", ProfilePage),
        ("Settings", Settings),
        ("Help", Guide),
        ("Credits", Credits),
    ],
)
def test_each_page_opens_and_escape_leads_back(robot, button, page):
    robot.click(button)
    robot.reach(page)
    robot.until(lambda: robot.scene.gui.widgets)
    if page in (Settings, Guide, Credits):
        robot.proofread()
    robot.press("escape")
    assert isinstance(robot.scene, Launcher)


def test_quit_closes_the_window(robot):
    robot.click("Quit")
    assert robot.window.scenes == []


def test_the_cards_show_live_matches(robot):
    robot.until(lambda: len(robot.scene.demos) == len(CARDS))
    robot.proofread()
    before = robot.picture()
    robot.frames(10, dt=0.1)
    assert robot.picture() != before


def test_menus_work_by_keyboard_and_by_gamepad(robot):
    robot.until(lambda: len(robot.scene.demos) == len(CARDS))
    robot.press("down", "return")
    assert isinstance(robot.scene, MatchSetup)
    robot.press_pad(pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for _ in robot.scene.gui.widgets.copy():
        if robot.scene.gui.focus != "Profile":
            robot.press_pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    robot.press_pad(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(robot.scene, ProfilePage)


def test_set_up_starts_what_was_chosen(robot):
    robot.click("Set up tanks")
    for widget in ("Tank 1", "Add a player", "Map", "Map", "Rules", "Seed"):
        robot.proofread()
        robot.click(widget)
    robot.type("4x")
    robot.press("return")
    assert "a seed is a whole number" in robot.reach(MessageDialog).text
    robot.press("return", "escape")
    robot.click("Seed")
    robot.type("42")
    robot.press("return")
    robot.click("Start")
    setup = robot.reach(Play).series.setup
    assert (setup.entrants, setup.map.name, setup.preset, setup.seed) == (
        ("bt", "bt", "bt"),
        "maze",
        "blitz",
        42,
    )


def test_a_broken_brain_is_a_dialog_and_the_app_goes_on(robot, home):
    (home / "tanks" / "brains").mkdir(parents=True)
    (home / "tanks" / "brains" / "mine.yaml").write_text("kind: bt\ntree: chace\n")
    open_play(robot.window, load_game("tanks"), Request(("mine", "bt")))
    assert "mine.yaml:2: unknown skill 'chace'" in robot.reach(MessageDialog).text
    robot.click("OK")
    assert isinstance(robot.scene, Launcher)


def test_a_damaged_replay_is_listed_and_explained(robot):
    library.folder().mkdir(parents=True)
    (library.folder() / "bad.replay").write_text("rubbish")
    robot.click("Replays")
    robot.click("Replay 1")
    assert "not a Mindfield replay" in robot.reach(MessageDialog).text
    robot.click("OK")
    assert isinstance(robot.scene, ReplayList)


def test_a_new_profile_becomes_the_one_in_use(robot):
    robot.click("Profile")
    robot.click("New profile")
    robot.type("<b>Tester</b>")
    robot.click("OK")
    assert Storage().profile().name == "<b>Tester</b>"
    robot.click("Profile")
    assert Storage().profile().name == "Player"


def test_settings_are_stored_and_a_rebound_key_drives(robot):
    robot.click("Settings")
    for widget in ("Volume", "Screen shake", "Key up"):
        robot.click(widget)
    robot.press("p")
    assert "in use for “Freeze time”" in robot.reach(MessageDialog).text
    robot.press("return")
    robot.click("Key up")
    robot.press("i", "escape")
    stored = [Storage().setting(name) for name in ("volume", "shake", "keys")]
    assert stored == [pytest.approx(0.5, abs=0.01), False, {"up": pygame.KSCAN_I}]
    play = start_driving(robot, "human", "idle")
    for key, throttle in (("w", 0), ("i", 100)):
        robot.set_key(key, True)
        robot.frames(3)
        assert play.current.commands[0, 0] == throttle


def test_two_people_share_a_keyboard_and_the_second_has_an_assisted_turret(robot):
    play = start_driving(robot, "human", "human")
    robot.set_key("d", True)
    robot.set_key("down", True)
    robot.move_to(play.view.camera.to_screen(play.current["position"][0] + (0, 8)))
    robot.frames(70)
    assert play.current.commands[:, :2].tolist() == [[0, 100], [-100, 0]]
    assert play.current["turret"][0] == pytest.approx(90, abs=2)
    first, second = map(Vector2, play.current["position"].tolist())
    assert (
        abs(Vector2(1, 0).rotate(float(play.current["turret"][1])).cross((first - second).normalize())) < 0.03
    )


def test_a_gamepad_drives_aims_and_fires_until_it_is_unplugged(robot):
    play = start_driving(robot, "human", "idle")
    for axis in (
        pygame.CONTROLLER_AXIS_LEFTY,
        pygame.CONTROLLER_AXIS_RIGHTX,
        pygame.CONTROLLER_AXIS_TRIGGERRIGHT,
    ):
        robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=32767)
    robot.frames(70)
    assert (play.current["heading"][0], play.current["turret"][0]) == pytest.approx((90, 0), abs=2)
    assert play.current["reload_ticks"][0] > 0
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert robot.reach(Menu).title == "Paused"
    robot.press("return")
    assert play.current.commands[0, [0, 1, 4]].tolist() == [0, 0, 0]


def test_losing_focus_pauses_and_restart_replays_the_same_match(robot):
    play = start_driving(robot, "human", "idle")
    robot.proofread()
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.reach(Menu)
    robot.proofread()
    tick = play.current.tick
    robot.frames(10)
    assert play.current.tick == tick
    robot.click("How to play")
    robot.reach(GameHelp)
    robot.proofread()
    robot.press("escape")
    robot.click("Restart")
    again = robot.reach(Play)
    assert (again.series.setup, again.current.tick) == (play.series.setup, 0)
    assert len(Replay(play.series.recording)) == tick + 1


def test_time_can_be_frozen_stepped_and_sped_up_and_a_stall_does_not_leap(robot):
    play = robot.start("tanks", "idle", "idle")
    robot.press("p")
    tick = play.current.tick
    robot.press("period", "period")
    assert play.current.tick == tick + 2
    robot.press("minus", "minus", "p")
    tick = play.current.tick
    robot.frames(40)
    assert play.current.tick == tick + 10
    robot.frames(1, dt=30)
    assert play.current.tick <= tick + 12


@pytest.mark.parametrize(
    ("brain", "thought"), [("fsm", "states"), ("bt", "nodes"), ("neural", "outputs"), ("random", "why")]
)
def test_clicking_an_agent_inspects_it(robot, brain, thought):
    play = robot.start("tanks", "idle", brain)
    robot.frames(10)
    robot.press("p")
    robot.click_at(play.view.camera.to_screen(play.current["position"][1]))
    assert play.view.inspected == 1
    shown = robot.picture()
    del play.current.thoughts[1][thought]
    play.current.thoughts[1].pop("why", None)
    robot.frames()
    assert robot.picture() != shown
    robot.press("rightbracket")
    assert play.view.inspected == 0
    robot.press("tab")
    assert play.view.inspected is None


def test_the_first_mission_is_won_by_chasing_and_the_replay_can_be_scrubbed(robot):
    Storage().set_setting("hints_seen", ["tanks"])
    open_play(robot.window, load_game("tanks"), Request(seed=1))
    play = robot.reach(Play)
    assert play.series.setup.entrants == ("human", "dozer")

    def chase_and_fire():
        """Steers at the enemy with the stick; the turret is assisted."""
        gap = Vector2((play.current["position"][1] - play.current["position"][0]).tolist())
        push = gap.normalize() * 32767 * (gap.length() > 16)
        for axis, value in zip(
            (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY), push, strict=True
        ):
            robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=int(value))
        return isinstance(robot.scene, EndScreen)

    robot.set_key("space", True)
    robot.until(chase_and_fire, dt=0.1)
    assert robot.scene.verdict == "Victory"
    assert "win" in campaign_of(play.game).medals(Storage().profile())["dozer"]
    robot.proofread()

    robot.click("Watch replay")
    watch = robot.reach(Watch)
    robot.press("p")
    robot.click("Timeline")
    middle = watch.position
    assert middle == pytest.approx(len(watch.replay) / 2, rel=0.01)
    robot.press("comma", "left")
    assert watch.position == middle - 1 - 5 * 60
    robot.press("escape")
    robot.click("Again")
    assert robot.reach(Play).series.setup.entrants == ("human", "dozer")


def test_a_mistake_in_one_games_data_goes_on_its_card(bare_robot, monkeypatch):
    def refuse(name):
        raise InputError("rules.yaml:3: unknown key 'sped'")

    robot, launcher = bare_robot, "games.app.screens.home.launcher"
    monkeypatch.setattr(f"{launcher}.CARDS", ["tanks"])
    monkeypatch.setattr("games.app.screens.home.demo_loader.load_game", refuse)
    robot.window.push(Launcher(robot.window))
    robot.until(lambda: robot.sees("unknown key 'sped'"))
    monkeypatch.setattr("games.app.screens.home.demo_loader.load_game", load_game)
    robot.click("Try again tanks")
    robot.until(lambda: "Play tanks" in robot.scene.gui.widgets)


def test_the_camera_can_be_zoomed_and_moved_without_a_mouse(bare_robot):
    robot = bare_robot
    camera = robot.start("tanks", "idle", "idle").view.camera
    robot.press("b")
    robot.proofread()
    zoom, middle = camera.zoom, camera.to_world((400, 300))
    robot.press("e", "e", "q")
    assert camera.zoom == pytest.approx(1.25 * zoom)
    robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=pygame.CONTROLLER_AXIS_RIGHTX, value=32767)
    robot.frames(5, dt=0.1)
    assert camera.to_world((400, 300)).x > middle.x + 300 / camera.zoom


@pytest.mark.parametrize("name", GAMES)
def test_the_arrows_reach_every_widget_in_set_up(bare_robot, name):
    bare_robot.window.push(MatchSetup(bare_robot.window, load_game(name)))
    gui = bare_robot.reach(MatchSetup).gui
    reached = [gui.focus]
    for key in reached:
        for arrow in ("up", "down") if key in gui._valued else ("up", "down", "left", "right"):
            gui.focus_on(key)
            bare_robot.press(arrow)
            reached += {gui.focus}.difference(reached)
    assert sorted(reached) == sorted(gui.widgets)
