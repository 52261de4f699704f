import pygame
import pytest

from games.app.catalogue import GAMES, MODES, load_game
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
    for name in (
        "language",
        "volume",
        "keys",
        "buttons",
        "full_screen",
        "shake",
        "hints_seen",
        "replay_budget",
    ):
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
    robot.click("Reset all")
    assert Storage().setting("keys") == {}


def test_a_key_cannot_go_back_to_a_default_that_has_been_taken(robot):
    for action, key in (("up", "i"), ("down", "w"), ("up", "w")):
        robot.click(f"Key {action}")
        robot.press(key)
    assert "“Down, or reverse”" in robot.reach(MessageDialog).text
    assert robot.window.input.keys_of(actions.UP) == (pygame.KSCAN_I,)


def rebind(robot, tab, action, button):
    robot.click(tab)
    robot.click(f"Button {action}")
    robot.press_pad(button)


def test_a_rebound_button_fires_after_a_restart_and_the_help_names_it(robot):
    rebind(robot, "Every game", "primary", actions.PAD_B)  # B does not leave the screen just then
    assert isinstance(robot.scene, Settings)
    robot.window.input.pad_bindings = {}
    apply_settings(robot.window)
    robot.post(
        pygame.CONTROLLERAXISMOTION, instance_id=7, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=32767
    )
    robot.window.push(GameHelp(robot.window, load_game("tanks")))
    assert "B" in robot.words() and "RT" not in robot.words()
    assert not robot.window.input.held(actions.PRIMARY)
    robot.post(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=actions.PAD_B)
    robot.frames()
    assert robot.window.input.held(actions.PRIMARY)


@pytest.mark.parametrize(
    ("tab", "action", "button", "others"),
    [
        ("Every game", "primary", actions.PAD_A, {"squad.use": actions.PAD_RIGHT_TRIGGER}),
        (
            "Hexwar",
            "hexwar.tower",
            actions.PAD_B,
            dict.fromkeys(["hexwar.cancel", "hexwar.hint"], actions.PAD_Y),
        ),
        (
            "Hexwar",
            "hexwar.hint",
            actions.PAD_Y,
            {"hexwar.tower": actions.PAD_B, "hexwar.cancel": actions.PAD_Y},
        ),
        ("Hexwar", "hexwar.hint", actions.PAD_B, {}),
    ],
)
def test_actions_of_one_game_swap_a_button_that_is_in_use(robot, tab, action, button, others):
    rebind(robot, tab, action, button)
    assert Storage().setting("buttons") == {action: button} | others
    robot.click("Reset all")
    assert Storage().setting("buttons") == robot.window.input.pad_bindings == {}


def test_start_cancels_and_the_inspectors_button_is_refused(robot):
    rebind(robot, "Every game", "primary", pygame.CONTROLLER_BUTTON_START)
    assert isinstance(robot.scene, Settings) and not robot.sees("Press a button")
    rebind(robot, "Every game", "primary", pygame.CONTROLLER_BUTTON_BACK)
    assert "Choose A, B" in robot.reach(MessageDialog).text
    assert robot.window.input.pad_bindings == {}


@pytest.mark.parametrize("name", [name for name in GAMES if name not in MODES])
def test_each_games_keys_and_help_fit_in_every_language(robot, name):
    game = load_game(name)
    robot.click(game.presentation.title)
    robot.proofread()
    robot.window.push(GameHelp(robot.window, game, teach=lambda: None))
    robot.proofread()
    assert all(0 < area.y < 720 - area.height for area in robot.scene.gui.widgets.values())
