"""Chooses what goes side by side: a brain for each pane, their rival, the map and the seed."""

import functools
from collections.abc import Sequence

from pygame import FRect

from ai.messages import N_
from games.app.screens.common.brain_picker import BrainPicker
from games.app.screens.lab.form import STEP, TOP, Form
from games.app.screens.lab.opening import open_comparison
from games.app.screens.lab.pane import LETTERS
from games.engine.authoring.listing import Item
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.lab.comparison import LEAST_PANES, ComparisonRequest, places, usual_brains, usual_other_brain
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import ROW
from games.ui.window import Scene

EMPTY = Item("–", "", N_("This pane is left out."))


class ComparisonForm(Form):
    def __init__(self, scene: Scene, game: Game, picker: BrainPicker, maps: Sequence[Item]) -> None:
        super().__init__(scene, game, picker, maps)
        self.brains = [*usual_brains(game), *[EMPTY.name] * len(LETTERS)][: len(LETTERS)]
        self.against, self.map = usual_other_brain(game), builtin_map(game)

    def draw(self, canvas: Canvas) -> None:
        self.draw_purpose(canvas, tr("One seed, one clock. Where do they part, and why?"))
        rows = (FRect(0, TOP + i * STEP, canvas.width, ROW) for i in range(len(LETTERS) + 4))
        for place, letter in enumerate(LETTERS):
            label, nobody = N_("Pane {letter}", letter=letter), EMPTY if place >= LEAST_PANES else None
            seat = functools.partial(self.brains.__setitem__, place)
            self.choose_brain(canvas, next(rows), label, self.own_place, self.brains[place], seat, nobody)
        if self.against:
            face = functools.partial(setattr, self, "against")
            _, place = places(self.game)
            self.choose_brain(canvas, next(rows), self.other_role(place), place, self.against, face)
        self.map = self.choose(canvas, next(rows), N_("Map"), self.offered_maps, self.map)
        self.draw_seed(canvas, next(rows), key="Seed")
        self.explain(canvas, next(rows).y)
        if self.start_button(canvas, tr("Compare"), key="Compare"):
            brains = tuple(name for name in self.brains if name != EMPTY.name)
            open_comparison(
                self.window, self.game, ComparisonRequest(brains, self.against, self.map, self.seed)
            )
