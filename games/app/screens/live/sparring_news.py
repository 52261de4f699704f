"""Runs the sparring network's corner during a live match, and tells the player what comes of it."""

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game, sparring_start
from games.engine.language import tr, translate, trn
from games.engine.session.series import RecordedSeries
from games.engine.setup import Setup
from games.engine.system import extras
from games.lab.sparring.demonstrations import Duel, is_partner
from games.lab.sparring.handicap import MAX_HANDICAP
from games.lab.sparring.live_session import LiveSession
from games.lab.sparring.partner import SPARRING, Partner
from games.ui.graphics import theme
from games.ui.notices import BRIEFLY, Notice, Notices

ONLY_DUELS = N_("It learns only when one person fights it alone.")


def require_coach(game: Game, setup: Setup) -> None:
    if sparring_start(game) and Duel.of(setup):
        try:
            extras.require("train", "torch")
        except InputError as error:
            raise InputError("Sparring trains between rounds, and {error}", error=error) from None


class SparringNews:
    """In a match without Sparring it does nothing."""

    def __init__(self, series: RecordedSeries, notices: Notices) -> None:
        self.corner: LiveSession | None = None
        self._notices = notices
        self._problem = ""
        self._announced = 0  # of the corner's rounds learnt
        if not sparring_start(series.game):
            return
        if duel := Duel.of(series.setup):
            self.corner = LiveSession(Partner.of_current_profile(series.game), series, duel)
        elif series.setup.humans and any(map(is_partner, series.setup.brains)):
            title = N_("Sparring will not learn from this match")
            notices[SPARRING] = Notice(title, theme.WARN, ONLY_DUELS, seconds=2 * BRIEFLY)

    @property
    def status(self) -> str:
        """A line for the end screen."""
        if not self.corner:
            return ""
        if self._problem:
            return tr("Sparring has stopped learning: {problem}", problem=translate(self._problem))
        if self.corner.lesson:
            return tr("Sparring is learning from the last round. If you leave, it will do that next time.")
        return tr(
            "Sparring is ready for more. Rounds sparred so far: {count}.", count=self.corner.card.rounds
        )

    def update(self) -> None:
        try:
            if self.corner and self.corner.update():
                self._announce(self.corner)
        except InputError as error:
            self._problem = str(error)
            title = N_("Sparring has stopped learning, and plays on as it is")
            self._notices[SPARRING, "problem"] = Notice(title, theme.BAD, self._problem, seconds=4 * BRIEFLY)

    def close(self) -> None:
        if self.corner:
            self.corner.close()

    def _announce(self, corner: LiveSession) -> None:
        new, self._announced = corner.learnt - self._announced, corner.learnt
        lines = []
        if new:
            lines.append(
                trn(
                    "Sparring has learnt from {count} more round with you, and from your clone",
                    "Sparring has learnt from {count} more rounds with you, and from your clone",
                    new,
                )
            )
        if corner.card.aim == "even":
            step = corner.card.handicap
            lines.append(
                tr("Its handicap is {step} of {most}, to keep it even", step=step, most=MAX_HANDICAP)
            )
        if lines:
            self._notices[SPARRING] = Notice(lines[0], theme.ACCENT, "".join(lines[1:]), seconds=BRIEFLY)
