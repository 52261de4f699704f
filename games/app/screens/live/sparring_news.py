"""Trains the sparring network during a live match, and tells the player how that goes."""

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game, sparring_start
from games.engine.language import tr, trn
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


def require_trainer(game: Game, setup: Setup) -> None:
    if sparring_start(game) and Duel.of(setup):
        try:
            extras.require("train", "torch")
        except InputError as error:
            raise InputError("Sparring trains between rounds, and {error}", error=error) from None


class SparringNews:
    """In a match without Sparring it does nothing."""

    def __init__(self, series: RecordedSeries, notices: Notices) -> None:
        self.session: LiveSession | None = None
        self._notices = notices
        self._problem = ""
        self._announced = 0  # how many of the rounds that it has learnt from
        if not sparring_start(series.game):
            return
        if duel := Duel.of(series.setup):
            self.session = LiveSession(Partner.of_current_profile(series.game), series, duel)
        elif series.setup.humans and any(map(is_partner, series.setup.brains)):
            title = N_("Sparring will not learn from this match")
            notices[SPARRING] = Notice(title, theme.WARN, ONLY_DUELS, seconds=2 * BRIEFLY)

    @property
    def status(self) -> str:
        """A line for the end screen."""
        if not self.session:
            return ""
        if self._problem:
            return tr("Sparring has stopped learning: {problem}", problem=self._problem)
        if self.session.lesson:
            return tr("Sparring is learning from the last round. If you leave, it will do that next time.")
        rounds = self.session.card.rounds
        return tr("Sparring is ready for more. Rounds sparred so far: {count}.", count=rounds)

    def update(self) -> None:
        try:
            if self.session and self.session.update():
                self._announce(self.session)
        except InputError as error:
            self._problem = str(error)
            title = N_("Sparring has stopped learning, and plays on as it is")
            self._notices[SPARRING, "problem"] = Notice(title, theme.BAD, self._problem, seconds=4 * BRIEFLY)

    def close(self) -> None:
        if self.session:
            self.session.close()

    def _announce(self, session: LiveSession) -> None:
        new, self._announced = session.learnt - self._announced, session.learnt
        learnt = trn(
            "Sparring has learnt from {count} more round with you, and from your clone",
            "Sparring has learnt from {count} more rounds with you, and from your clone",
            new,
        )
        lines = [learnt] if new else []
        if session.card.aim == "even":
            step, most = session.card.handicap, MAX_HANDICAP
            lines.append(tr("Its handicap is {step} of {most}, to keep it even", step=step, most=most))
        if lines:
            self._notices[SPARRING] = Notice(lines[0], theme.ACCENT, "".join(lines[1:]), seconds=BRIEFLY)
