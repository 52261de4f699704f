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
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.sound import Speaker

DESIGN_SIZE = (1280, 720)
MIN_SIZE = (800, 450)
FRAMES_PER_SECOND = 60
MAX_CATCH_UP = 0.1  # seconds; after a longer stall the game slows down instead of jumping ahead

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class Scene(ABC):
    """One screen. Only the top scene runs."""

    busy = False  # while a busy scene is on top, a dropped file waits

    def __init__(self, window: "Window") -> None:
        self.window = window
        self.input = window.input
        self.gui = Gui(window.input, window.speaker)

    @abstractmethod
    def frame(self, canvas: Canvas, dt: float) -> None:
        """Reads the input, advances by `dt` seconds and draws on the whole canvas."""

    def shown(self) -> None:
        """Called when it comes to the top, for the first time or again."""
        return

    def removed(self) -> None:
        """Called when it leaves the stack, or the window closes."""
        return

    def takes(self, dropped: Path) -> bool:
        """Returns True if the scene itself deals with this file, which was dropped on the window."""
        return False

    def failed(self) -> None:
        """Called when `frame` raises an InputError. A scene that would only raise it again should close itself."""
        return


class Window:
    """Changes to the stack take effect between frames. `report` shows an error to the user."""

    def __init__(
        self, report: Callable[["Window", str], None], size: tuple[int, int] | None = DESIGN_SIZE
    ) -> None:
        """With no `size`, the window takes one that suits the desktop."""
        _start_video()
        size = size or (size_for(pygame.display.get_desktop_sizes()[0]) if _has_display() else DESIGN_SIZE)
        self._window = pygame.Window("Mindfield", size, resizable=True, allow_high_dpi=True)  # English
        self._window.minimum_size = MIN_SIZE
        theme.load_fonts(self.canvas.scale)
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
        width, height = surface.get_size()
        return Canvas(surface, min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))

    @property
    def pixel_density(self) -> float:
        """Pixels for each unit of the mouse's position. It is over 1 on a high-DPI screen of macOS or Wayland."""
        return self._window.get_surface().get_width() / self._window.size[0]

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
        """Removes every scene but the first."""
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
        # An InputError nearly always follows a press, and would leave a half-drawn frame behind its dialog.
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
        """Stops after a press, so that each quick click or key gets a frame of its own, in order."""
        self.input.forget_presses()
        self._events.extend(pygame.event.get())
        scale = self.canvas.scale / self.pixel_density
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
    """Gives the design size, unless that is too large or much too small for the desktop."""
    whole = min(desktop[0] / DESIGN_SIZE[0], desktop[1] / DESIGN_SIZE[1])
    scale = min(max(whole * 2 / 3, 1), whole * 0.9)
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)


def _has_display() -> bool:
    return pygame.display.get_driver() not in ("offscreen", "dummy")


def _start_video() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "this is pygame, not pygame-ce: run `pip uninstall pygame pygame-ce; pip install pygame-ce`"
        )
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows enlarges and blurs it
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that draws to nowhere.
        headless = not _has_display() and "SDL_VIDEODRIVER" not in os.environ
    except pygame.error:
        headless = True
    if headless:
        raise InputError(
            "there is no display for a window; these commands need none: "
            "list, match, replay info|verify|export, train, maps, check"
        )
    controller.init()
