"""The endless match between built-in brains on a launcher card."""

from games.app.screens.play import warm_up
from games.engine.arrange import arrange
from games.engine.game import Game
from games.engine.series import Series
from games.engine.setup import Request
from games.ui.canvas import Canvas
from games.ui.stills import view_class
from games.ui.view import View, Viewing

REST = 1.5  # seconds between rounds


class Demo:
    """Making one may take long, and may be done on any thread."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.accent = view_class(game).accent
        setup = arrange(game, Request())
        warm_up(game, setup)
        self._series = Series(game, setup)
        self._view: View | None = None
        self._owed = 0.0  # seconds that the match is behind

    def advance(self, dt: float) -> None:
        view, series = self._seen(), self._series
        self._owed += dt
        view.animate(dt)
        while not series.round_over and self._owed >= 1 / self.game.ticks_per_second:
            self._owed -= 1 / self.game.ticks_per_second
            series.step()
            view.react(series.frame)
        if series.round_over and self._owed > REST:
            self._owed = 0.0
            if series.over:
                self.close()
                self._series, self._view = Series(self.game, arrange(self.game, Request())), None
            else:
                view.cut()
                view.react(series.next_round())

    def draw(self, canvas: Canvas) -> None:
        self._seen().draw(canvas, self._series.frame)

    def close(self) -> None:
        self._series.close()

    def _seen(self) -> View:
        if self._view is None:
            self._view = view_class(self.game)(self._series.setup, Viewing(miniature=True))
            self._view.react(self._series.frame)
        return self._view
