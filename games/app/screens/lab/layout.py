"""Where the panes go: in columns with a small inspector each, or in a grid beside one large inspector."""

from collections.abc import Sequence

from pygame import FRect

from games.app.screens.lab.headline import Headline
from games.app.screens.lab.pane import FIGURES, HEAD, Pane
from games.lab.divergence import Divergence
from games.ui import inspector
from games.ui.frame_cache import FrameCache
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP
from games.ui.gui import Gui

FIELD_SHAPE, MOST_FIELD = 0.62, 0.44  # a column's field: its height to its width, and to the column's height


class PaneLayout:
    def __init__(self, panes: Sequence[Pane], headline: Headline, gui: Gui) -> None:
        self.enlarged: Pane | None = None
        self._panes, self._headline, self._gui = panes, headline, gui
        self._latest = panes[0]
        self._heads, self._figures = ({pane: FrameCache() for pane in panes} for _ in range(2))

    def toggle(self, pane: Pane | None = None) -> None:
        pane = pane or self._latest
        self.enlarged, self._latest = None if self.enlarged is pane else pane, pane

    def draw(self, canvas: Canvas, divergence: Divergence | None, turn: int | None, dt: float) -> None:
        """At a divergence each pane says what it chose. If `turn` is a pane's number, only its text is redrawn."""
        enlarged, area = self.enlarged, canvas.rect.inflate(-2 * GAP, 0)
        area.height -= GAP
        if enlarged:
            area.width -= inspector.WIDTH + GAP
        columns = 2 if enlarged else len(self._panes)
        rows = -(-len(self._panes) // columns)
        width, height = (area.width + GAP) / columns, (area.height + GAP) / rows
        _fill_gaps(canvas, width, height, columns, len(self._panes))
        for pane in self._panes:
            row, column = divmod(pane.place, columns)
            box = FRect(area.x + column * width, row * height, width - GAP, height - GAP)
            rest = turn not in (None, pane.place)
            self._draw_pane(canvas.part(box), pane, divergence, not enlarged, rest, dt)
            canvas.round_corners(box, theme.BACKGROUND)
        if enlarged:
            box = FRect(area.right + GAP, 0, inspector.WIDTH, area.height)
            enlarged.inspector.draw(canvas.part(box), self._gui, dt)
            canvas.round_corners(box, theme.BACKGROUND)

    def _draw_pane(
        self, canvas: Canvas, pane: Pane, divergence: Divergence | None, inspect: bool, rest: bool, dt: float
    ) -> None:
        def paint_head(head: Canvas) -> None:
            head.fill(theme.PANEL)
            if pane.draw_head(head, pane is self.enlarged):
                self.toggle(pane)

        def paint_figures(figures: Canvas) -> None:
            figures.fill(theme.PANEL)
            if divergence:
                self._headline.draw_card(figures.part((0, 2, width, below - 2)), divergence, pane)
            else:
                pane.draw_figures(figures)

        width = canvas.width
        below = self._headline.card_height(canvas, divergence, width) if divergence else FIGURES
        small_field = min(width * FIELD_SHAPE, canvas.height * MOST_FIELD)
        y = HEAD + round(small_field if inspect else canvas.height - HEAD - below)
        self._heads[pane].draw(canvas.part((0, 0, width, HEAD)), self._gui, dt, paint_head, rest)
        pane.draw_field(canvas.part((0, HEAD, width, y - HEAD)), dt)
        self._figures[pane].draw(canvas.part((0, y, width, below + 1)), self._gui, dt, paint_figures, rest)
        if inspect:
            pane.small_inspector.draw(canvas.part((0, y + below, width, canvas.height - y - below)), dt, rest)


def _fill_gaps(canvas: Canvas, width: float, height: float, columns: int, panes: int) -> None:
    """Paints the background between the panes, whose corners are `width` and `height` apart."""
    for column in range(columns + 1):
        canvas.fill(theme.BACKGROUND, (column * width - 1, 0, GAP + 2, canvas.height))
    canvas.fill(theme.BACKGROUND, (canvas.width - GAP - 1, 0, GAP + 1, canvas.height))
    for y in (height, canvas.height):
        canvas.fill(theme.BACKGROUND, (0, y - GAP - 1, canvas.width, GAP + 2))
    if panes % columns:
        canvas.fill(theme.BACKGROUND, (width, height, width, height))
