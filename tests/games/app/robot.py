"""Works the real window through the event queue, as a person's hands would."""

import time
from unittest import mock

import pygame

from games.app.catalogue import load_game
from games.app.screens.entry import launcher_window
from games.app.screens.live.play import Play, open_play
from games.engine.language import LANGUAGES
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.ui.graphics.canvas import Canvas
from tests.games.app.proofreader import Proofreader
from tests.languages import using_language

PATIENCE = 300  # seconds; a first run compiles kernels


def _painting_afresh():
    """An inspector may otherwise show its last picture, whose text nobody could read back."""
    return mock.patch("games.ui.frame_cache.MOST_STALE", 0)


class Robot:
    def __init__(self, window=None):
        self.window = window or launcher_window()
        pygame.event.clear()
        self.frames()

    @property
    def scene(self):
        return self.window.scenes[-1]

    def frames(self, count=2, dt=1 / 60):
        for _ in range(count):
            self.window.frame(dt)

    def until(self, done, dt=1 / 60):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"stuck on {self.scene}"
            self.frames(1, dt)

    def reach(self, scene_type, dt=1 / 60):
        def there():
            assert isinstance(self.scene, scene_type) or not hasattr(self.scene, "text"), self.scene.text
            return isinstance(self.scene, scene_type)

        self.until(there, dt)
        self.frames()
        return self.scene

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def move_to(self, point):
        self._pixel = self.window.canvas.pixel(point)
        self.post(pygame.MOUSEMOTION, pos=self._pixel, rel=(0, 0), buttons=(0, 0, 0))

    def click_at(self, point):
        self.move_to(point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self._pixel, button=pygame.BUTTON_LEFT)
        self.frames(3)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        for point, kind in ((start, pygame.MOUSEBUTTONDOWN), (end, pygame.MOUSEBUTTONUP)):
            self.move_to(point)
            self.frames(1)
            self.post(kind, pos=self._pixel, button=button)
            self.frames()

    def click(self, widget):
        self.until(lambda: widget in self.scene.gui.widgets)
        self.click_at(self.scene.gui.widgets[widget].center)

    def set_key(self, name, down):
        scancode, key = (
            getattr(pygame, f"KSCAN_{name.upper()}"),
            pygame.key.key_code(name) if len(name) == 1 else 0,
        )
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=key, mod=0, unicode="")

    def press(self, *names):
        for name in names:
            self.set_key(name, True)
            self.set_key(name, False)
            self.frames(3)

    def press_pad(self, *buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=7, button=button)
            self.frames(3)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frames(1)

    def start(self, game, *brains, **request):
        """Straight into a match, past the first-run hint."""
        Storage().set_setting("hints_seen", [game])
        open_play(self.window, load_game(game), Request(tuple(map(str, brains)), seed=1, **request))
        return self.reach(Play)

    def words(self):
        """The lines of text that the next frame draws."""
        with (
            mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text,
            _painting_afresh(),
        ):
            self.frames(1)
        return [call.args[1] for call in text.call_args_list]

    def sees(self, phrase):
        return phrase in " ".join(self.words())

    def flaws(self):
        """What is wrong with the text of the next frame."""
        proofreader = Proofreader(self.window.canvas.surface)
        with proofreader.reading(), _painting_afresh():
            self.frames(1, dt=0)
        return proofreader.flaws()

    def proofread(self, but=()):
        """The screen reads well in every language. `but` names texts that may be cut, such as a user's own."""
        for language in LANGUAGES:
            with using_language(language):
                flaws = [flaw for flaw in self.flaws() if not any(text in flaw for text in but)]
            assert not flaws, f"in {language}: " + "; ".join(flaws)

    def picture(self):
        return pygame.image.tobytes(self.window.canvas.surface, "RGB")
