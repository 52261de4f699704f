"""Widgets in immediate mode: one call draws a widget and returns what the user did to it.

Screens are laid out again in each frame, so they fit any window. Mouse, arrow keys and gamepad all work.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect
from pygame.typing import RectLike

from ai.messages import N_
from games.engine.language import english, tr, translate
from games.ui import actions, focus, sound
from games.ui.actions import Action
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import Colour
from games.ui.input import Input
from games.ui.sound import Speaker

Label = TypeVar("Label", bound=str)

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds for which an arrow is held

_MOVES = {
    actions.MENU_UP: focus.UP,
    actions.MENU_DOWN: focus.DOWN,
    actions.MENU_LEFT: focus.LEFT,
    actions.MENU_RIGHT: focus.RIGHT,
}


class WidgetState(NamedTuple):
    """What is happening to a widget in this frame."""

    lit: bool = False  # under the mouse, or focused
    focused: bool = False
    chosen: bool = False


def button_width(canvas: Canvas, label: str, height: float = theme.ROW) -> float:
    return canvas.text_width(label, _font_size(height), "bold") + 1.5 * theme.PAD


def button_row(canvas: Canvas, rect: RectLike, labels: Sequence[str], gap: float = theme.GAP) -> list[FRect]:
    """Shares `rect` evenly among buttons, except that a long label takes what it needs from the others."""
    area = FRect(rect)
    needs = [button_width(canvas, label, area.height) for label in labels]
    room = area.width - gap * (len(labels) - 1)
    if sum(needs) >= room:
        widths = [need * room / sum(needs) for need in needs]
    else:
        ordered = sorted(needs)
        even = min((room - sum(ordered[count:])) / count for count in range(1, len(needs) + 1))
        widths = [max(need, even) for need in needs]
    lefts = itertools.accumulate((width + gap for width in widths), initial=area.x)
    return [FRect(left, area.y, width, area.height) for left, width in zip(lefts, widths, strict=False)]


def _font_size(height: float) -> float:
    return theme.BODY if height >= 34 else theme.SMALL


class Gui:
    """The widgets of one screen. A widget is known by its `key`, which is its English label unless given."""

    def __init__(self, input: Input, speaker: Speaker) -> None:
        self.input = input
        self.speaker = speaker
        self.navigable = True  # off while the arrow keys and the gamepad play the game
        self.focus: str | None = None
        self.widgets: dict[str, FRect] = {}  # those drawn so far in this frame, in the window's points
        self._previous: dict[str, FRect] = {}
        self._wanted = ""  # where the user last put the focus; until they do, the first widget has it
        self._dragging: str | None = None
        self._valued: set[str] = set()  # the widgets whose value left and right change
        self._arrow: Action | None = None  # the arrow that is being held, and will repeat
        self._until_repeat = 0.0

    def begin(self, dt: float = 0) -> None:
        self._until_repeat -= dt
        if self._arrow and not self.input.held(self._arrow):
            self._arrow = None
        self._previous, self.widgets = self.widgets, {}
        if not self.input.held(actions.CLICK):
            self._dragging = None

    def end(self) -> None:
        """Moves the focus, unless a widget has already used the key press."""
        if not self.navigable or not self.widgets:
            self._arrow = None
            return
        self.focus = self._wanted if self._wanted in self.widgets else next(iter(self.widgets))
        for action, direction in _MOVES.items():
            if self.triggered(action):
                self.focus_on(focus.moved(self.widgets, self.focus, direction, self._valued))

    def focus_on(self, key: str) -> None:
        self.focus = self._wanted = english(key)

    @property
    def has_mouse(self) -> bool:
        """Whether the mouse is over a widget, so that a click is not meant for what lies behind."""
        return any(area.collidepoint(self.input.mouse) for area in self._previous.values())

    def area(self, canvas: Canvas, rect: RectLike, key: str) -> WidgetState:
        """An invisible widget. The other widgets are built on it, and so is anything that draws itself."""
        key = english(key)
        area = self.widgets[key] = FRect(rect).move(canvas.origin)
        hovered = (
            self.input.device == "mouse"
            and area.collidepoint(self.input.mouse)
            and canvas.rect.collidepoint(self.input.pointer(canvas))  # it may be scrolled out of its canvas
        )
        if not hovered and not (self.navigable and self.focus == key):
            return WidgetState()
        if hovered and self.input.mouse_movement:
            self.focus_on(key)
        focused = self.navigable and self.focus == key
        clicked = hovered and self.input.pressed(actions.CLICK)
        chosen = clicked or (focused and self.input.pressed(actions.CONFIRM))
        if chosen:
            self.focus_on(key)
            self._dragging = key if hovered else None
            self.input.forget_presses()
            self.speaker.play(sound.CLICK)
        focused = focused and self.input.device != "mouse"
        return WidgetState(hovered or focused, focused, chosen)

    def background(
        self, canvas: Canvas, rect: RectLike, touch: WidgetState, colour: Colour = theme.RAISED
    ) -> None:
        """Draws a widget's background."""
        lit = theme.blend(colour, theme.WHITE, 0.12) if touch.lit else colour
        canvas.panel(rect, lit, theme.GAP, theme.WHITE if touch.focused else None, 2)

    def button(
        self,
        canvas: Canvas,
        rect: RectLike,
        label: str,
        accent: Colour | None = None,
        key: str | None = None,
        icon: Sprite | None = None,
        enabled: bool = True,
    ) -> bool:
        """With an `icon`, the label is not drawn and serves only as the key."""
        area = FRect(rect)
        touch = self.area(canvas, area, key or label) if enabled else WidgetState()
        self.background(canvas, area, touch, accent if accent and enabled else theme.RAISED)
        ink = theme.DISABLED if not enabled else theme.INK if accent else theme.TEXT
        if icon:
            canvas.sprite(icon.silhouette(ink), area.center, area.height / 4)
        else:
            canvas.text(label, area.center, _font_size(area.height), ink, "center", "bold", area.width - 12)
        return touch.chosen

    def chooser(self, canvas: Canvas, rect: RectLike, key: str, options: Sequence[str], index: int) -> int:
        """Steps through `options`. A click on its left third goes back, and any other click goes forward."""
        area = FRect(rect)
        touch = self.area(canvas, area, key)
        step = self._value_step(key)
        if touch.chosen:
            clicked = self._dragging == english(key)
            step = -1 if clicked and self.input.pointer(canvas).x < area.x + area.width / 3 else 1
        index = (index + step) % len(options)
        self.background(canvas, area, touch)
        arrow = icons.CHEVRON.silhouette(theme.TEXT if touch.lit else theme.MUTED)
        canvas.sprite(arrow, (area.left + 18, area.centery), 7, 180)
        canvas.sprite(arrow, (area.right - 18, area.centery), 7)
        canvas.text(options[index], area.center, anchor="center", face="bold", width=area.width - 64)
        return index

    def tabs(
        self, canvas: Canvas, rect: RectLike, labels: Sequence[Label], chosen: Label, accent: Colour
    ) -> Label:
        """A row of buttons, of which one is lit. The labels are message ids, and never a user's own text."""
        lit, words = chosen, [translate(N_(label)) for label in labels]
        for label, word, box in zip(labels, words, button_row(canvas, rect, words), strict=True):
            if self.button(canvas, box, word, accent if label == lit else None):
                chosen = label
        return chosen

    def toggle(self, canvas: Canvas, rect: RectLike, key: str, on: bool) -> bool:
        chosen = bool(self.chooser(canvas, rect, key, (tr("Off"), tr("On")), int(on)))
        if chosen != on:
            self._arrow = None  # or a held arrow would flip it to and fro
        return chosen

    def slider(
        self,
        canvas: Canvas,
        rect: RectLike,
        key: str,
        value: float,
        step: float = 0.1,
        accent: Colour = theme.ACCENT,
    ) -> float:
        """Lets the user set a value from 0 to 1."""
        area = FRect(rect)
        touch = self.area(canvas, area, key)
        track = FRect(area.x + theme.PAD, area.centery - 3, area.width - 2 * theme.PAD, 6)
        value += step * self._value_step(key)
        if self._dragging == english(key):
            value = (self.input.pointer(canvas).x - track.x) / track.width
        value = min(max(value, 0.0), 1.0)
        self.background(canvas, area, touch)
        canvas.bar(track, value, accent)
        canvas.circle(theme.TEXT, (track.x + value * track.width, track.centery), 8)
        return value

    def triggered(self, arrow: Action) -> bool:
        """Whether the arrow has just been pressed, or has been held long enough to repeat."""
        pressed = self.input.pressed(arrow)
        if not pressed and (arrow is not self._arrow or self._until_repeat > 0):
            return False
        self._arrow, self._until_repeat = arrow, REPEAT_AFTER if pressed else REPEAT_EVERY
        return True

    def _value_step(self, key: str) -> int:
        """Gives -1, 0 or 1. Left and right change a focused widget's value, and do not move the focus."""
        self._valued.add(english(key))
        if not self.navigable or self.focus != english(key):
            return 0
        step = self.triggered(actions.MENU_RIGHT) - self.triggered(actions.MENU_LEFT)
        if step:
            self.input.forget_presses()
        return step
