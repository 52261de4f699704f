"""The part of Settings that rebinds keys and gamepad buttons, with a tab for each game."""

from typing import Literal

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, load_game
from games.engine.errors import InputError
from games.engine.language import tr
from games.engine.storage.user_data import Storage
from games.ui import actions
from games.ui.actions import REBINDABLE_BUTTONS, Action
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW
from games.ui.gui import Gui
from games.ui.input import Input

EVERY_GAME = N_("Every game")
KEY_WIDTH, BUTTON_WIDTH, MOST_STEP = 180, 168, 40
IN_USE = N_("That key is in use for “{action}”. Give that another key first.")
RESERVED = N_("That button does the same in every game. Choose A, B, X, Y, a bumper, a trigger or L3.")


def load_bindings(input: Input) -> None:
    storage = Storage()
    input.bindings = dict(storage.setting("keys", {}, dict[str, int]))
    buttons = storage.setting("buttons", {}, dict[str, int])
    input.pad_bindings = {name: button for name, button in buttons.items() if button in REBINDABLE_BUTTONS}


class KeyBindings:
    def __init__(self, gui: Gui) -> None:
        self._gui, self._input = gui, gui.input
        self._views = {game.presentation.title: view_class(game) for game in map(load_game, GAMES)}
        own = {title: list(view.actions) for title, view in self._views.items() if view.actions}
        self._tabs = {EVERY_GAME: list(actions.REBINDABLE)} | own
        self._tab = EVERY_GAME
        self._listening: tuple[Action, Literal["key", "button"]] | None = None

    def listen(self) -> None:
        """Call it before any widget, since it takes whatever is pressed while it waits."""
        if self._listening is None:
            return
        (action, wanted), input = self._listening, self._input
        buttons = [button for pad in input.pads.values() for button in pad.pressed]
        offered = list(input.keys.pressed) if wanted == "key" else buttons
        leave = (
            actions.BACK if wanted == "key" else actions.PAUSE
        )  # B leaves too, unless it may be the answer
        cancelled = input.pressed(leave) or input.pressed(actions.CLICK)
        input.forget_presses()
        if cancelled or offered:
            self._listening = None
        if cancelled or not offered:
            return
        if wanted == "key":
            self._refuse_clash(action, offered[0])
            self._bind(input.bindings | {action.name: offered[0]}, input.pad_bindings)
        elif offered[0] in REBINDABLE_BUTTONS:
            self._bind(input.bindings, input.pad_bindings | self._swaps(action, offered[0]))
        else:
            raise InputError(RESERVED)

    def draw(self, canvas: Canvas) -> None:
        gui, foot = self._gui, canvas.height - 34
        left = canvas.text(tr("Controls"), (0, ROW / 2), theme.LARGE, face="bold").right + 24
        area = (left, 0, canvas.width - left, ROW)
        self._tab = gui.tabs(canvas, area, list(self._tabs), self._tab, theme.ACCENT)
        top, shown = ROW + PAD, self._tabs[self._tab]
        step = min((foot - GAP - top) / max(len(shown), 1), MOST_STEP)
        for i, action in enumerate(shown):
            self._row(canvas, FRect(0, top + i * step, canvas.width, step - 4), action)
        reset = FRect(canvas.width - BUTTON_WIDTH, foot, BUTTON_WIDTH, 34)
        advice = tr("Choose a key or a button to change it. Esc or Start cancels.")
        canvas.text(advice, (0, reset.centery), theme.SMALL, theme.MUTED, width=reset.left - PAD)
        changed = bool(self._input.bindings or self._input.pad_bindings)
        if gui.button(canvas, reset, tr("Reset all"), enabled=changed):
            self._bind({}, {})

    def _row(self, canvas: Canvas, row: FRect, action: Action) -> None:
        button = FRect(row.right - BUTTON_WIDTH, row.y, BUTTON_WIDTH, row.height)
        key = FRect(button.left - GAP - KEY_WIDTH, row.y, KEY_WIDTH, row.height)
        label = canvas.text(tr(action.label), row.midleft, width=key.left - PAD)
        end = (key if action.keys else button).left - PAD
        canvas.fill(theme.RAISED, (label.right + PAD, row.centery, end - label.right - PAD, 1))
        if action.keys:
            waits = self._listening == (action, "key")
            name = tr("Press a key") if waits else self._input.key_name(action)
            if self._gui.button(canvas, key, name, theme.ACCENT if waits else None, key=f"Key {action.name}"):
                self._listening = action, "key"
        if self._input.button_name(action):
            waits, free = self._listening == (action, "button"), action.pad[0] in REBINDABLE_BUTTONS
            name = (
                tr("Press a button") if waits else tr("Gamepad {name}", name=self._input.button_name(action))
            )
            colour = theme.ACCENT if waits else None
            if self._gui.button(canvas, button, name, colour, key=f"Button {action.name}", enabled=free):
                self._listening = action, "button"

    def _refuse_clash(self, action: Action, key: int) -> None:
        """Two games may use one key for different things; one game may not."""
        tabs = self._tabs.values() if self._tab == EVERY_GAME else (actions.REBINDABLE, self._tabs[self._tab])
        for other in (actions.HELP, actions.FULL_SCREEN, *(other for tab in tabs for other in tab)):
            shared_from_the_start = key in action.keys and key in other.keys
            if other != action and key in self._input.keys_of(other) and not shared_from_the_start:
                raise InputError(IN_USE, action=other.label)

    def _swaps(self, action: Action, button: int) -> dict[str, int]:
        """A gamepad has no buttons to spare, so whatever had the button gets this action's old one.

        Games share Fire, so one swap can lead to another in a second game.
        """
        [old] = self._input.buttons_of(action)
        games = [
            {*view.actions, *(key for hint in view.hints for key in hint.keys if isinstance(key, Action))}
            for view in self._views.values()
        ]
        moves, unchecked = {action.name: button}, [action] if button != old else []
        while unchecked:
            moved = unchecked.pop()
            for other in (other for together in games if moved in together for other in together):
                if other.name not in moves and moves[moved.name] in self._input.buttons_of(other):
                    moves[other.name] = old if moves[moved.name] == button else button
                    unchecked.append(other)
        return moves

    def _bind(self, keys: dict[str, int], buttons: dict[str, int]) -> None:
        self._input.bindings, self._input.pad_bindings = keys, buttons
        Storage().set_setting("keys", keys)
        Storage().set_setting("buttons", buttons)
