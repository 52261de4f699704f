"""What keys and gamepad buttons are called on screen."""

import pygame

from ai.messages import N_
from games.engine.language import tr
from games.ui import actions

PAD_NAMES = {
    actions.PAD_A: "A",
    actions.PAD_B: "B",
    actions.PAD_X: "X",
    actions.PAD_Y: "Y",
    actions.PAD_LEFT_BUMPER: "LB",
    actions.PAD_RIGHT_BUMPER: "RB",
    actions.PAD_LEFT_TRIGGER: "LT",
    actions.PAD_RIGHT_TRIGGER: "RT",
    actions.PAD_L3: "L3",
    actions.PAD_R3: "R3",
    pygame.CONTROLLER_BUTTON_BACK: "Back",  # English
    pygame.CONTROLLER_BUTTON_START: "Start",  # English
}

_KEY_NAMES = {
    code: name.removeprefix("KSCAN_").replace("_", " ").title()
    for name, code in vars(pygame).items()
    if name.startswith("KSCAN_")
} | {
    pygame.KSCAN_ESCAPE: "Esc",  # English
    pygame.KSCAN_RETURN: "Enter",  # English
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_MINUS: "–",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_GRAVE: "`",
}
_TRANSLATED_KEYS = {
    pygame.KSCAN_SPACE: N_("Space"),
    pygame.KSCAN_UP: N_("Up"),
    pygame.KSCAN_DOWN: N_("Down"),
    pygame.KSCAN_LEFT: N_("Left"),
    pygame.KSCAN_RIGHT: N_("Right"),
    pygame.KSCAN_BACKSPACE: N_("Backspace"),
    pygame.KSCAN_DELETE: N_("Del"),
    pygame.KSCAN_HOME: N_("Home"),
    pygame.KSCAN_END: N_("End"),
    pygame.KSCAN_PAGEUP: N_("Page Up"),
    pygame.KSCAN_PAGEDOWN: N_("Page Down"),
    pygame.KSCAN_LSHIFT: N_("Left Shift"),
    pygame.KSCAN_RSHIFT: N_("Right Shift"),
    pygame.KSCAN_LCTRL: N_("Left Ctrl"),
    pygame.KSCAN_RCTRL: N_("Right Ctrl"),
    pygame.KSCAN_LALT: N_("Left Alt"),
    pygame.KSCAN_RALT: N_("Right Alt"),
}


def key_name(scancode: int) -> str:
    if scancode in _TRANSLATED_KEYS:
        return tr(_TRANSLATED_KEYS[scancode])
    return _KEY_NAMES.get(scancode) or tr("Key {number}", number=scancode)
