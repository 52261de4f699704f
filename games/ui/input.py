"""The state of the keyboard, mouse and gamepads. It is built from events, and read once a frame."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from games.ui import actions
from games.ui.actions import Action
from games.ui.control_names import PAD_NAMES, key_name
from games.ui.graphics.canvas import Canvas

DEAD_ZONE = 0.25
PUSHED = 0.5  # how far an axis moves before it counts as a button

_AXIS_BUTTONS = (
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1, actions.PAD_LEFT_TRIGGER),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1, actions.PAD_RIGHT_TRIGGER),
    (pygame.CONTROLLER_AXIS_LEFTX, -1, actions.STICK_LEFT),
    (pygame.CONTROLLER_AXIS_LEFTX, 1, actions.STICK_RIGHT),
    (pygame.CONTROLLER_AXIS_LEFTY, -1, actions.STICK_UP),
    (pygame.CONTROLLER_AXIS_LEFTY, 1, actions.STICK_DOWN),
)

# These keys are found by what they type, and then count as the key that types it on a US keyboard.
# `/` and `]` are among them because many layouts have `-` and `+` in their places.
_BY_CHARACTER = {
    "+": pygame.KSCAN_EQUALS,
    "=": pygame.KSCAN_EQUALS,
    "-": pygame.KSCAN_MINUS,
    "/": pygame.KSCAN_SLASH,
    "]": pygame.KSCAN_RIGHTBRACKET,
}
_NEVER_BY_POSITION = (pygame.KSCAN_EQUALS, pygame.KSCAN_MINUS)


@dataclass
class Buttons:
    held: set[int] = field(default_factory=set)
    pressed: set[int] = field(default_factory=set)  # in this frame

    def update(self, button: int, down: bool) -> None:
        if down and button not in self.held:
            self.pressed.add(button)
        (self.held.add if down else self.held.discard)(button)


@dataclass
class Pad(Buttons):
    axes: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    device: Any = None  # a gamepad sends events only while it is open

    @property
    def left_stick(self) -> Vector2:
        return self._stick(pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)

    @property
    def right_stick(self) -> Vector2:
        return self._stick(pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)

    def holds(self, buttons: tuple[int, ...]) -> bool:
        return not (self.held | self.pressed).isdisjoint(buttons)

    def _stick(self, across: int, down: int) -> Vector2:
        push = Vector2(self.axes[across], self.axes[down])
        return push.clamp_magnitude(1) if push.length() > DEAD_ZONE else Vector2()


class Input:
    def __init__(self) -> None:
        self.bindings: dict[str, int] = {}  # by an action's name, the scancode that replaces its keys
        self.pad_bindings: dict[str, int] = {}  # likewise, the button that replaces its gamepad buttons
        self.keys = Buttons()
        self.mouse_buttons = Buttons()
        self.pads: dict[int, Pad] = {}  # by instance id, in the order of plugging in
        self.mouse = Vector2(-1, -1)  # in the window's points
        self.mouse_movement = Vector2()
        self.wheel = 0
        self.device = "mouse"  # the one that was used last: mouse, keys or pad
        self.events: list[pygame.Event] = []  # in this frame
        self._counts_as: dict[int, int | None] = {}  # by scancode, for the keys that are down

    def pressed(self, action: Action) -> bool:
        """Whether its key or button went down in this frame."""
        return (
            not self.keys.pressed.isdisjoint(self.keys_of(action))
            or action.mouse in self.mouse_buttons.pressed
            or any(not pad.pressed.isdisjoint(self.buttons_of(action)) for pad in self.pads.values())
        )

    @property
    def anything_pressed(self) -> bool:
        return any(buttons.pressed for buttons in (self.keys, self.mouse_buttons, *self.pads.values()))

    def held(self, action: Action, pads: bool = True) -> bool:
        """Whether its key or button is down, or was tapped within this frame."""
        return (
            not (self.keys.held | self.keys.pressed).isdisjoint(self.keys_of(action))
            or action.mouse in self.mouse_buttons.held | self.mouse_buttons.pressed
            or (pads and any(pad.holds(self.buttons_of(action)) for pad in self.pads.values()))
        )

    def direction(self, up: Action, down: Action, left: Action, right: Action) -> Vector2:
        """Gives -1, 0 or 1 on each axis, from the keyboard alone."""
        north, south, west, east = (self.held(action, pads=False) for action in (up, down, left, right))
        return Vector2(east - west, south - north)

    def pointer(self, canvas: Canvas) -> Vector2:
        """The mouse's position in the canvas's own coordinates."""
        return self.mouse - canvas.origin

    def pad(self, number: int = 0) -> Pad:
        """If there is no such gamepad, this gives one on which nothing is pressed."""
        return list(self.pads.values())[number] if number < len(self.pads) else Pad()

    def keys_of(self, action: Action) -> tuple[int, ...]:
        return (self.bindings[action.name],) if action.name in self.bindings else action.keys

    def buttons_of(self, action: Action) -> tuple[int, ...]:
        return (self.pad_bindings[action.name],) if action.name in self.pad_bindings else action.pad

    def key_name(self, action: Action) -> str:
        keys = self.keys_of(action)
        return key_name(keys[0]) if keys else ""

    def button_name(self, action: Action) -> str:
        buttons = self.buttons_of(action)
        return PAD_NAMES.get(buttons[0], "") if buttons else ""

    def control_name(self, action: Action) -> str:
        """The name of the action's button while a gamepad is in use, and otherwise of its key."""
        return (self.device == "pad" and self.button_name(action)) or self.key_name(action)

    def forget_presses(self) -> None:
        """Starts a frame, or keeps a press that has been acted on from doing anything more."""
        for buttons in (self.keys, self.mouse_buttons, *self.pads.values()):
            buttons.pressed.clear()
        self.wheel, self.mouse_movement, self.events = 0, Vector2(), []

    def handle(self, event: pygame.Event, scale: float) -> None:
        self.events.append(event)
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self._move_key(event.scancode, getattr(event, "unicode", ""), event.type == pygame.KEYDOWN)
                self.device = "keys"
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                position = Vector2(event.pos) / scale
                self.mouse_movement += position - self.mouse
                self.mouse, self.device = position, "mouse"
                if event.type != pygame.MOUSEMOTION:
                    self.mouse_buttons.update(event.button, event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL:
                self.wheel += event.y
            case pygame.WINDOWFOCUSLOST:
                self.keys.held.clear()
                self._counts_as.clear()
                self.mouse_buttons.held.clear()
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.pop(event.instance_id, None)
                if self.device == "pad" and not self.pads:
                    self.device = "keys"
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                pad = self.pads.setdefault(event.instance_id, Pad())
                pad.update(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
                self.device = "pad"
            case pygame.CONTROLLERAXISMOTION:
                pad = self.pads.setdefault(event.instance_id, Pad())
                self._move_axis(pad, event.axis, event.value / 32767)

    def _move_key(self, scancode: int, character: str, down: bool) -> None:
        """A key is released as what it was pressed as, even if Shift was let go in between."""
        key: int | None = scancode
        if character and scancode not in self.bindings.values():  # a user's own binding keeps its place
            key = _BY_CHARACTER.get(character, None if scancode in _NEVER_BY_POSITION else scancode)
        key = self._counts_as.setdefault(scancode, key) if down else self._counts_as.pop(scancode, key)
        if key is not None:
            self.keys.update(key, down)

    def _plug_in(self, index: int) -> None:
        try:
            device = controller.Controller(index)
            self.pads[device.as_joystick().get_instance_id()] = Pad(device=device)
        except (pygame.error, RuntimeError):  # it was unplugged again
            return

    def _move_axis(self, pad: Pad, axis: int, value: float) -> None:
        pad.axes[axis] = value
        if abs(value) > PUSHED:
            self.device = "pad"
        for source, sign, button in _AXIS_BUTTONS:
            if source == axis:
                pad.update(button, sign * value > PUSHED)
