"""The Settings screen, and the settings themselves."""

import os

import pygame
from pygame import FRect

from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.engine.errors import InputError
from games.engine.language import speak, system_language
from games.engine.replay import budget
from games.engine.storage import Storage
from games.ui import actions, theme
from games.ui.actions import Action
from games.ui.canvas import Canvas
from games.ui.stills import view_class
from games.ui.theme import GAP, MARGIN, ROW
from games.ui.window import Scene, Window

KEY_ROWS = 13
BUDGETS = (50, 100, 250, 500, 1000, 5000)  # megabytes


def apply_settings(window: Window) -> None:
    storage = Storage()
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    speak(os.environ.get("MINDFIELD_LANGUAGE") or storage.setting("language") or system_language(preferred))
    window.speaker.volume = storage.setting("volume", window.speaker.volume)
    window.input.bindings = storage.setting("keys", {})
    window.set_full_screen(storage.setting("full_screen", False))


def shakes() -> bool:
    return bool(Storage().setting("shake", True))


class Settings(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.storage = Storage()
        self._shake, self._budget = shakes(), budget.megabytes()
        self._hints_seen = bool(self.storage.setting("hints_seen"))
        self._saved_volume = window.speaker.volume
        self._listening: Action | None = None
        self._owners = dict.fromkeys(
            actions.REBINDABLE, ""
        )  # each action's game; none for those of every game
        for game in map(load_game, GAMES):
            for action in view_class(game).actions:
                self._owners.setdefault(action, game.title)

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._listen()
        canvas = brand.centred(canvas)
        general, keys = brand.two_panels(canvas, left_share=0.32)
        self._general(general)
        self._keys(keys)
        brand.page_head(self, canvas, "Settings")

    def _general(self, canvas: Canvas) -> None:
        gui, speaker = self.gui, self.window.speaker

        def row(number: int, label: str) -> FRect:
            canvas.text(label, (0, number * 84 + 12), colour=theme.MUTED)
            return FRect(0, number * 84 + 28, canvas.width, ROW)

        speaker.volume = gui.slider(canvas, row(0, f"Volume: {speaker.volume:.0%}"), "Volume", speaker.volume)
        if speaker.volume != self._saved_volume and not self.input.held(actions.CLICK):
            self._saved_volume = speaker.volume
            self.storage.set_setting("volume", speaker.volume)
        if gui.toggle(canvas, row(1, "Screen shake"), "Screen shake", self._shake) != self._shake:
            self._shake = not self._shake
            self.storage.set_setting("shake", self._shake)
        full = self.window.full_screen
        if gui.toggle(canvas, row(2, "Full screen"), "Full screen", full) != full:
            self.storage.set_setting("full_screen", not full)
            self.window.set_full_screen(not full)
        if gui.button(canvas, row(3, "First-run hints"), "Show them again", enabled=self._hints_seen):
            self._hints_seen = False
            self.storage.set_setting("hints_seen", [])
        if gui.button(canvas, row(4, "Keys"), "Reset all keys", enabled=bool(self.input.bindings)):
            self._bind({})
        self._choose_budget(canvas, row(5, "Room for automatic replays"))

    def _choose_budget(self, canvas: Canvas, area: FRect) -> None:
        """It applies when the next match ends, so stepping past a small one deletes nothing."""
        sizes = [*sorted({*BUDGETS, self._budget or BUDGETS[0]}), None]
        names = [f"{size:,g} MB" if size else "No limit" for size in sizes]
        index = sizes.index(self._budget or None)
        if (chosen := self.gui.chooser(canvas, area, "Replay budget", names, index)) != index:
            self._budget = sizes[chosen]
            self.storage.set_setting(budget.SETTING, self._budget)

    def _keys(self, canvas: Canvas) -> None:
        rows = max(KEY_ROWS, -(-len(self._owners) // 2))
        width, step = (canvas.width - MARGIN) / 2, canvas.height / rows
        for i, (action, owner) in enumerate(self._owners.items()):
            label = f"{owner}: {action.label.lower()}" if owner else action.label
            x, y = i // rows * (width + MARGIN), i % rows * step
            canvas.text(label, (x, y + (step - 4) / 2), theme.SMALL, width=width - 124 - GAP)
            listening = action == self._listening
            name = "Press a key" if listening else self.input.key_name(action)
            area = (x + width - 124, y, 124, min(step - 4, 33))
            if self.gui.button(
                canvas, area, name, theme.ACCENT if listening else None, key=f"Key {action.name}"
            ):
                self._listening = action

    def _listen(self) -> None:
        action = self._listening
        if action is None:
            return
        cancelled = self.input.pressed(actions.BACK) or self.input.pressed(actions.CLICK)
        keys = list(self.input.keys.pressed)
        self.input.forget_presses()
        if cancelled or keys:
            self._listening = None
        if keys and not cancelled:
            self._refuse_clash(action, keys[0])
            self._bind(self.input.bindings | {action.name: keys[0]})

    def _refuse_clash(self, action: Action, key: int) -> None:
        """Two games may use one key for different things; one game may not."""
        if key in action.keys:
            return
        for other, owner in (self._owners | {actions.HELP: "", actions.FULL_SCREEN: ""}).items():
            together = not owner or self._owners[action] in ("", owner)
            if together and other != action and key in self.input.keys_of(other):
                raise InputError(f"That key is in use for “{other.label}”. Give that another key first.")

    def _bind(self, bindings: dict[str, int]) -> None:
        self.input.bindings = bindings
        self.storage.set_setting("keys", bindings)
