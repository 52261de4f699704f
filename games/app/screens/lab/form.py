"""What the Lab's two forms share."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ai.messages import N_
from games.engine.authoring.listing import Item
from games.engine.game import Game
from games.engine.language import tr
from games.engine.session.requests import read_seed
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, ROW
from games.ui.screenshots import view_class
from games.ui.window import Scene

LABEL = 96
STEP = ROW + GAP
TOP = 72  # under the title
START = 52  # the height of its button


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
        """Returns the rest of the row."""
        canvas.text(label, row.midleft, colour=theme.MUTED, width=LABEL - GAP)
        return FRect(row.x + LABEL, row.y, row.width - LABEL, row.height)

    def draw_seed(self, canvas: Canvas, area: FRect, key: str) -> None:
        def accept(text: str) -> None:
            self.seed = read_seed(text)

        text = "" if self.seed is None else str(self.seed)
        if self.gui.button(canvas, area, text or tr("a new one"), key=key):
            self.ask(N_("Seed (leave it empty for a new one)"), text, 19, accept)

    def ask(self, title: str, text: str, limit: int, accept: Callable[[str], None]) -> None:
        from games.ui.prompt import Prompt  # pygame_gui is slow to import

        self.window.push(Prompt(self.window, title, text, limit, accept))

    def start_button(self, canvas: Canvas, label: str, key: str, enabled: bool = True) -> bool:
        area = (0, canvas.height - START, canvas.width, START)
        return self.gui.button(canvas, area, label, self.accent, key, enabled=enabled)
