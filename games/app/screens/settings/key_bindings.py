"""The part of Settings that rebinds keys, with a tab for each game."""

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, load_game
from games.engine.errors import InputError
from games.engine.language import tr
from games.engine.storage.user_data import Storage
from games.ui import actions
from games.ui.actions import Action
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW
from games.ui.gui import Gui

EVERY_GAME = N_("Every game")
KEY_WIDTH, MOST_STEP = 180, 40
IN_USE = N_("That key is in use for “{action}”. Give that another key first.")


def stored_bindings() -> dict[str, int]:
    return dict(Storage().setting("keys", {}, dict[str, int]))


class KeyBindings:
    def __init__(self, gui: Gui) -> None:
        self._gui, self._input = gui, gui.input
        self._tabs = {EVERY_GAME: list(actions.REBINDABLE)} | {
            game.presentation.title: list(view_class(game).actions) for game in map(load_game, GAMES)
        }
        self._tab = EVERY_GAME
        self._listening: Action | None = None

    def listen(self) -> None:
        """Call it before any widget, since it takes whatever is pressed while it waits for a key."""
        action = self._listening
        if action is None:
            return
        cancelled = self._input.pressed(actions.BACK) or self._input.pressed(actions.CLICK)
        keys = list(self._input.keys.pressed)
        self._input.forget_presses()
        if cancelled or keys:
            self._listening = None
        if keys and not cancelled:
            self._refuse_clash(action, keys[0])
            self._bind(self._input.bindings | {action.name: keys[0]})

    def draw(self, canvas: Canvas) -> None:
        gui, foot = self._gui, canvas.height - 34
        left = canvas.text(tr("Keys"), (0, ROW / 2), theme.LARGE, face="bold").right + 24
        area = (left, 0, canvas.width - left, ROW)
        self._tab = gui.tabs(canvas, area, list(self._tabs), self._tab, theme.ACCENT)
        top, shown = ROW + PAD, self._tabs[self._tab]
        step = min((foot - GAP - top) / max(len(shown), 1), MOST_STEP)
        for i, action in enumerate(shown):
            self._row(canvas, FRect(0, top + i * step, canvas.width, step - 4), action)
        reset = FRect(canvas.width - KEY_WIDTH, foot, KEY_WIDTH, 34)
        advice = tr("Choose a key to change it. Esc leaves it as it is.")
        canvas.text(advice, (0, reset.centery), theme.SMALL, theme.MUTED, width=reset.left - PAD)
        if gui.button(canvas, reset, tr("Reset all keys"), enabled=bool(self._input.bindings)):
            self._bind({})

    def _row(self, canvas: Canvas, row: FRect, action: Action) -> None:
        listening, key = action == self._listening, FRect(row.right - KEY_WIDTH, row.y, KEY_WIDTH, row.height)
        label = canvas.text(tr(action.label), row.midleft, width=key.left - PAD)
        canvas.fill(theme.RAISED, (label.right + PAD, row.centery, key.left - label.right - 2 * PAD, 1))
        name = tr("Press a key") if listening else self._input.key_name(action)
        if self._gui.button(canvas, key, name, theme.ACCENT if listening else None, key=f"Key {action.name}"):
            self._listening = action

    def _refuse_clash(self, action: Action, key: int) -> None:
        """Two games may use one key for different things; one game may not."""
        tabs = self._tabs.values() if self._tab == EVERY_GAME else (actions.REBINDABLE, self._tabs[self._tab])
        for other in (actions.HELP, actions.FULL_SCREEN, *(other for tab in tabs for other in tab)):
            shared_from_the_start = key in action.keys and key in other.keys
            if other != action and key in self._input.keys_of(other) and not shared_from_the_start:
                raise InputError(IN_USE, action=other.label)

    def _bind(self, bindings: dict[str, int]) -> None:
        self._input.bindings = bindings
        Storage().set_setting("keys", bindings)
