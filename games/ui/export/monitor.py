"""Pictures of arenas for the learning environments, as arrays or in a plain window."""

import numpy as np
import pygame

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.setup import Setup
from games.ui.export.screenshots import FULL_SIZE, view_class
from games.ui.graphics.canvas import Canvas
from games.ui.view import View, Viewing

SIZE = (640, 360)


class Monitor:
    """It draws no smoke or sparks, so a picture depends on nothing but its frame."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._views: dict[int, tuple[Setup, View]] = {}  # by arena
        self._window: pygame.Window | None = None
        self._clock = pygame.Clock()

    def picture(self, arena: int, setup: Setup, frame: Frame) -> Array:
        """The array is indexed [row, column, colour]."""
        surface = pygame.Surface(SIZE)
        self._draw(surface, arena, setup, frame)
        return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))

    def show(self, setup: Setup, frame: Frame, rate: int) -> None:
        """Waits so that no more than `rate` are shown in a second."""
        if self._window is None:
            pygame.display.init()
            self._window = pygame.Window("Mindfield", FULL_SIZE)  # English
        pygame.event.pump()
        self._draw(self._window.get_surface(), 0, setup, frame)
        self._clock.tick(rate)
        self._window.flip()

    def close(self) -> None:
        if self._window is not None:
            self._window.destroy()

    def _draw(self, surface: pygame.Surface, arena: int, setup: Setup, frame: Frame) -> None:
        if arena not in self._views or self._views[arena][0] is not setup:
            self._views[arena] = (setup, view_class(self._game)(setup, Viewing()))
        self._views[arena][1].draw(Canvas(surface, surface.get_width() / FULL_SIZE[0]), frame)
