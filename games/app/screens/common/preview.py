"""A picture of how a match would begin. It is made ready off the window's thread, since a large map takes a while."""

from concurrent.futures import Future
from dataclasses import replace

from pygame import FRect

from games.engine.errors import InputError
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.match import Match
from games.engine.progression import progression_of
from games.engine.session.requests import build_setup
from games.engine.setup import Request, Setup
from games.engine.system.threads import in_background
from games.lab.sparring import partner
from games.ui.dialogs import SHOW_WAIT_AFTER, draw_activity, is_done
from games.ui.export.screenshots import CachedPicture, view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD
from games.ui.view import Viewing


class Preview:
    def __init__(self, game: Game) -> None:
        self.shown: Request | None = None
        self._game = game
        self._picture = CachedPicture(lambda canvas: canvas.fill(theme.BACKGROUND))
        self._coming: tuple[Request, Future[tuple[Setup, Frame]]] | None = None
        self._waited = 0.0

    def draw(self, canvas: Canvas, request: Request, dt: float) -> None:
        if not self._coming and request != self.shown:
            self._coming, self._waited = (request, in_background(lambda: self._opening(request))), 0.0
        if self._coming and is_done(self._coming[1]):
            (asked, opening), self._coming = self._coming, None
            self.shown, self._picture = (
                asked,
                CachedPicture(lambda canvas: self._paint(canvas, asked, opening)),
            )
        self._picture.draw(canvas)
        self._waited += dt
        if self._coming and self._waited > SHOW_WAIT_AFTER:
            draw_activity(canvas, FRect(canvas.width / 2 - 80, canvas.height - 24, 160, 6), self._waited)

    def _opening(self, request: Request) -> tuple[Setup, Frame]:
        ready = partner.ready_brains(self._game, request.brains)
        request = progression_of(self._game).with_usual_map(request)
        setup = build_setup(self._game, replace(request, seed=request.seed or 0), ready)
        return setup, Match(self._game, setup, range(1)).frame()

    def _paint(self, canvas: Canvas, request: Request, opening: Future[tuple[Setup, Frame]]) -> None:
        try:
            setup, frame = opening.result()
        except InputError as error:
            canvas.fill(theme.BACKGROUND)
            canvas.paragraph(translate(str(error)), (PAD, PAD), canvas.width - 2 * PAD, colour=theme.BAD)
            return
        view_class(self._game)(setup, Viewing(miniature=True)).draw(canvas, frame)
        if setup.map.body is None and (request.seed is None or request.map is None):
            canvas.panel((GAP, GAP, 128, 28), theme.fade(theme.INK, 0.8))
            canvas.text(tr("An example"), (GAP + 64, GAP + 13), theme.SMALL, anchor="center", width=120)
