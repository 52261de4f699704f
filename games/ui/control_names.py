"""What keys and gamepad buttons are called on screen."""

import pygame

from games.engine.language import phrase, tr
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
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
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
_WORDED_KEYS = {
    pygame.KSCAN_SPACE: phrase("Space"),
    pygame.KSCAN_UP: phrase("Up"),
    pygame.KSCAN_DOWN: phrase("Down"),
    pygame.KSCAN_LEFT: phrase("Left"),
    pygame.KSCAN_RIGHT: phrase("Right"),
    pygame.KSCAN_BACKSPACE: phrase("Backspace"),
    pygame.KSCAN_DELETE: phrase("Del"),
    pygame.KSCAN_HOME: phrase("Home"),
    pygame.KSCAN_END: phrase("End"),
    pygame.KSCAN_PAGEUP: phrase("Page Up"),
    pygame.KSCAN_PAGEDOWN: phrase("Page Down"),
    pygame.KSCAN_LSHIFT: phrase("Left Shift"),
    pygame.KSCAN_RSHIFT: phrase("Right Shift"),
    pygame.KSCAN_LCTRL: phrase("Left Ctrl"),
    pygame.KSCAN_RCTRL: phrase("Right Ctrl"),
    pygame.KSCAN_LALT: phrase("Left Alt"),
    pygame.KSCAN_RALT: phrase("Right Alt"),
}


def key_name(scancode: int) -> str:
    if scancode in _WORDED_KEYS:
        return tr(_WORDED_KEYS[scancode])
    return _KEY_NAMES.get(scancode) or tr("Key {number}", number=scancode)
