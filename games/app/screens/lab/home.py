"""The Lab's first page: one game, and two ways to ask which of its brains is better."""

import functools
from pathlib import Path

from pygame import FRect

from games.app.background_lab import BackgroundTournament
from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.app.screens.lab.comparison_form import ComparisonForm
from games.app.screens.lab.studies import Studies
from games.app.screens.lab.tournament_form import TournamentForm
from games.app.screens.lab.tournament_page import TournamentPage
from games.engine import contents
from games.engine.game import Game
from games.engine.language import phrase, tr
from games.lab.tournament.terms import shelf
from games.ui.canvas import Canvas
from games.ui.dialogs import Menu, Waiting
from games.ui.stills import view_class
from games.ui.theme import GAP, MARGIN, ROW
from games.ui.window import Scene, Window

TOURNAMENTS_OFFERED = 9


class Lab(Scene):
    def __init__(self, window: Window, game: Game | None = None) -> None:
        super().__init__(window)
        self._switch_to(game or load_game(next(iter(GAMES))))
        self.gui.focus_on(key="Compare")

    def shown(self) -> None:
        self._earlier = sorted(shelf().glob(f"{self.game.name}-*/"), reverse=True)[:TOURNAMENTS_OFFERED]

    def takes(self, dropped: Path) -> bool:
        if is_folder := dropped.is_dir():
            self.tournament.folder = dropped.absolute()
        return is_folder

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = brand.centred(canvas)
        left, right = brand.two_panels(canvas, 0.44)
        self.comparison.draw(left)
        self.tournament.draw(right)
        area = FRect(canvas.width - MARGIN - 120, MARGIN, 120, ROW)
        if self.gui.button(canvas, area, tr("Studies")):
            self.window.push(Studies(self.window, self._accent))
        area = FRect(area.x - GAP - 200, MARGIN, 200, ROW)
        if self.gui.button(canvas, area, tr("Earlier tournaments"), enabled=bool(self._earlier)):
            self._offer_earlier()
        if self.gui.button(canvas, (area.x - GAP - 200, MARGIN, 200, ROW), tr("Steering playground")):
            from games.app.screens.playground import open_playground  # numba is slow to import

            open_playground(self.window)
        titles, current = [name.title() for name in GAMES], self.game.name.title()
        title = self.gui.tabs(canvas, (176, MARGIN, 124 * len(titles), ROW), titles, current, self._accent)
        if title != current:
            self._switch_to(load_game(title))
        brand.page_head(self, canvas, tr("Lab"))

    def _switch_to(self, game: Game) -> None:
        self.game, self._accent = game, view_class(game).accent
        brains, maps = contents.brains(game), contents.maps(game)
        self.comparison = ComparisonForm(self, game, brains, maps)
        self.tournament = TournamentForm(self, game, brains, maps)
        self.shown()

    def _offer_earlier(self) -> None:
        def show(tournament: BackgroundTournament) -> None:
            self.window.push(TournamentPage(self.window, tournament))

        def reopen(folder: Path) -> None:
            menu.cancel()
            recall = functools.partial(BackgroundTournament.recall, self.game, folder)
            self.window.push(Waiting(self.window, phrase("Reading the results"), recall, show))

        options = {folder.name: functools.partial(reopen, folder) for folder in self._earlier}
        note = phrase("See its standings, open its report, or finish it.")
        menu: Menu = Menu(
            self.window,
            phrase("Earlier tournaments"),
            {**options, phrase("Cancel"): lambda: menu.cancel()},
            self._accent,
            note,
        )
        self.window.push(menu)
