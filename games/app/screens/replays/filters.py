"""The row of filters above the list of recordings."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, TITLES
from games.app.screens.common.questions import ask_text
from games.app.screens.replays import cards
from games.engine.language import tr, translate
from games.engine.replay.summaries import Filter, ReplayEntry
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.window import Scene

MAX_SEARCH_LENGTH = 60


class FilterRow:
    def __init__(self, scene: Scene) -> None:
        self.filter = Filter()
        self._scene = scene
        self._brains: dict[str, list[str]] = {"": []}  # by game

    def offer(self, entries: Sequence[ReplayEntry]) -> None:
        """Only the brains that have played are there to choose from."""
        for game in ("", *GAMES):
            summaries = (entry.summary for entry in entries if game in ("", entry.summary.game))
            names = {name for summary in summaries for name in summary.brains}
            self._brains[game] = sorted(names, key=str.casefold)

    def draw(self, canvas: Canvas, y: float) -> None:
        """Each filter is above a column of cards, so that the Up key reaches it."""
        gui, now = self._scene.gui, self.filter
        boxes = [FRect(MARGIN + column * (cards.WIDTH + PAD), y, cards.WIDTH, ROW) for column in range(4)]
        games = ["", *GAMES]
        titles = [tr("All games"), *map(translate, TITLES.values())]
        game = games[gui.chooser(canvas, boxes[0], tr("Game"), titles, games.index(now.game))]
        brains = ["", *self._brains[game]]
        index = brains.index(now.brain) if now.brain in brains else 0
        brain = brains[gui.chooser(canvas, boxes[1], tr("Brain"), [tr("All brains"), *brains[1:]], index)]

        def switch(area: tuple[float, float, float, float], label: str, on: bool) -> bool:
            return on != gui.button(canvas, area, label, theme.ACCENT if on else None)

        with_person = switch((boxes[2].x, y, 172, ROW), tr("With a person"), now.with_person)
        kept = switch((boxes[2].x + 172 + GAP, y, cards.WIDTH - 172 - GAP, ROW), tr("Kept"), now.kept)
        self.filter = Filter(game, brain, with_person, kept, now.text)
        self._search(canvas, boxes[3])

    def _search(self, canvas: Canvas, box: FRect) -> None:
        scene, text = self._scene, self.filter.text
        touch = scene.gui.area(canvas, box, key="Search")
        scene.gui.background(canvas, box, touch)
        lens = icons.LENS.silhouette(theme.ACCENT if text else theme.MUTED)
        canvas.sprite(lens, (box.x + 22, box.centery), 9)
        colour, room = theme.TEXT if text else theme.MUTED, box.width - 42 - PAD
        canvas.text(text or tr("Search"), (box.x + 42, box.centery), colour=colour, width=room)
        if touch.chosen:
            ask_text(scene.window, N_("Find a name, brain, map or seed"), text, MAX_SEARCH_LENGTH, self._find)

    def _find(self, text: str) -> None:
        self.filter = replace(self.filter, text=text)
