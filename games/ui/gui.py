"""Buttons and the like, in immediate mode: one call draws a widget and says what the user did to it.

Screens are laid out afresh in each frame, so they fit any window, and every widget can be reached by
mouse, arrow keys or gamepad.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect, Vector2
from pygame.typing import RectLike

from games.engine.language import english, tr
from games.ui import actions, sound
from games.ui.actions import Action
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import Colour
from games.ui.input import Input
from games.ui.sound import Speaker

Label = TypeVar("Label", bound=str)

WRAP = 10_000  # points; further than any screen is wide
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds for which an arrow is held

_MOVES = {
    actions.MENU_UP: Vector2(0, -1),
    actions.MENU_DOWN: Vector2(0, 1),
    actions.MENU_LEFT: Vector2(-1, 0),
    actions.MENU_RIGHT: Vector2(1, 0),
}


@dataclass(frozen=True)
class Touch:
    """What is happening to a widget in this frame."""

    lit: bool = False  # under the mouse, or focused
    focused: bool = False
    chosen: bool = False


_UNTOUCHED = Touch()


def button_width(canvas: Canvas, label: str, height: float = theme.ROW) -> float:
    """Of a button that shows `label` with room to spare."""
    return canvas.text_width(label, _type_size(height), "bold") + 1.5 * theme.PAD


def button_row(canvas: Canvas, rect: RectLike, labels: Sequence[str], gap: float = theme.GAP) -> list[FRect]:
    """Shares `rect` among buttons: evenly, except that a long label takes what it needs from the others."""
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


def _type_size(height: float) -> float:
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
        self._arrow: Action | None = None  # the latest that moved the focus or a value, while it is held
        self._until_repeat = 0.0

    def begin(self, dt: float = 0) -> None:
        self._until_repeat -= dt
        if self._arrow and not self.input.held(self._arrow):
            self._arrow = None
        self._previous, self.widgets = self.widgets, {}
        if not self.input.held(actions.CLICK):
            self._dragging = None

    def end(self) -> None:
        """Moves the focus, if no widget has used up the key."""
        if not self.navigable or not self.widgets:
            self._arrow = None
            return
        self.focus = self._wanted if self._wanted in self.widgets else next(iter(self.widgets))
        for action, direction in _MOVES.items():
            if self._steers(action):
                stranded = self._stranded_beside(self.focus) if action is actions.MENU_DOWN else None
                self.focus = self._wanted = stranded or self._next(self.focus, direction)

    def focus_on(self, key: str) -> None:
        self.focus = self._wanted = english(key)

    @property
    def has_mouse(self) -> bool:
        """The mouse is over a widget, so a click is not meant for what lies behind."""
        return any(area.collidepoint(self.input.mouse) for area in self._previous.values())

    def area(self, canvas: Canvas, rect: RectLike, key: str) -> Touch:
        """An unseen widget: the base of the others, and of anything that draws itself."""
        key = english(key)
        area = self.widgets[key] = FRect(rect).move(canvas.origin)
        hovered = (
            self.input.device == "mouse"
            and area.collidepoint(self.input.mouse)
            and canvas.rect.collidepoint(self.input.pointer(canvas))  # it may be scrolled out of its canvas
        )
        if not hovered and not (self.navigable and self.focus == key):
            return _UNTOUCHED
        if hovered and self.input.mouse_movement:
            self.focus = self._wanted = key
        focused = self.navigable and self.focus == key
        chosen = (hovered and self.input.pressed(actions.CLICK)) or (
            focused and self.input.pressed(actions.CONFIRM)
        )
        if chosen:
            self.focus = self._wanted = key
            self._dragging = key if hovered else None
            self.input.forget_presses()
            self.speaker.play(sound.CLICK)
        focused = focused and self.input.device != "mouse"
        return Touch(hovered or focused, focused, chosen)

    def plate(self, canvas: Canvas, rect: RectLike, touch: Touch, colour: Colour = theme.RAISED) -> None:
        """The ground of a widget."""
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
        """With an `icon`, the label is only its key."""
        area = FRect(rect)
        touch = self.area(canvas, area, key or label) if enabled else _UNTOUCHED
        self.plate(canvas, area, touch, accent if accent and enabled else theme.RAISED)
        ink = theme.DISABLED if not enabled else theme.INK if accent else theme.TEXT
        if icon:
            canvas.sprite(icon.silhouette(ink), area.center, area.height / 4)
        else:
            canvas.text(label, area.center, _type_size(area.height), ink, "center", "bold", area.width - 12)
        return touch.chosen

    def chooser(self, canvas: Canvas, rect: RectLike, key: str, options: Sequence[str], index: int) -> int:
        """Steps through `options`: a click on its left third goes back, and anywhere else goes on."""
        area = FRect(rect)
        touch = self.area(canvas, area, key)
        step = self._sideways(key)
        if touch.chosen:
            at_left = (
                self._dragging == english(key) and self.input.pointer(canvas).x < area.x + area.width / 3
            )
            step = -1 if at_left else 1
        index = (index + step) % len(options)
        self.plate(canvas, area, touch)
        arrow = icons.CHEVRON.silhouette(theme.TEXT if touch.lit else theme.MUTED)
        canvas.sprite(arrow, (area.left + 18, area.centery), 7, 180)
        canvas.sprite(arrow, (area.right - 18, area.centery), 7)
        canvas.text(options[index], area.center, anchor="center", face="bold", width=area.width - 64)
        return index

    def tabs(
        self, canvas: Canvas, rect: RectLike, labels: Sequence[Label], chosen: Label, accent: Colour
    ) -> Label:
        """A row of buttons, of which one is lit. The labels are phrases, in English."""
        lit, words = chosen, [tr(label) for label in labels]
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
        """A value from 0 to 1."""
        area = FRect(rect)
        touch = self.area(canvas, area, key)
        track = FRect(area.x + theme.PAD, area.centery - 3, area.width - 2 * theme.PAD, 6)
        value += step * self._sideways(key)
        if self._dragging == english(key):
            value = (self.input.pointer(canvas).x - track.x) / track.width
        value = min(max(value, 0.0), 1.0)
        self.plate(canvas, area, touch)
        canvas.bar(track, value, accent)
        canvas.circle(theme.TEXT, (track.x + value * track.width, track.centery), 8)
        return value

    def _steers(self, arrow: Action) -> bool:
        """It has been pressed, or held until it repeats."""
        pressed = self.input.pressed(arrow)
        if not pressed and (arrow is not self._arrow or self._until_repeat > 0):
            return False
        self._arrow, self._until_repeat = arrow, REPEAT_AFTER if pressed else REPEAT_EVERY
        return True

    def _sideways(self, key: str) -> int:
        """Left and right change a focused widget's value instead of moving on."""
        self._valued.add(english(key))
        if not self.navigable or self.focus != english(key):
            return 0
        step = self._steers(actions.MENU_RIGHT) - self._steers(actions.MENU_LEFT)
        if step:
            self.input.forget_presses()
        return step

    def _next(self, key: str, direction: Vector2) -> str:
        here = self.widgets[key]
        beyond_the_far_edge = here.move(direction * -WRAP)
        return self._neighbour(here, direction) or self._neighbour(beyond_the_far_edge, direction) or key

    def _stranded_beside(self, key: str) -> str | None:
        """The widget on the right of one that keeps the right arrow for itself, if no other way leads there."""
        if key not in self._valued:
            return None
        beside, reached = self._next(key, _MOVES[actions.MENU_RIGHT]), [key]
        for each in reached:
            if each == beside:
                return None
            ways = (way for way in _MOVES.values() if way.y or each not in self._valued)
            reached += {self._next(each, way) for way in ways}.difference(reached)
        return beside

    def _neighbour(self, start: FRect, direction: Vector2) -> str | None:
        """The nearest widget that way, preferring those in line."""
        best, least = None, float("inf")
        for key, area in self.widgets.items():
            offset = Vector2(area.center) - start.center
            gap_x = max(abs(offset.x) - (area.width + start.width) / 2, 0)
            gap_y = max(abs(offset.y) - (area.height + start.height) / 2, 0)
            ahead, aside = (gap_x, gap_y) if direction.x else (gap_y, gap_x)
            cost = ahead + 3 * aside + 0.01 * offset.length()
            if ahead > 0 and offset.dot(direction) > 0 and cost < least:
                best, least = key, cost
        return best
