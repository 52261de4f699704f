"""The Sparring dialog: what the network aims for, how the rounds have gone, and the way into a match."""

import os

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, load_game
from games.app.screens.common.questions import ask
from games.app.screens.live.play import open_play
from games.engine.errors import InputError
from games.engine.game import Game, sparring_start
from games.engine.language import tr, translate, trc
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Storage, shown_profile
from games.lab.sparring.checkpoint import SparringCheckpoint
from games.lab.sparring.handicap import MAX_HANDICAP
from games.lab.sparring.partner import SPARRING, Partner, rounds_learnt
from games.lab.sparring.progress import Aim, Result, SparringProgress
from games.ui.dialogs import Dialog
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, ROW, Colour
from games.ui.window import Window

SIZE = (720, 452)
RESULTS_SHOWN = 20
START, CLOSE, START_OVER = N_("Start"), N_("Close"), N_("Start over")
INTRODUCTION = N_(
    "A network of your own. After each round it clones the way you play, practises against the clone, "
    "and comes back for more. It is saved with your profile."
)
AIMS: dict[Aim, tuple[str, str]] = {
    "win": (N_("Beat me"), N_("It plays as well as it can.")),
    "even": (N_("Keep it even"), N_("It holds back more when you lose a round, and less when you win one.")),
}


def mark_of(result: Result) -> tuple[str, Colour]:
    """Gives the letter that stands for a result, and its colour."""
    return {
        "won": (trc("won", "W"), theme.GOOD),
        "lost": (trc("lost", "L"), theme.BAD),
        "drawn": (trc("drawn", "D"), theme.MUTED),
    }[result]


def open_sparring(window: Window) -> None:
    """Opens the dialog for the first game that offers Sparring."""
    game = next(game for game in map(load_game, GAMES) if sparring_start(game))
    window.push(SparringDialog(window, game))


class SparringDialog(Dialog):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        self.game = game
        self.partner = Partner.of_current_profile(game)
        self._player = shown_profile(Storage().profile().name)
        self._accent = view_class(game).accent
        self.shown()

    def shown(self) -> None:
        """A damaged file is shown here and not raised as an error, so that the user can start over."""
        self._card, self._learnt, self._error = SparringProgress(), 0, ""
        try:
            self._card, self._learnt = self.partner.card(), rounds_learnt(self.partner.network())
            SparringCheckpoint.load(self.partner)
        except InputError as error:
            self._error = str(error)
        self._saved = os.path.exists(self.partner.folder)
        self.gui.focus_on(CLOSE if self._error else START)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return SIZE

    def contents(self, canvas: Canvas) -> None:
        canvas.text(tr("Sparring"), (0, 16), theme.HEADING, self._accent, face="bold")
        whose = f"{tr(self.game.presentation.title)}  ·  {translate(self._player)}"
        canvas.text(whose, (canvas.width, 20), colour=theme.MUTED, anchor="midright", width=canvas.width / 2)
        canvas.paragraph(tr(INTRODUCTION), (0, 44), canvas.width, colour=theme.MUTED, height=68)
        if self._error:
            canvas.paragraph(translate(self._error), (0, 120), canvas.width, colour=theme.BAD)
        else:
            self._draw_aim(canvas, 116)
            self._draw_results(canvas, 228)
        choices = {CLOSE: self.cancel} if self._error else {START: self._start, CLOSE: self.cancel}
        if self._saved:
            choices[START_OVER] = self._confirm_start_over
        self.buttons(canvas, choices, self._accent)

    def _draw_aim(self, canvas: Canvas, top: float) -> None:
        area, aims = FRect(96, top, canvas.width - 96, ROW), list(AIMS)
        canvas.text(tr("Its aim"), (0, area.centery), colour=theme.MUTED)
        labels = [tr(label) for label, _ in AIMS.values()]
        aim = aims[self.gui.chooser(canvas, area, "aim", labels, aims.index(self._card.aim))]
        if aim != self._card.aim:
            self.partner.save_card(self.partner.card().model_copy(update={"aim": aim}))
            self._card, self._saved = self.partner.card(), True
        canvas.text(tr(AIMS[aim][1]), (area.x, area.bottom + 18), theme.SMALL, theme.MUTED, width=area.width)

    def _draw_results(self, canvas: Canvas, top: float) -> None:
        card, latest = self._card, self._card.bouts[-RESULTS_SHOWN:]
        canvas.fill(theme.RAISED, (0, top - MARGIN + GAP, canvas.width, 1))
        canvas.text(tr("Rounds sparred: {count}", count=card.rounds), (0, top), face="bold")
        if card.aim == "even":
            held_back = tr("Handicap {step} of {most}", step=card.handicap, most=MAX_HANDICAP)
            canvas.text(held_back, (canvas.width, top), colour=theme.MUTED, anchor="midright")
        step = (canvas.width + 4) / RESULTS_SHOWN
        for place in range(RESULTS_SHOWN):
            box = FRect(place * step, top + 20, step - 4, step - 4)
            letter, colour = mark_of(latest[place].result) if place < len(latest) else ("", theme.RAISED)
            canvas.panel(box, colour, 6)
            canvas.text(letter, box.center, theme.SMALL, theme.INK, "center", "bold")
        canvas.text(self._summary(), (0, top + 68), theme.SMALL, theme.MUTED, width=canvas.width)

    def _summary(self) -> str:
        results = [bout.result for bout in self._card.bouts[-RESULTS_SHOWN:]]
        if not results:
            return tr("Your results will show here.")
        won, lost, drawn = results.count("won"), results.count("lost"), results.count("drawn")
        lines = [tr("Of these you won {won}, lost {lost} and drew {drawn}.", won=won, lost=lost, drawn=drawn)]
        if (waiting := self._card.rounds - self._learnt) > 0:
            lines.append(tr("It has {count} still to learn from, as you play.", count=waiting))
        return " ".join(lines)

    def _start(self) -> None:
        open_play(self.window, self.game, Request((HUMAN, SPARRING)))

    def _confirm_start_over(self) -> None:
        choices = {N_("Keep it"): None, START_OVER: self.partner.start_over}
        note = N_("You get a network that knows nothing about you. The old one is moved aside, not deleted.")
        ask(self.window, N_("Start over?"), note, choices, self._accent)
