"""What the Lab's two forms share."""

import functools
from collections.abc import Sequence

from pygame import FRect

from games.app.screens.common.questions import ask_seed
from games.engine.authoring.listing import Item
from games.engine.game import Game
from games.engine.language import tr
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, ROW
from games.ui.window import Scene

LABEL = 96
STEP = ROW + GAP
TOP = 72  # under the title
START = 52  # the height of the start button


class Form:
    def __init__(self, scene: Scene, game: Game) -> None:
        self.window, self.gui, self.game = scene.window, scene.gui, game
        self.accent = view_class(game).accent
        self.seed: int | None = None

    def suitable(self, brains: Sequence[Item], entrant: int) -> list[Item]:
        return [item for item in brains if self.game.lineups.allows(entrant, item.traits)]

    def draw_title(self, canvas: Canvas, title: str, purpose: str) -> None:
        canvas.text(title, (0, 12), theme.HEADING - 4, self.accent, face="bold")
        canvas.text(purpose, (0, 44), colour=theme.MUTED, width=canvas.width)

    def label(self, canvas: Canvas, row: FRect, label: str) -> FRect:
        """Draws the label, and returns the rest of the row."""
        canvas.text(label, row.midleft, colour=theme.MUTED, width=LABEL - GAP)
        return FRect(row.x + LABEL, row.y, row.width - LABEL, row.height)

    def draw_seed(self, canvas: Canvas, area: FRect, key: str) -> None:
        if self.gui.button(canvas, area, tr("a new one") if self.seed is None else str(self.seed), key=key):
            ask_seed(self.window, self.seed, functools.partial(setattr, self, "seed"))

    def start_button(self, canvas: Canvas, label: str, key: str, enabled: bool = True) -> bool:
        area = (0, canvas.height - START, canvas.width, START)
        return self.gui.button(canvas, area, label, self.accent, key, enabled=enabled)
