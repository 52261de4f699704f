"""The screen before a match, for a game that has a page to say why it proposes this one."""

from collections.abc import Callable
from dataclasses import replace

from ai.messages import N_
from games.app.screens.common import logo
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Storage
from games.ui.export.screenshots import view_class
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN
from games.ui.pages import Page, PageContext
from games.ui.window import Scene, Window


def brief(
    window: Window, game: Game, request: Request, planned: Setup, begin: Callable[[Setup], None]
) -> bool:
    """Says whether there is a briefing. If so, `begin` gets the match that the person settles on."""

    def play(chosen: Request) -> None:
        setup = build_setup(game, chosen)
        window.remove(screen)
        begin(setup)

    context = PageContext(window, game, Storage().profile(), play)
    page = view_class(game).briefing(context, replace(request, seed=planned.seed))
    if page:
        screen = Briefing(window, page)
        window.push(screen)
    return page is not None


class Briefing(Scene):
    def __init__(self, window: Window, page: Page) -> None:
        super().__init__(window)
        self.page = page

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        area = (MARGIN, logo.TOP, canvas.width - 2 * MARGIN, canvas.height - logo.TOP - MARGIN)
        self.page.draw(canvas.part(area), self.gui)
        logo.page_head(self, canvas, self.page.title or N_("Your next match"))
