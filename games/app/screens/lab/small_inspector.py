"""An inspector under a pane's field. Four are too much to paint in every frame, so they take turns."""

from games.engine.language import tr
from games.ui.frame_cache import FrameCache
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import PAD, SMALL
from games.ui.gui import Gui
from games.ui.inspector import Inspector


class SmallInspector:
    def __init__(self, inspector: Inspector, agent: int, gui: Gui) -> None:
        self._inspector, self.agent = inspector, agent
        # Inspectors name their widgets alike, so each has a set of its own, for the mouse only.
        self._gui = Gui(gui.input, gui.speaker)
        self._gui.navigable = False
        self._cache = FrameCache()

    def draw(self, canvas: Canvas, dt: float, rest: bool) -> None:
        self._gui.begin()
        self._cache.draw(canvas, self._gui, dt, self._paint, rest)

    def _paint(self, canvas: Canvas) -> None:
        view, top = self._inspector.view, 1
        canvas.fill(theme.PANEL)
        canvas.fill(theme.RAISED, (0, 0, canvas.width, 1))
        if view.inspected is not None and view.inspected != self.agent:
            words, top = tr("Inspecting {name}", name=view.agent_name(view.inspected)), 24
            canvas.text(words, (PAD, 14), SMALL, theme.WARN, face="bold", width=canvas.width - 2 * PAD)
        body = canvas.part((0, top, canvas.width, canvas.height - top))
        self._inspector.draw_thoughts(body, self._gui, self._cache.stale, brief=True)
