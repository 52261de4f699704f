"""Chooses what goes side by side: a brain for each pane, their rival, the map and the seed."""

from collections.abc import Sequence

from pygame import FRect

from ai.messages import N_
from games.app.screens.lab.form import START, STEP, TOP, Form
from games.app.screens.lab.opening import open_comparison
from games.app.screens.lab.pane import LETTERS
from games.engine.authoring.listing import Item
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.names import builtin_map
from games.lab.comparison import LEAST_PANES, ComparisonRequest, places, usual_brains, usual_other_brain
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, ROW, SMALL
from games.ui.window import Scene

EMPTY = Item("–", "", N_("This pane is left out."))


class ComparisonForm(Form):
    def __init__(self, scene: Scene, game: Game, brains: Sequence[Item], maps: Sequence[Item]) -> None:
        super().__init__(scene, game)
        compared, self._company_place = places(game)
        self._candidates = self.suitable(brains, compared)
        self._company, self._maps = self.suitable(brains, self._company_place), maps
        self.brains = [*usual_brains(game), *[EMPTY.name] * len(LETTERS)][: len(LETTERS)]
        self.against, self.map = usual_other_brain(game), builtin_map(game)
        self._explained: Item | None = None

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Side by side"), tr("One seed, one clock. Where do they part, and why?"))
        rows = (FRect(0, TOP + i * STEP, canvas.width, ROW) for i in range(len(LETTERS) + 3))
        for place, letter in enumerate(LETTERS):
            items = self._candidates if place < LEAST_PANES else [EMPTY, *self._candidates]
            label = N_("Pane {letter}", letter=letter)
            self.brains[place] = self._choose(canvas, next(rows), label, items, self.brains[place])
        if self.against:
            role = N_("Against") if self.game.rivals else self.game.lineups.role(self._company_place)
            self.against = self._choose(canvas, next(rows), role, self._company, self.against)
        self.map = self._choose(canvas, next(rows), N_("Map"), self._maps, self.map)
        row = next(rows)
        self.draw_seed(canvas, self.label(canvas, row, tr("Seed")), key="Seed")
        if self._explained:
            about, y = f"{self._explained.name}: {translate(self._explained.about)}", row.bottom + 2 * GAP
            room = canvas.height - START - y
            canvas.paragraph(about, (0, y), canvas.width, SMALL, theme.MUTED, height=room)
        if self.start_button(canvas, tr("Compare"), key="Compare"):
            brains = tuple(name for name in self.brains if name != EMPTY.name)
            open_comparison(
                self.window, self.game, ComparisonRequest(brains, self.against, self.map, self.seed)
            )

    def _choose(self, canvas: Canvas, row: FRect, label: str, items: Sequence[Item], name: str) -> str:
        names, area = [item.name for item in items], self.label(canvas, row, translate(label))
        index = self.gui.chooser(canvas, area, label, names, names.index(name) if name in names else 0)
        if self.gui.focus == label or self._explained is None:
            self._explained = items[index]
        return names[index]
