import pygame
import pytest

from games.app.catalogue import GAMES, load_game
from games.app.screens.common.game_help import GameHelp
from games.app.screens.settings.screen import Settings, apply_settings
from games.engine.language import current_language
from games.engine.storage.user_data import Storage
from games.engine.system import notices
from games.ui import actions
from games.ui.dialogs import MessageDialog, show_notice


@pytest.fixture
def robot(bare_robot):
    bare_robot.window.push(Settings(bare_robot.window))
    bare_robot.frames()
    return bare_robot


def test_a_language_takes_effect_at_once_and_at_the_next_start(robot):
    robot.click("Language")
    robot.click("Language")
    assert robot.sees("Ajustes") and robot.sees("Español")
    assert Storage().setting("language") == "es"
    robot.click("Language")
    assert robot.sees("Opções")
    robot.click("Language")
    assert robot.sees("Settings") and robot.sees("System")


@pytest.mark.parametrize(
    ("forced", "stored", "system", "expected"),
    [
        ("", "system", "pt_BR", "pt"),
        ("", "es", "pt_BR", "es"),
        ("en", "es", "pt_BR", "en"),
        ("pt_BR", "es", "en", "pt"),
        ("", "klingon", "es_MX", "es"),
    ],
)
def test_the_variable_beats_the_setting_which_beats_the_system(
    bare_robot, monkeypatch, forced, stored, system, expected
):
    monkeypatch.setenv("MINDFIELD_LANGUAGE", forced)
    monkeypatch.setenv("LANGUAGE", system)
    Storage().set_setting("language", stored)
    apply_settings(bare_robot.window)
    assert current_language() == expected


@pytest.mark.parametrize("rubbish", [None, "loud", -7, [[1]], {"up": "w"}, {"up": 10**30}])
def test_settings_of_the_wrong_type_do_not_stop_the_window(bare_robot, rubbish):
    for name in ("language", "volume", "keys", "full_screen", "shake", "hints_seen", "replay_budget"):
        Storage().set_setting(name, rubbish)
    apply_settings(bare_robot.window)
    bare_robot.window.push(Settings(bare_robot.window))
    assert bare_robot.sees("Volume: 70%") and not bare_robot.window.full_screen


def test_a_damaged_database_is_announced_once(bare_robot, home):
    while notices.take():
        pass
    home.mkdir()
    (home / "mindfield.db").write_text("rubbish" * 100)
    window = bare_robot.window
    apply_settings(window)
    window.push(Settings(window))
    show_notice(window)
    assert "mindfield.db" in bare_robot.reach(MessageDialog).text
    bare_robot.click("OK")
    show_notice(window)
    assert isinstance(bare_robot.scene, Settings)


def test_two_games_may_share_a_key_but_one_game_may_not(robot):
    for widget in ("Tanks", "Key tanks.second_fire"):
        robot.click(widget)
    robot.press("e")  # which the other games use
    assert Storage().setting("keys") == {"tanks.second_fire": pygame.KSCAN_E}
    robot.click("Key tanks.second_up")
    robot.press("e")
    assert "“Player 2 fire”" in robot.reach(MessageDialog).text
    robot.click("OK")
    robot.click("Reset all keys")
    assert Storage().setting("keys") == {}


def test_a_key_cannot_go_back_to_a_default_that_has_been_taken(robot):
    for action, key in (("up", "i"), ("down", "w"), ("up", "w")):
        robot.click(f"Key {action}")
        robot.press(key)
    assert "“Down, or reverse”" in robot.reach(MessageDialog).text
    assert robot.window.input.keys_of(actions.UP) == (pygame.KSCAN_I,)


@pytest.mark.parametrize("name", GAMES)
def test_each_games_keys_and_help_fit_in_every_language(robot, name):
    game = load_game(name)
    robot.click(game.presentation.title)
    robot.proofread()
    robot.window.push(GameHelp(robot.window, game, teach=lambda: None))
    robot.proofread()
    assert all(0 < area.y < 720 - area.height for area in robot.scene.gui.widgets.values())
