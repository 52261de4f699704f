"""Runs the sparring network's corner during a live match, and tells the player what comes of it."""

from games.engine import extras
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.series import RecordedSeries
from games.engine.setup import Setup
from games.lab.sparring.corner import Corner
from games.lab.sparring.footage import Duel, is_partner
from games.lab.sparring.handicap import MAX_HANDICAP
from games.lab.sparring.partner import SPARRING, Partner
from games.ui import theme
from games.ui.notices import BRIEFLY, Notice, Notices

ONLY_DUELS = "It learns only when one person fights it alone."


def require_coach(game: Game, setup: Setup) -> None:
    if game.sparring_start and Duel.of(setup):
        extras.require("train", "torch")


class SparringNews:
    """In a match without Sparring it does nothing."""

    def __init__(self, series: RecordedSeries, notices: Notices) -> None:
        self.corner: Corner | None = None
        self._notices = notices
        self._problem = ""
        self._announced = 0  # the latest bout that the network in play has learnt from
        if not series.game.sparring_start:
            return
        if duel := Duel.of(series.setup):
            self.corner = Corner(Partner.of_current_profile(series.game), series, duel)
            self._announced = self.corner.learnt
        elif series.setup.humans and any(map(is_partner, series.setup.brains)):
            title = "Sparring will not learn from this match"
            notices[SPARRING] = Notice(title, theme.WARN, ONLY_DUELS, seconds=2 * BRIEFLY)

    @property
    def status(self) -> str:
        """A line for the end screen."""
        if not self.corner:
            return ""
        if self._problem:
            return f"Sparring has stopped learning: {self._problem}"
        if self.corner.lesson:
            return "Sparring is learning from the last round. If you leave, it will do that next time."
        return f"Sparring has learnt from this match. Rounds sparred so far: {self.corner.learnt}."

    def update(self) -> None:
        try:
            if self.corner and self.corner.update():
                self._announce(self.corner)
        except InputError as error:
            self._problem = str(error)
            title = "Sparring has stopped learning, and plays on as it is"
            self._notices[SPARRING, "problem"] = Notice(title, theme.BAD, self._problem, seconds=4 * BRIEFLY)

    def close(self) -> None:
        if self.corner:
            self.corner.close()

    def _announce(self, corner: Corner) -> None:
        card, handicap = corner.card, f"Handicap {corner.card.handicap} of {MAX_HANDICAP}"
        if corner.learnt > self._announced:
            rounds = "1 round" if corner.learnt == 1 else f"{corner.learnt} rounds"
            title = f"Sparring has learnt from {rounds} with you, and from your clone"
            text = f"{handicap}, to keep it even." if card.aim == "even" else ""
            self._notices[SPARRING] = Notice(title, theme.ACCENT, text, seconds=BRIEFLY)
        elif card.aim == "even":
            self._notices[SPARRING] = Notice(f"{handicap}, to keep it even", theme.ACCENT, seconds=BRIEFLY)
        self._announced = corner.learnt
