import pygame
import pytest

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.language import translate
from games.ui import actions
from games.ui.dialogs import Menu, MessageDialog
from games.ui.graphics import theme
from games.ui.prompt import Prompt
from games.ui.window import Scene, size_for
from tests.languages import using_language

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X
UP, DOWN, RIGHT = (getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{arrow}") for arrow in ("UP", "DOWN", "RIGHT"))


class Failing(Scene):
    """Its button raises an error before the white square is drawn."""

    def frame(self, canvas, dt):
        canvas.fill(theme.INK)
        if self.gui.button(canvas, (100, 100, 100, 40), "Fail"):
            raise InputError("no")
        canvas.fill(theme.WHITE, (0, 0, 50, 50))


@pytest.fixture
def robot(bare_robot):
    bare_robot.window.push(Failing(bare_robot.window))
    bare_robot.frames()
    return bare_robot


def ask(robot, text):
    answers = []
    robot.window.push(Prompt(robot.window, "Name", text, 10, answers.append))
    robot.frames()
    return answers


def test_an_error_leaves_the_whole_picture_behind_its_dialog(robot):
    robot.click("Fail")
    robot.reach(MessageDialog)
    assert robot.window.canvas.surface.get_at((10, 10))[:3] == (80, 80, 88)  # white, dimmed


def test_a_gamepad_alone_can_type(robot):
    robot.press_pad(DOWN)
    answers = ask(robot, "old")
    robot.press_pad(A, RIGHT, A, A, X, DOWN, A)
    robot.proofread()
    robot.press_pad(UP, UP, A)  # round the top, to OK
    assert answers == ["12w"]


def test_arrows_edit_a_prompt_and_enter_still_accepts_it(robot):
    answers = ask(robot, "name")
    robot.press("right", "return")
    assert answers == ["name"]


def test_a_held_arrow_repeats_after_a_pause(robot):
    robot.window.push(Menu(robot.window, "", dict.fromkeys("abcdefgh", print), theme.ACCENT))
    robot.frames()
    robot.set_key("down", True)
    robot.frames(4, dt=0.1)
    assert robot.scene.gui.focus == "b"
    robot.frames(1, dt=0.05)
    robot.frames(3, dt=0.1)
    robot.set_key("down", False)
    robot.frames(5, dt=0.1)
    assert robot.scene.gui.focus == "e"


def test_prompts_name_the_gamepads_buttons_until_it_is_unplugged(robot):
    robot.press_pad(DOWN)
    assert robot.window.input.control_name(actions.PAUSE) == "Start"
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    robot.frames()
    assert robot.window.input.control_name(actions.PAUSE) == "Esc"


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1024, 600), (922, 518)), ((1920, 1080), (1280, 720)), ((3840, 2160), (2560, 1440))],
)
def test_the_window_opens_at_a_size_that_suits_the_desktop(desktop, size):
    assert size_for(desktop) == size


def test_an_error_is_translated_in_its_dialog_and_a_users_own_text_is_not(robot):
    robot.window.push(MessageDialog(robot.window, "Victory", N_("{name} wins", name="state machine")))
    with using_language("es"):
        assert robot.words()[:2] == ["Victory", translate(robot.scene.text)]
        assert robot.sees("state machine") and not robot.sees("wins")
