"""The Lab's first page: one game, and the ways to compare, diagnose and tune its brains."""

import functools
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ai.messages import N_
from games.app.background_lab import BackgroundTournament
from games.app.catalogue import GAMES, TITLES, load_game
from games.app.screens.common import logo
from games.app.screens.common.brain_picker import BrainPicker
from games.app.screens.common.questions import CANCEL, ask
from games.app.screens.lab.comparison_form import ComparisonForm
from games.app.screens.lab.improve.form import ImprovementForm
from games.app.screens.lab.studies import Studies
from games.app.screens.lab.tournament_form import TournamentForm
from games.app.screens.lab.tournament_page import TournamentPage
from games.engine.authoring import listing
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr
from games.lab.tournament.options import tournaments_folder
from games.ui.dialogs import Waiting
from games.ui.export.screenshots import view_class
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.gui import button_width
from games.ui.window import Scene, Window

TOURNAMENTS_OFFERED = 9
SIDE_BY_SIDE, DIAGNOSE, TUNE = N_("Side by side"), N_("Diagnose"), N_("Tune")


class Lab(Scene):
    def __init__(self, window: Window, game: Game | None = None) -> None:
        super().__init__(window)
        self.tool = SIDE_BY_SIDE
        self._switch_to(game or load_game(next(iter(GAMES))))
        self.gui.focus_on(key="Compare")

    def shown(self) -> None:
        with suppress(InputError):  # or each dialog about it would bring on the next
            self._picker.refresh()  # a brain may have been saved meanwhile
        self._find_earlier()

    def _find_earlier(self) -> None:
        self._earlier = sorted(tournaments_folder().glob(f"{self.game.name}-*/"), reverse=True)[
            :TOURNAMENTS_OFFERED
        ]

    def takes(self, dropped: Path) -> bool:
        if is_folder := dropped.is_dir():
            self.tournament.folder = dropped.absolute()
        return is_folder

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        left, right = logo.two_panels(canvas, 0.44)
        forms = {
            SIDE_BY_SIDE: self.comparison.draw,
            DIAGNOSE: self.improvement.draw_diagnose,
            TUNE: self.improvement.draw_tune,
        }
        self.tool = self.gui.tabs(left, (0, 0, left.width, ROW), [*forms], self.tool, self._accent)
        forms[self.tool](left)
        self.tournament.draw(right)
        right_edge = self._draw_links(canvas)
        left_edge = logo.title_end(canvas, N_("Lab"))
        titles, current = [*TITLES.values()], TITLES[self.game.name]
        tabs = (left_edge, MARGIN, min(124 * len(titles), right_edge - PAD - left_edge), ROW)
        if (title := self.gui.tabs(canvas, tabs, titles, current, self._accent)) != current:
            self._switch_to(load_game(title.lower()))
        self._picker.draw_tips(canvas)
        logo.page_head(self, canvas, tr("Lab"))

    def _draw_links(self, canvas: Canvas) -> float:
        """Draws a row of buttons from the right edge, and returns the x at which it ends."""
        links: tuple[tuple[str, Callable[[], None], bool], ...] = (
            (tr("Studies"), lambda: self.window.push(Studies(self.window, self._accent)), True),
            (tr("Earlier tournaments"), self._offer_earlier, bool(self._earlier)),
            (tr("Steering playground"), self._open_playground, True),
        )
        x = canvas.width - MARGIN + GAP
        for label, go, enabled in links:
            width = button_width(canvas, label) + GAP
            x -= width + GAP
            if self.gui.button(canvas, (x, MARGIN, width, ROW), label, enabled=enabled):
                go()
        return x

    def _open_playground(self) -> None:
        from games.app.screens.playground import open_playground  # it brings numba, which is slow to import

        open_playground(self.window)

    def _switch_to(self, game: Game) -> None:
        self.game, self._accent = game, view_class(game).accent
        self._picker, maps = BrainPicker(self, game), listing.maps(game)
        self.comparison = ComparisonForm(self, game, self._picker, maps)
        self.improvement = ImprovementForm(self, game, self._picker, maps)
        self.tournament = TournamentForm(self, game, self._picker, maps)
        self._find_earlier()

    def _offer_earlier(self) -> None:
        def show(tournament: BackgroundTournament) -> None:
            self.window.push(TournamentPage(self.window, tournament))

        def reopen(folder: Path) -> None:
            recall = functools.partial(BackgroundTournament.recall, self.game, folder)
            self.window.push(Waiting(self.window, N_("Reading the results"), recall, show))

        options = {folder.name: functools.partial(reopen, folder) for folder in self._earlier}
        note = N_("See its standings, open its report, or finish it.")
        ask(self.window, N_("Earlier tournaments"), note, {**options, CANCEL: None}, self._accent)
