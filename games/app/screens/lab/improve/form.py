"""Chooses what Diagnose or Tune works on: a brain, its rival, the map, the time and the seed."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from ai.messages import N_
from games.app.screens.common.brain_picker import BrainPicker
from games.app.screens.common.durations import duration
from games.app.screens.lab.form import STEP, TOP, USUAL_ENEMIES, Form
from games.engine.authoring.listing import Item
from games.engine.files import folders
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.lab.comparison import usual_brains, usual_other_brain
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import ROW
from games.ui.window import Scene

if TYPE_CHECKING:
    from games.app.screens.lab.improve.starting import Experiments

SECONDS = (10, 30, 60, 120, 300, 600, 1800)
ABOUT_LENGTH = N_("A longer run finds smaller gains. You can stop it sooner, and keep what it has found.")
ALL_NUMBERS = Item(
    N_("all its numbers"),
    "",
    N_(
        "It searches the brain's parameters together. If there are none, it takes the numbers in its conditions."
    ),
)
ABOUT_SWEEP = N_("A sweep tries values of this one parameter across its range, and plots the results.")


class ImprovementForm(Form):
    """Diagnose and Tune share their choices, since one usually follows the other."""

    def __init__(self, scene: Scene, game: Game, picker: BrainPicker, maps: Sequence[Item]) -> None:
        super().__init__(scene, game, picker, maps)
        shipped = folders.shipped(game.name, "brains")
        own = [
            item.name for item in picker.suitable(self.own_place) if folders.bare(item.name) not in shipped
        ]
        self.brain = own[-1] if own else usual_brains(game)[0]
        self.against = (game.rivals and usual_other_brain(game)) or USUAL_ENEMIES.name
        self.map = builtin_map(game)
        self.seconds = 60
        self.swept = ALL_NUMBERS.name

    def draw_diagnose(self, canvas: Canvas) -> None:
        self.draw_purpose(canvas, tr("Why does it lose, and what should change first?"))
        self.explain(canvas, self._draw_choices(canvas).y)
        if self.start_button(canvas, tr("Find out why it loses"), key="Begin"):
            self._experiments().diagnose(self.brain)

    def draw_tune(self, canvas: Canvas) -> None:
        self.draw_purpose(canvas, tr("Which numbers would make it play better?"))
        row = self._draw_choices(canvas)
        sweeps = [Item(name, "", ABOUT_SWEEP) for name in self.picker.parameters(self.brain)]
        self.swept = self.choose(canvas, row, N_("Search"), [ALL_NUMBERS, *sweeps], self.swept)
        self.explain(canvas, row.y + STEP)
        if self.swept == ALL_NUMBERS.name:
            if self.start_button(canvas, tr("Search for better numbers"), key="Begin"):
                self._experiments().tune(self.brain)
        elif self.start_button(canvas, tr("Sweep {name}", name=self.swept), key="Begin"):
            self._experiments().sweep(self.brain, self.swept)

    def _draw_choices(self, canvas: Canvas) -> FRect:
        """Returns the next free row."""
        rows = (FRect(0, TOP + i * STEP, canvas.width, ROW) for i in range(6))
        seat = functools.partial(setattr, self, "brain")
        self.choose_brain(canvas, next(rows), N_("Brain"), self.own_place, self.brain, seat)
        if (place := self.game.lineups.opponent_place) is not None:
            face = functools.partial(setattr, self, "against")
            usual = None if self.game.rivals else USUAL_ENEMIES
            self.choose_brain(canvas, next(rows), self.other_role(place), place, self.against, face, usual)
        self.map = self.choose(canvas, next(rows), N_("Map"), self.offered_maps, self.map)
        lengths = {duration(seconds): seconds for seconds in SECONDS}
        items = [Item(name, "", ABOUT_LENGTH) for name in lengths]
        self.seconds = lengths[self.choose(canvas, next(rows), N_("Length"), items, duration(self.seconds))]
        self.draw_seed(canvas, next(rows), key="Seed")
        return next(rows)

    def _experiments(self) -> "Experiments":
        from games.app.screens.lab.improve.starting import (
            Experiments,  # it brings scipy, which is slow to import
        )

        against = () if self.against == USUAL_ENEMIES.name else (self.against,)
        return Experiments(self.window, self.game, against, self.map, self.seconds, self.seed, self._choose)

    def _choose(self, brain: str) -> None:
        self.picker.refresh()
        self.brain = brain
