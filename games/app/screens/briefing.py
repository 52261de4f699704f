"""The screen before a match, for a game that has a page to say why it proposes this one."""

from collections.abc import Callable
from dataclasses import replace

from games.app.screens import brand
from games.engine.arrange import arrange
from games.engine.game import Game
from games.engine.language import phrase
from games.engine.setup import Request, Setup
from games.engine.storage import Storage
from games.ui.canvas import Canvas
from games.ui.pages import Page, Visit
from games.ui.stills import view_class
from games.ui.theme import MARGIN
from games.ui.window import Scene, Window


def brief(
    window: Window, game: Game, request: Request, planned: Setup, begin: Callable[[Setup], None]
) -> bool:
    """Says whether there is a briefing. If so, `begin` gets the match that the person settles on."""

    def play(chosen: Request) -> None:
        setup = arrange(game, chosen)
        window.remove(screen)
        begin(setup)

    visit = Visit(window, game, Storage().profile(), play)
    page = view_class(game).briefing(visit, replace(request, seed=planned.seed))
    if page:
        screen = Briefing(window, page)
        window.push(screen)
    return page is not None


class Briefing(Scene):
    def __init__(self, window: Window, page: Page) -> None:
        super().__init__(window)
        self.page = page

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = brand.centred(canvas)
        area = (MARGIN, brand.TOP, canvas.width - 2 * MARGIN, canvas.height - brand.TOP - MARGIN)
        self.page.draw(canvas.part(area), self.gui)
        brand.page_head(self, canvas, phrase("Your next match"))
