"""An inspector under a pane's field. Four are too much to paint in every frame, so they take turns."""

import pygame

from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.inspector import Inspector
from games.ui.theme import PAD, SMALL

MOST_STALE = 0.1  # seconds


class SmallInspector:
    """`agent` is the one that its pane is about."""

    def __init__(self, inspector: Inspector, agent: int, gui: Gui) -> None:
        self._inspector, self.agent = inspector, agent
        # Inspectors name their widgets alike, so each has a set of its own, for the mouse only.
        self._gui = Gui(gui.input, gui.speaker)
        self._gui.navigable = False
        self._image = pygame.Surface((0, 0))
        self.stale = 0.0  # seconds since it was painted

    def draw(self, canvas: Canvas, dt: float, its_turn: bool) -> None:
        input, resized = self._gui.input, self._image.get_size() != canvas.surface.get_size()
        self.stale += dt
        if resized:
            self._image = canvas.surface.copy()
        in_use = input.anything_pressed or canvas.rect.collidepoint(input.pointer(canvas))
        if its_turn or resized or in_use or self.stale > MOST_STALE:
            self._paint(Canvas(self._image, canvas.scale, canvas.origin))
            self.stale = 0.0
        canvas.surface.blit(self._image)

    def _paint(self, canvas: Canvas) -> None:
        view, top = self._inspector.view, 1
        canvas.fill(theme.PANEL)
        canvas.fill(theme.RAISED, (0, 0, canvas.width, 1))
        if view.inspected is not None and view.inspected != self.agent:
            words, top = f"Inspecting {view.agent_name(view.inspected)}", 24
            canvas.text(words, (PAD, 14), SMALL, theme.WARN, face="bold", width=canvas.width - 2 * PAD)
        self._gui.begin()
        body = canvas.part((0, top, canvas.width, canvas.height - top))
        self._inspector.draw_thoughts(body, self._gui, self.stale, brief=True)
