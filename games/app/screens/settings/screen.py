"""The Settings screen, and the settings themselves."""

import os
from typing import Annotated

import pygame
from pydantic import Field
from pygame import FRect

from ai.messages import N_
from games.app.screens.common import logo
from games.app.screens.settings.key_bindings import KeyBindings, load_bindings
from games.engine.language import LANGUAGES, current_language, set_language, system_language, tr
from games.engine.replay import disk_quota
from games.engine.storage.user_data import Storage
from games.ui import actions, sound
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import ROW
from games.ui.window import Scene, Window

BUDGETS = (50, 100, 250, 500, 1000, 5000)  # megabytes
SYSTEM = "system"  # the language, until one is chosen
STEP = 92  # from one row to the next


def apply_settings(window: Window) -> None:
    storage, forced = Storage(), os.environ.get("MINDFIELD_LANGUAGE")
    set_language(_language(forced or SYSTEM))  # first, so that an error below is translated
    set_language(_language(forced or storage.setting("language", SYSTEM)))
    share = Annotated[float, Field(ge=0, le=1)]
    window.speaker.volume = storage.setting("volume", window.speaker.volume, share)
    load_bindings(window.input)
    window.set_full_screen(storage.setting("full_screen", False))


def shakes() -> bool:
    return bool(Storage().setting("shake", True))


def hints_seen() -> list[str]:
    return list(Storage().setting("hints_seen", [], list[str]))


def _language(choice: str) -> str:
    """`choice` may be a locale, such as pt_BR."""
    code = choice[:2].lower()
    if code in LANGUAGES:
        return code
    return system_language(locale["language"] for locale in pygame.system.get_pref_locales())


class Settings(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.storage = Storage()
        self._shake, self._budget = shakes(), disk_quota.megabytes()
        self._hints_seen = bool(hints_seen())
        self._saved_volume = window.speaker.volume
        stored = self.storage.setting("language", SYSTEM)
        follows_system = stored not in LANGUAGES and current_language() == _language(SYSTEM)
        self._language = SYSTEM if follows_system else current_language()
        self._keys = KeyBindings(self.gui)

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._keys.listen()
        canvas = logo.centred(canvas)
        general, keys = logo.two_panels(canvas, left_share=0.32)
        self._general(general)
        self._keys.draw(keys)
        logo.page_head(self, canvas, N_("Settings"))

    def _general(self, canvas: Canvas) -> None:
        gui, speaker = self.gui, self.window.speaker

        def row(number: int, label: str) -> FRect:
            canvas.text(label, (0, number * STEP + 12), colour=theme.MUTED, width=canvas.width)
            return FRect(0, number * STEP + 30, canvas.width, ROW)

        self._choose_language(canvas, row(0, tr("Language")))
        area = row(1, tr("Volume: {share:.0%}", share=speaker.volume))
        speaker.volume = gui.slider(canvas, area, key="Volume", value=speaker.volume)
        if speaker.volume != self._saved_volume and not self.input.held(actions.CLICK):
            self._saved_volume = speaker.volume
            speaker.play(sound.CLICK)
            self.storage.set_setting("volume", speaker.volume)
        label = tr("Screen shake")
        if gui.toggle(canvas, row(2, label), label, self._shake) != self._shake:
            self._shake = not self._shake
            self.storage.set_setting("shake", self._shake)
        label, full = tr("Full screen"), self.window.full_screen
        if gui.toggle(canvas, row(3, label), label, full) != full:
            self.storage.set_setting("full_screen", not full)
            self.window.set_full_screen(not full)
        self._choose_budget(canvas, row(4, tr("Room for automatic replays")))
        if gui.button(canvas, row(5, tr("First-run hints")), tr("Show them again"), enabled=self._hints_seen):
            self._hints_seen = False
            self.storage.set_setting("hints_seen", [])

    def _choose_language(self, canvas: Canvas, area: FRect) -> None:
        """Each language is shown by its own name, for people who cannot read the current one."""
        codes, names = [SYSTEM, *LANGUAGES], [tr("System"), *LANGUAGES.values()]
        chosen = codes[self.gui.chooser(canvas, area, tr("Language"), names, codes.index(self._language))]
        if chosen != self._language:
            self._language = chosen
            set_language(_language(chosen))
            self.storage.set_setting("language", chosen)

    def _choose_budget(self, canvas: Canvas, area: FRect) -> None:
        """The budget applies when the next match ends, so stepping past a small one deletes nothing."""
        sizes = [*sorted({*BUDGETS, self._budget or BUDGETS[0]}), None]
        names = [f"{size:g} MB" if size else tr("No limit") for size in sizes]
        index = sizes.index(self._budget or None)
        chosen = self.gui.chooser(canvas, area, key="Replay budget", options=names, index=index)
        if chosen != index:
            self._budget = sizes[chosen]
            self.storage.set_setting(disk_quota.SETTING, self._budget)
