"""The first differing decision in words: a line above the panes, and a card in each."""

from collections.abc import Sequence

from pygame import FRect

from ai.messages import N_
from games.app.screens.lab import reasons
from games.app.screens.lab.pane import LETTERS, Pane
from games.engine.game import Game
from games.engine.language import tr, trn
from games.lab.comparison import Comparison
from games.lab.divergence import Divergence
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, SMALL

CARD_HEAD, CARD_MARGIN = 42, 28  # a card's height without its reason, and its width without its text
REASON_LINES, LINE = 4, 17

_TITLES = {  # by whether it is the first, and whether the senses were the same
    (True, True): N_("First difference at {time}, on the same senses"),
    (True, False): N_("First difference at {time}, on senses that already differed"),
    (False, True): N_("A later difference at {time}, on the same senses"),
    (False, False): N_("A later difference at {time}, on senses that already differed"),
}


class Headline:
    def __init__(self, game: Game, comparison: Comparison, panes: Sequence[Pane]) -> None:
        self._game, self._comparison, self._panes = game, comparison, panes

    @property
    def here(self) -> Divergence | None:
        """The parting at which the clock stands, if it does."""
        return next((each for each in self._comparison.partings if each.tick == self._comparison.tick), None)

    def time(self, tick: int) -> str:
        seconds = tick / self._comparison.reels[0].ticks_per_second
        return tr("move {number}", number=tick) if self._game.turn_based else f"{seconds:.2f} s"

    def draw(self, canvas: Canvas) -> None:
        (title, detail), found = self._words(), bool(self._comparison.partings)
        canvas.text(
            title, (0, 16), colour=theme.WARN if found else theme.TEXT, face="bold", width=canvas.width
        )
        canvas.text(detail, (0, 37), SMALL, theme.TEXT if found else theme.MUTED, width=canvas.width)

    def card_height(self, canvas: Canvas, parting: Divergence, width: float) -> float:
        """The same for all, so that the inspectors under them stay level."""
        return CARD_HEAD + LINE * max(
            len(self._reason(canvas, parting, place, width)) for place in parting.moments
        )

    def draw_card(self, canvas: Canvas, parting: Divergence, pane: Pane) -> None:
        box = canvas.rect.inflate(-GAP, -GAP / 2)
        if pane.place not in parting.moments:
            canvas.panel(box, theme.BACKGROUND, GAP)
            canvas.text(
                tr("It had already gone its own way"),
                box.center,
                SMALL,
                theme.MUTED,
                "center",
                width=box.width - GAP,
            )
            return
        canvas.panel(box, theme.blend(theme.PANEL, theme.WARN, 0.1), GAP, theme.WARN)
        text = FRect(box).inflate(-2 * GAP - 4, 0)
        chosen = tr("Chose {choice}", choice=self._choice(parting, pane))
        canvas.text(chosen, (text.x, text.y + 16), colour=theme.WARN, face="bold", width=text.width)
        for i, line in enumerate(self._reason(canvas, parting, pane.place, canvas.width)):
            canvas.text(line, (text.x, text.y + 38 + i * LINE), SMALL - 1, width=text.width)

    def _words(self) -> tuple[str, str]:
        now = self._comparison
        if now.unlike:
            return tr(now.unlike), tr("So their decisions cannot be compared.")
        if sum(reel.has(now.round) for reel in now.reels) < 2:
            return tr("Only one match has this round"), tr("So there is nothing to compare it with.")
        if not now.partings:
            if now.played_out and now.searched == now.length:
                return tr("No difference in this round"), tr("They made every decision alike.")
            return tr("No difference yet"), tr(
                "They have decided alike up to {time}.", time=self.time(now.searched)
            )
        parting = self.here or now.partings[0]
        title = _TITLES[parting is now.partings[0], parting.same_senses]
        names = {
            place: moment.setup.brain_of(parting.agent).name for place, moment in parting.moments.items()
        }
        camps: dict[str, list[str]] = {}
        for place, name in names.items():
            unique = name if [*names.values()].count(name) == 1 else f"{name} ({LETTERS[place]})"
            camps.setdefault(self._choice(parting, self._panes[place]), []).append(unique)
        choices = [
            trn(
                "{who} chose {choice}",
                "{who} chose {choice}",
                len(members),
                who=_listed(members),
                choice=choice,
            )
            for choice, members in camps.items()
        ]
        return tr(title, time=self.time(parting.tick)), "  ·  ".join(choices)

    def _choice(self, parting: Divergence, pane: Pane) -> str:
        return reasons.choice(self._game, pane.reel, parting, parting.moments[pane.place])

    def _reason(self, canvas: Canvas, parting: Divergence, place: int, width: float) -> list[str]:
        """In lines. Whatever is left over joins the last, which is then cut short."""
        words = reasons.reason(self._panes[place].reel, parting, parting.moments[place])
        lines = canvas.wrap(words, width - CARD_MARGIN - 2, SMALL - 1)
        return [*lines[: REASON_LINES - 1], " ".join(lines[REASON_LINES - 1 :])][: len(lines)]


def _listed(names: Sequence[str]) -> str:
    *others, last = names
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
