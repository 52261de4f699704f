from unittest import mock

import pygame
import pytest

from games.ui import actions
from games.ui.input import Input
from games.ui.window import Scene

WATCHED = (
    actions.FASTER,
    actions.SLOWER,
    actions.NEXT_AGENT,
    actions.NEXT_DECISION,
    actions.FREEZE,
    actions.UP,
)


def press(input, position, character, kind=pygame.KEYDOWN):
    input.forget_presses()
    input.handle(pygame.Event(kind, scancode=getattr(pygame, f"KSCAN_{position}"), unicode=character), 1)
    return [action for action in WATCHED if input.pressed(action)]


@pytest.mark.parametrize(
    ("position", "character", "expected"),
    [
        ("EQUALS", "=", [actions.FASTER]),
        ("KP_PLUS", "+", [actions.FASTER]),
        ("RIGHTBRACKET", "+", [actions.FASTER]),  # Spanish and German
        ("SLASH", "-", [actions.SLOWER]),
        ("7", "/", [actions.NEXT_DECISION]),
        ("MINUS", "ß", []),
        ("6", "-", [actions.SLOWER]),  # French
        ("W", "z", [actions.UP]),
        ("RIGHTBRACKET", "ъ", [actions.NEXT_AGENT]),  # Russian has no ]
    ],
)
def test_plus_and_minus_are_found_by_their_characters(position, character, expected):
    assert press(Input(), position, character) == expected


def test_a_stored_binding_keeps_its_position():
    input = Input()
    input.bindings = {"freeze": pygame.KSCAN_MINUS}
    assert actions.FREEZE in press(input, "MINUS", "ß")


def test_a_key_does_not_stick_when_shift_is_let_go_first():
    input = Input()
    press(input, "7", "/")
    press(input, "7", "7", pygame.KEYUP)
    assert not input.keys.held


def test_the_mouse_is_placed_rightly_with_two_pixels_to_each_of_its_units(bare_robot):
    class Blank(Scene):
        def frame(self, canvas, dt):
            pass

    window = bare_robot.window
    window.push(Blank(window))
    dense = mock.Mock(size=(1280, 720), get_surface=lambda: pygame.Surface((2560, 1440)))
    with mock.patch.object(window, "_window", dense):
        bare_robot.post(pygame.MOUSEMOTION, pos=(1000, 500))
        bare_robot.frames(1)
        assert (window.canvas.scale, window.input.mouse) == (2, (1000, 500))
