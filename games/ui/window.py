"""The window, its stack of scenes, and the loop that runs the top one."""

import collections
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from games.engine.errors import InputError
from games.ui import actions
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.sound import Speaker

DESIGN_SIZE = (1280, 720)
MIN_SIZE = (800, 450)
FRAMES_PER_SECOND = 60
MAX_CATCH_UP = 0.1  # seconds; after a longer stall the game slows down instead of leaping

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class Scene(ABC):
    """One screen. Only the top scene runs."""

    busy = False  # a dropped file waits until it has gone

    def __init__(self, window: "Window") -> None:
        self.window = window
        self.input = window.input
        self.gui = Gui(window.input, window.speaker)

    @abstractmethod
    def frame(self, canvas: Canvas, dt: float) -> None:
        """Reads the input, moves on by `dt` seconds and covers the canvas."""

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""
        return

    def removed(self) -> None:
        """It has left the stack, or the window is closing."""
        return

    def takes(self, dropped: Path) -> bool:
        """Says whether it has a use of its own for something that has been dropped on the window."""
        return False

    def failed(self) -> None:
        """Its `frame` raised an InputError. A scene that would only raise it again should close itself."""
        return


class Window:
    """Changes to the stack take effect between frames. `report` shows an error to the user."""

    def __init__(
        self, report: Callable[["Window", str], None], size: tuple[int, int] | None = DESIGN_SIZE
    ) -> None:
        """With no `size`, it takes one that suits the desktop."""
        _start_video()
        size = size or (size_for(pygame.display.get_desktop_sizes()[0]) if _is_seen() else DESIGN_SIZE)
        self._window = pygame.Window("Mindfield", size, resizable=True)  # English
        self._window.minimum_size = MIN_SIZE
        self.input = Input()
        self.speaker = Speaker()
        self.speaker.connect()
        self.scenes: list[Scene] = []
        self.full_screen = False
        self.on_drop: Callable[[Window, Path], None] | None = None
        self._dropped: collections.deque[Path] = collections.deque()
        self._report = report
        self._running: Scene | None = None
        self._events: collections.deque[pygame.Event] = collections.deque()

    @property
    def canvas(self) -> Canvas:
        surface = self._window.get_surface()
        return Canvas(
            surface, min(surface.get_width() / DESIGN_SIZE[0], surface.get_height() / DESIGN_SIZE[1])
        )

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def set_full_screen(self, on: bool) -> None:
        if on and not self.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not on:
            self._window.set_windowed()
        self.full_screen = on

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        """Takes a scene off the stack, with all above it."""
        while scene in self.scenes:
            self.scenes.pop().removed()

    def go_home(self) -> None:
        """Leaves only the first scene."""
        if len(self.scenes) > 1:
            self.remove(self.scenes[1])

    def quit(self) -> None:
        if self.scenes:
            self.remove(self.scenes[0])

    def run(self, between_frames: Callable[["Window"], None] = lambda window: None) -> None:
        clock = pygame.Clock()
        try:
            while self.scenes:
                self.frame(clock.tick(FRAMES_PER_SECOND) / 1000)
                if self.scenes:
                    between_frames(self)
        finally:
            self.close()

    def close(self) -> None:
        self.quit()
        self._window.destroy()

    def frame(self, dt: float) -> None:
        self._read_events()
        if not self.scenes:
            return
        if self._dropped and self.on_drop and not self.scenes[-1].busy:
            path = self._dropped.popleft()
            if not self.scenes[-1].takes(path):
                self.on_drop(self, path)
        scene, canvas, dt = self.scenes[-1], self.canvas, min(dt, MAX_CATCH_UP)
        # A refusal nearly always answers a press, and would leave the frame half drawn behind its dialog.
        picture = canvas.surface.copy() if self.input.anything_pressed else None
        try:
            if scene is not self._running:
                self._running = scene
                scene.shown()
            scene.gui.begin(dt)
            scene.frame(canvas, dt)
            scene.gui.end()
        except InputError as error:
            scene.failed()
            if picture:
                self.canvas.surface.blit(picture)
            self._report(self, str(error))
        self.speaker.update()
        self._window.flip()

    def _read_events(self) -> None:
        """Stops after a press, so that quick clicks and keys each get a frame, in their order."""
        self.input.forget_presses()
        self._events.extend(pygame.event.get())
        scale = self.canvas.scale
        while self._events:
            event = self._events.popleft()
            self.input.handle(event, scale)
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            if event.type == pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            if event.type in _PRESSES:
                break
        if self.input.pressed(actions.FULL_SCREEN):
            self.set_full_screen(not self.full_screen)


def size_for(desktop: tuple[int, int]) -> tuple[int, int]:
    """The design size, unless that would overflow the desktop or be lost on it."""
    whole = min(desktop[0] / DESIGN_SIZE[0], desktop[1] / DESIGN_SIZE[1])
    scale = min(max(whole * 2 / 3, 1), whole * 0.9)
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)


def _is_seen() -> bool:
    return pygame.display.get_driver() not in ("offscreen", "dummy")


def _start_video() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "this is pygame, not pygame-ce: run `pip uninstall pygame pygame-ce; pip install pygame-ce`"
        )
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that draws to nowhere.
        unseen = not _is_seen() and "SDL_VIDEODRIVER" not in os.environ
    except pygame.error:
        unseen = True
    if unseen:
        raise InputError(
            "there is no display for a window; these commands need none: "
            "list, match, replay info|verify|export, train, maps, check"
        )
    controller.init()
