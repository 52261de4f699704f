"""The Settings screen, and the settings themselves."""

import pygame
from pygame import FRect

from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.engine.storage import Storage
from games.ui import actions, theme
from games.ui.actions import Action
from games.ui.canvas import Canvas
from games.ui.stills import view_class
from games.ui.theme import GAP, MARGIN, PAD, ROW
from games.ui.window import Scene, Window

KEY_ROWS = 13


def apply_settings(window: Window) -> None:
    storage = Storage()
    window.speaker.volume = storage.setting("volume", window.speaker.volume)
    window.input.bindings = storage.setting("keys", {})
    window.set_full_screen(storage.setting("full_screen", False))


def shakes() -> bool:
    return bool(Storage().setting("shake", True))


class Settings(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.storage = Storage()
        self._shake = shakes()
        self._hints_seen = bool(self.storage.setting("hints_seen"))
        self._saved_volume = window.speaker.volume
        self._listening: Action | None = None
        self._actions = {action: action.label for action in actions.REBINDABLE}
        for game in map(load_game, GAMES):
            own = [
                action for action in view_class(game).actions if action.keys and action not in self._actions
            ]
            self._actions |= {action: f"{game.title}: {action.label.lower()}" for action in own}

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._listen()
        canvas = brand.centred(canvas)
        general = FRect(MARGIN, brand.TOP, 380, 592)
        keys = FRect(general.right + PAD, brand.TOP, canvas.width - general.right - PAD - MARGIN, 592)
        for box in (general, keys):
            canvas.panel(box, radius=PAD)
        self._general(canvas.part(general.inflate(-48, -48)))
        self._keys(canvas.part(keys.inflate(-48, -48)))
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

    def _keys(self, canvas: Canvas) -> None:
        rows = max(KEY_ROWS, -(-len(self._actions) // 2))
        width, step = (canvas.width - MARGIN) / 2, canvas.height / rows
        for i, (action, label) in enumerate(self._actions.items()):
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
        if self._listening is None:
            return
        if self.input.pressed(actions.BACK) or self.input.pressed(actions.CLICK):
            self._listening = None
        for event in self.input.events:
            if self._listening and event.type == pygame.KEYDOWN:
                self._bind(self.input.bindings | {self._listening.name: event.scancode})
                self._listening = None
        self.input.forget_presses()

    def _bind(self, bindings: dict[str, int]) -> None:
        self.input.bindings = bindings
        self.storage.set_setting("keys", bindings)
