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
        try:
            extras.require("train", "torch")
        except InputError as error:
            raise InputError(f"Sparring trains between rounds, and {error}") from None


class SparringNews:
    """In a match without Sparring it does nothing."""

    def __init__(self, series: RecordedSeries, notices: Notices) -> None:
        self.corner: Corner | None = None
        self._notices = notices
        self._problem = ""
        self._announced = 0  # of the corner's rounds learnt
        if not series.game.sparring_start:
            return
        if duel := Duel.of(series.setup):
            self.corner = Corner(Partner.of_current_profile(series.game), series, duel)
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
        return f"Sparring is ready for more. Rounds sparred so far: {self.corner.card.rounds}."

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
        new, self._announced = corner.learnt - self._announced, corner.learnt
        lines = []
        if new:
            rounds = "1 more round" if new == 1 else f"{new} more rounds"
            lines.append(f"Sparring has learnt from {rounds} with you, and from your clone")
        if corner.card.aim == "even":
            lines.append(f"Its handicap is {corner.card.handicap} of {MAX_HANDICAP}, to keep it even")
        if lines:
            self._notices[SPARRING] = Notice(lines[0], theme.ACCENT, "".join(lines[1:]), seconds=BRIEFLY)
