"""The first differing decision in words: a line above the panes, and a card in each."""

from collections.abc import Sequence

from pygame import FRect

from ai.messages import N_
from games.app.screens.lab import reasons
from games.app.screens.lab.pane import LETTERS, Pane
from games.engine.game import Game
from games.engine.language import tr, translate, trn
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
        """The divergence at the current tick, if there is one."""
        return next(
            (each for each in self._comparison.divergences if each.tick == self._comparison.tick), None
        )

    def time(self, tick: int) -> str:
        seconds = tick / self._comparison.sources[0].ticks_per_second
        return tr("move {number}", number=tick) if self._game.turn_based else f"{seconds:.2f} s"

    def draw(self, canvas: Canvas) -> None:
        (title, detail), found = self._words(), bool(self._comparison.divergences)
        colour = theme.WARN if found else theme.TEXT
        canvas.text(title, (0, 16), colour=colour, face="bold", width=canvas.width)
        canvas.text(detail, (0, 37), SMALL, theme.TEXT if found else theme.MUTED, width=canvas.width)

    def card_height(self, canvas: Canvas, divergence: Divergence, width: float) -> float:
        """Every card has the same height, so that the inspectors under them stay level."""
        lines = max(len(self._reason(canvas, divergence, place, width)) for place in divergence.moments)
        return CARD_HEAD + LINE * lines

    def draw_card(self, canvas: Canvas, divergence: Divergence, pane: Pane) -> None:
        box = canvas.rect.inflate(-GAP, -GAP / 2)
        if pane.place not in divergence.moments:
            canvas.panel(box, theme.BACKGROUND, GAP)
            words = tr("It had already gone its own way")
            canvas.text(words, box.center, SMALL, theme.MUTED, "center", width=box.width - GAP)
            return
        canvas.panel(box, theme.blend(theme.PANEL, theme.WARN, 0.1), GAP, theme.WARN)
        text = FRect(box).inflate(-2 * GAP - 4, 0)
        chosen = tr("Chose {choice}", choice=self._choice(divergence, pane))
        canvas.text(chosen, (text.x, text.y + 16), colour=theme.WARN, face="bold", width=text.width)
        for i, line in enumerate(self._reason(canvas, divergence, pane.place, canvas.width)):
            canvas.text(line, (text.x, text.y + 38 + i * LINE), SMALL - 1, width=text.width)

    def _words(self) -> tuple[str, str]:
        now = self._comparison
        if now.unlike:
            return translate(now.unlike), tr("So their decisions cannot be compared.")
        if sum(source.has(now.round) for source in now.sources) < 2:
            return tr("Only one match has this round"), tr("So there is nothing to compare it with.")
        if not now.divergences:
            if now.played_out and now.searched == now.length:
                return tr("No difference in this round"), tr("They made every decision alike.")
            time = self.time(now.searched)
            return tr("No difference yet"), tr("They have decided alike up to {time}.", time=time)
        divergence = self.here or now.divergences[0]
        title = _TITLES[divergence is now.divergences[0], divergence.same_senses]
        agent = divergence.agent
        names = {place: moment.setup.brain_of(agent).name for place, moment in divergence.moments.items()}
        by_choice: dict[str, list[str]] = {}
        for place, name in names.items():
            unique = name if [*names.values()].count(name) == 1 else f"{name} ({LETTERS[place]})"
            by_choice.setdefault(self._choice(divergence, self._panes[place]), []).append(unique)
        choices = [
            trn("{who} chose {choice}", "{who} chose {choice}", len(who), who=_listed(who), choice=choice)
            for choice, who in by_choice.items()
        ]
        return tr(title, time=self.time(divergence.tick)), "  ·  ".join(choices)

    def _choice(self, divergence: Divergence, pane: Pane) -> str:
        return reasons.choice(self._game, pane.source, divergence, divergence.moments[pane.place])

    def _reason(self, canvas: Canvas, divergence: Divergence, place: int, width: float) -> list[str]:
        """Wraps the reason into lines. Any that do not fit join the last line, which is then cut short."""
        words = reasons.reason(self._panes[place].source, divergence, divergence.moments[place])
        lines = canvas.wrap(words, width - CARD_MARGIN - 2, SMALL - 1)
        return [*lines[: REASON_LINES - 1], " ".join(lines[REASON_LINES - 1 :])][: len(lines)]


def _listed(names: Sequence[str]) -> str:
    *others, last = names
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
