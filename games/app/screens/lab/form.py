"""What the Lab's forms share."""

import functools
from collections.abc import Callable, Sequence

from pygame import FRect

from ai.messages import N_
from games.app.screens.common.brain_picker import BrainPicker, label_of
from games.app.screens.common.questions import ask_seed
from games.engine.authoring.listing import Item
from games.engine.game import Game
from games.engine.language import tr, translate
from games.lab.comparison import places
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, ROW, SMALL
from games.ui.window import Scene

LABEL = 96
STEP = ROW + GAP
TOP = 80  # under the title
START = 52  # the height of the start button

USUAL_ENEMIES = Item(N_("automatic"), "", "")


class Form:
    def __init__(self, scene: Scene, game: Game, picker: BrainPicker, maps: Sequence[Item]) -> None:
        self.window, self.gui, self.game = scene.window, scene.gui, game
        self.accent = view_class(game).accent
        self.picker, self.offered_maps = picker, maps
        self.own_place, _ = places(game)
        self.seed: int | None = None
        self._explained: Item | None = None

    def other_role(self, place: int) -> str:
        return N_("Against") if self.game.rivals else self.game.lineups.role(place)

    def draw_purpose(self, canvas: Canvas, purpose: str) -> None:
        canvas.text(purpose, (0, 59), colour=theme.MUTED, width=canvas.width)

    def label(self, canvas: Canvas, row: FRect, label: str) -> FRect:
        """Draws the label, and returns the rest of the row."""
        canvas.text(label, row.midleft, colour=theme.MUTED, width=LABEL - GAP)
        return FRect(row.x + LABEL, row.y, row.width - LABEL, row.height)

    def choose(
        self, canvas: Canvas, row: FRect, label: str, items: Sequence[Item], name: str, key: str = ""
    ) -> str:
        names, area = [item.name for item in items], self.label(canvas, row, translate(label))
        index = names.index(name) if name in names else 0
        index = self.gui.chooser(canvas, area, key or label, [*map(label_of, items)], index)
        if self.gui.focus == (key or label) or self._explained is None:
            self._explained = items[index]
        return names[index]

    def choose_brain(
        self,
        canvas: Canvas,
        row: FRect,
        label: str,
        entrant: int,
        name: str,
        accept: Callable[[str], None],
        nobody: Item | None = None,
        key: str = "",
    ) -> None:
        """Offers the brains that suit this entrant, after `nobody`, and a button that picks any other."""
        items = [*filter(None, [nobody]), *self.picker.suitable(entrant)]
        key, area = key or label, FRect(row.topleft, (row.width - STEP, ROW))
        accept(name := self.choose(canvas, area, label, items, name, key))

        def take(picked: str) -> None:
            accept(picked)
            self.gui.focus_on(key)

        now = "" if nobody and name == nobody.name else name
        self.picker.button(canvas, (row.right - ROW, row.y, ROW, ROW), key, entrant, now, take)

    def explain(self, canvas: Canvas, top: float) -> None:
        """Describes the choice that last had the focus."""
        if item := self._explained:
            about = ": ".join(filter(None, (label_of(item), translate(item.about))))
            room = canvas.height - START - top
            canvas.paragraph(about, (0, top), canvas.width, SMALL, theme.MUTED, height=room)

    def draw_seed(self, canvas: Canvas, row: FRect, key: str) -> None:
        area = self.label(canvas, row, tr("Seed"))
        if self.gui.button(canvas, area, tr("a new one") if self.seed is None else str(self.seed), key=key):
            ask_seed(self.window, self.seed, functools.partial(setattr, self, "seed"))

    def start_button(self, canvas: Canvas, label: str, key: str, enabled: bool = True) -> bool:
        area = (0, canvas.height - START, canvas.width, START)
        return self.gui.button(canvas, area, label, self.accent, key, enabled=enabled)
