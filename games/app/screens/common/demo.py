"""A match between brains in a small picture, such as the endless one on a launcher card."""

import gc

from games.app.screens.common.preparing import warm_up
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.setup import Request, Setup
from games.ui.export.screenshots import view_class
from games.ui.graphics.canvas import Canvas
from games.ui.view import View, Viewing

REST = 1.5  # seconds between rounds


class Demo:
    """Making one may take long, and may be done on any thread."""

    def __init__(self, game: Game, setup: Setup | None = None) -> None:
        self.game = game
        self.accent = view_class(game).accent
        setup = setup or build_setup(game, Request())
        warm_up(game, setup)
        self.series = Series(game, setup)
        self._view: View | None = None
        self._owed = 0.0  # seconds that the match is behind

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = view_class(self.game)(self.series.setup, Viewing(miniature=True))
            self._view.react(self.series.frame)
        return self._view

    @property
    def rested(self) -> bool:
        """Whether the round is over, and its end has been shown for long enough."""
        return self.series.round_over and self._owed > REST

    def play(self, dt: float) -> None:
        """Plays the current round, and does not begin the next."""
        view, series = self.view, self.series
        self._owed += dt
        view.animate(dt)
        while not series.round_over and self._owed >= 1 / self.game.ticks_per_second:
            self._owed -= 1 / self.game.ticks_per_second
            series.step()
            view.react(series.frame)

    def advance(self, dt: float) -> None:
        """Plays round after round, and then begins another match between the game's usual brains."""
        self.play(dt)
        if self.rested and self.series.over:
            self.begin(build_setup(self.game, Request()))
        elif self.rested:
            self._owed = 0.0
            self.view.cut()
            self.view.react(self.series.next_round())

    def begin(self, setup: Setup) -> None:
        self.close()
        self.series, self._view, self._owed = Series(self.game, setup), None, 0.0
        gc.collect()  # a view may refer to itself, and the collector does not know how large its pictures are

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.series.frame)

    def close(self) -> None:
        self.series.close()
