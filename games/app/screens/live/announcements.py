"""What a live match writes across the field: its briefing, and the start and end of each round."""

from collections.abc import Sequence

from pygame import FRect

from games.engine.language import tr, translate
from games.engine.session.series import Series
from games.ui.graphics import theme
from games.ui.graphics.canvas import LINE_SPACING, Canvas
from games.ui.graphics.theme import GAP, PAD, Colour
from games.ui.view import View

GET_READY = 1.2  # seconds before a round in which a person has to be quick
AFTERMATH = 1.6  # seconds after a round
BRIEFING, MIN_BRIEFING = 9.0, 2.0  # seconds; it goes early once the player acts


class Announcer:
    def __init__(self, series: Series, view: View, briefed: bool) -> None:
        self._series, self._view = series, view
        self._age, self._briefing_ends = 0.0, 0.0 if briefed or view.draws_briefing else BRIEFING
        self._countdown = self._aftermath = 0.0
        self.waits_for_player = False  # then the first round starts at `start`, and not after a countdown

    @property
    def holds_the_start(self) -> bool:
        return self.waits_for_player or self._countdown > 0

    def start(self) -> None:
        self.waits_for_player = False
        self._countdown = self._briefing_ends = 0.0

    def begin_round(self) -> None:
        quick = self._view.viewing.live and not self._series.game.turn_based
        self._countdown, self._aftermath = GET_READY * quick, AFTERMATH

    def before_round(self, canvas: Canvas, dt: float) -> None:
        if self.waits_for_player:
            _draw_banner(canvas, tr("Drive or fire to start"), 0.9)
            return
        self._age += dt
        if self.holds_the_start:
            self._countdown -= dt
            several = self._series.game.presentation.first_to(self._series.setup.rules) > 1
            number = self._series.frame.round + 1
            _draw_banner(canvas, tr("Round {number}", number=number) if several else tr("Get ready"))

    def brief(self, canvas: Canvas, has_acted: bool) -> None:
        if self._series.setup.briefing and self._age < self._briefing_ends:
            _draw_briefing(canvas, self._series.setup.briefing, self._view.accent)
            if has_acted and not self.waits_for_player:
                self._briefing_ends = MIN_BRIEFING

    def after_round(self, canvas: Canvas, dt: float) -> bool:
        """Announces the round's result, and says whether that has been shown for long enough."""
        self._aftermath -= dt
        if self._aftermath > 0 and not self._series.over:
            winner = self._series.outcomes[-1].winner
            name = "" if winner is None else self._view.team_name(winner)
            _draw_banner(canvas, tr("A draw") if winner is None else tr("Round to {name}", name=name))
        return self._aftermath <= 0


def _draw_banner(canvas: Canvas, text: str, down: float = 0.32) -> None:
    box = FRect(0, 0, min(canvas.text_width(text, theme.HEADING, "bold") + 64, canvas.width - 64), 64)
    box.center = (canvas.width / 2, canvas.height * down)
    canvas.panel(box, theme.fade(theme.INK, 0.8), PAD)
    canvas.text(text, box.center, theme.HEADING, anchor="center", face="bold", width=box.width - PAD)


def _draw_briefing(canvas: Canvas, briefing: Sequence[str], accent: Colour) -> None:
    lines = [line for text in briefing for line in canvas.wrap(translate(text), 640, theme.SMALL)]
    step = theme.SMALL * LINE_SPACING
    width = max(canvas.text_width(line, theme.SMALL) for line in lines) + 2 * PAD
    box = FRect((canvas.width - width) / 2, 68, width, len(lines) * step + PAD)
    canvas.panel(box, theme.fade(theme.PANEL, 0.92), border=accent)
    for i, line in enumerate(lines):
        canvas.text(line, (box.centerx, box.y + GAP + (i + 0.5) * step), theme.SMALL, anchor="center")
