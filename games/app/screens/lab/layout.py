"""Where the panes go: in columns with a small inspector each, or in a grid beside one large inspector."""

from collections.abc import Sequence

from pygame import FRect

from games.app.screens.lab.headline import Headline
from games.app.screens.lab.pane import FIGURES, HEAD, Pane
from games.lab.partings import Parting
from games.ui import inspector, theme
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.theme import GAP

FIELD_SHAPE, MOST_FIELD = 0.62, 0.44  # a column's field: its height to its width, and to the column's height


class Layout:
    def __init__(self, panes: Sequence[Pane], headline: Headline, gui: Gui) -> None:
        self.enlarged: Pane | None = None
        self._panes, self._headline, self._gui = panes, headline, gui
        self._latest = panes[0]

    def toggle(self, pane: Pane | None = None) -> None:
        pane = pane or self._latest
        self.enlarged, self._latest = None if self.enlarged is pane else pane, pane

    def draw(self, canvas: Canvas, parting: Parting | None, turns: int, dt: float) -> None:
        """With a `parting`, each pane says what it chose there. `turns` small inspectors are painted."""
        due = sorted(self._panes, key=lambda pane: -pane.small_inspector.afterimage.stale)[:turns]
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
            rest = self._draw_pane(canvas.part(box), pane, parting, not enlarged, dt)
            if not enlarged:
                pane.small_inspector.draw(rest, dt, pane in due)
            canvas.round_off(box, theme.BACKGROUND)
        if enlarged:
            box = FRect(area.right + GAP, 0, inspector.WIDTH, area.height)
            enlarged.inspector.draw(canvas.part(box), self._gui, dt)
            canvas.round_off(box, theme.BACKGROUND)

    def _draw_pane(
        self, canvas: Canvas, pane: Pane, parting: Parting | None, inspect: bool, dt: float
    ) -> Canvas:
        """Returns the room that is left for a small inspector."""
        width = canvas.width
        card = self._headline.card_height(canvas, parting, width) if parting else 0
        if inspect:
            field = round(min(width * FIELD_SHAPE, canvas.height * MOST_FIELD))
        else:
            field = round(canvas.height - HEAD - (card or FIGURES))
        canvas.fill(theme.PANEL, (0, 0, width, HEAD))
        if pane.draw_head(canvas, pane is self.enlarged):
            self.toggle(pane)
        pane.draw_field(canvas.part((0, HEAD, width, field)), dt)
        below = canvas.part((0, HEAD + field, width, canvas.height - HEAD - field))
        top = card or FIGURES
        below.fill(theme.PANEL, (0, 0, width, top + 1))
        if parting:
            self._headline.draw_card(below.part((0, 2, width, card - 2)), parting, pane)
        else:
            pane.draw_figures(below)
        return below.part((0, top, width, below.height - top))


def _fill_gaps(canvas: Canvas, width: float, height: float, columns: int, panes: int) -> None:
    """Only what the grid of panes leaves bare. They are `width` and `height` apart."""
    for column in range(columns + 1):
        canvas.fill(theme.BACKGROUND, (column * width - 1, 0, GAP + 2, canvas.height))
    canvas.fill(theme.BACKGROUND, (canvas.width - GAP - 1, 0, GAP + 1, canvas.height))
    for y in (height, canvas.height):
        canvas.fill(theme.BACKGROUND, (0, y - GAP - 1, canvas.width, GAP + 2))
    if panes % columns:
        canvas.fill(theme.BACKGROUND, (width, height, width, height))
