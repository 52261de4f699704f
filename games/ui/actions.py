"""What the player can ask for, and the keys and buttons that ask for it by default.

Keys are scancodes, which name places on the keyboard: "WASD" is ZQSD on an AZERTY one.
Only `+`, `-`, `/` and `]` are found by the character that they type (see `input.py`).
"""

from dataclasses import dataclass

import pygame

from ai.messages import N_

# Triggers and the left stick are axes, but they serve as buttons under these numbers.
PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER, STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN = range(100, 106)
PAD_A, PAD_B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
PAD_X, PAD_Y = pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y
PAD_LEFT_BUMPER = pygame.CONTROLLER_BUTTON_LEFTSHOULDER
PAD_RIGHT_BUMPER = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
PAD_L3, PAD_R3 = pygame.CONTROLLER_BUTTON_LEFTSTICK, pygame.CONTROLLER_BUTTON_RIGHTSTICK
DPAD_UP, DPAD_DOWN = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN
DPAD_LEFT, DPAD_RIGHT = pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT


@dataclass(frozen=True)
class Action:
    name: str  # a rebinding is stored under this
    label: str  # a message
    keys: tuple[int, ...] = ()
    mouse: int | None = None
    pad: tuple[int, ...] = ()


UP = Action("up", N_("Up, or forward"), (pygame.KSCAN_W,))
DOWN = Action("down", N_("Down, or reverse"), (pygame.KSCAN_S,))
LEFT = Action("left", N_("Left"), (pygame.KSCAN_A,))
RIGHT = Action("right", N_("Right"), (pygame.KSCAN_D,))
PRIMARY = Action("primary", N_("Fire"), (pygame.KSCAN_SPACE,), pygame.BUTTON_LEFT, (PAD_RIGHT_TRIGGER,))

INSPECT = Action("inspect", N_("Inspector"), (pygame.KSCAN_TAB,), pad=(pygame.CONTROLLER_BUTTON_BACK,))
NEXT_AGENT = Action("next_agent", N_("Inspect the next agent"), (pygame.KSCAN_RIGHTBRACKET,), pad=(PAD_R3,))
FREEZE = Action("freeze", N_("Freeze time"), (pygame.KSCAN_P,))
STEP = Action("step", N_("Single step"), (pygame.KSCAN_PERIOD,))
NEXT_DECISION = Action("next_decision", N_("Step to the next decision"), (pygame.KSCAN_SLASH,))
BROWSE = Action("browse", N_("Set breakpoints"), (pygame.KSCAN_B,))
SLOWER = Action("slower", N_("Slower"), (pygame.KSCAN_MINUS,))
FASTER = Action("faster", N_("Faster"), (pygame.KSCAN_EQUALS,))
HELP = Action("help", N_("Help"), (pygame.KSCAN_F1,))
FULL_SCREEN = Action("full_screen", N_("Full screen"), (pygame.KSCAN_F11,))

# These cannot be rebound, so that the player is never locked out of the menus.
PAUSE = Action("pause", N_("Pause"), (pygame.KSCAN_ESCAPE,), pad=(pygame.CONTROLLER_BUTTON_START,))
BACK = Action("back", N_("Back"), (pygame.KSCAN_ESCAPE,), pad=(PAD_B, pygame.CONTROLLER_BUTTON_START))
CONFIRM = Action("confirm", N_("Choose"), (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER), pad=(PAD_A,))
CLICK = Action("click", N_("Click"), mouse=pygame.BUTTON_LEFT)
DRAG = Action("drag", N_("Move the camera"), mouse=pygame.BUTTON_MIDDLE)
ZOOM_IN = Action("zoom_in", N_("Zoom in"), (pygame.KSCAN_E,), pad=(PAD_RIGHT_TRIGGER,))
ZOOM_OUT = Action("zoom_out", N_("Zoom out"), (pygame.KSCAN_Q,), pad=(PAD_LEFT_TRIGGER,))
PAGE_UP = Action("page_up", N_("Scroll up"), (pygame.KSCAN_PAGEUP,))
PAGE_DOWN = Action("page_down", N_("Scroll down"), (pygame.KSCAN_PAGEDOWN,))
MENU_UP = Action("menu_up", N_("Up"), (pygame.KSCAN_UP,), pad=(DPAD_UP, STICK_UP))
MENU_DOWN = Action("menu_down", N_("Down"), (pygame.KSCAN_DOWN,), pad=(DPAD_DOWN, STICK_DOWN))
MENU_LEFT = Action("menu_left", N_("Left"), (pygame.KSCAN_LEFT,), pad=(DPAD_LEFT, STICK_LEFT))
MENU_RIGHT = Action("menu_right", N_("Right"), (pygame.KSCAN_RIGHT,), pad=(DPAD_RIGHT, STICK_RIGHT))

REBINDABLE = (
    *(UP, DOWN, LEFT, RIGHT, PRIMARY),
    *(INSPECT, NEXT_AGENT, BROWSE, FREEZE, STEP, NEXT_DECISION, SLOWER, FASTER),
)
# The other buttons pause, inspect and move a cursor in every game and replay, so they keep their jobs.
REBINDABLE_BUTTONS = (
    *(PAD_A, PAD_B, PAD_X, PAD_Y, PAD_L3),
    *(PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER),
)
