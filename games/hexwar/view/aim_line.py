"""The line above the board. It has the advice for this map, and how the person is doing at it."""

from pygame import FRect

from games.engine.language import tr, translate
from games.engine.setup import Setup
from games.hexwar.adaptation.aims import HABITS, aims_in
from games.hexwar.styles import STYLES
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.hud import HudLayout
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL


class AimLine:
    HEIGHT = 26

    def __init__(self, setup: Setup) -> None:
        self._aims = aims_in(setup.briefing)
        self._words = {agent: aim.message() for agent, aim in self._aims.items()}
        self._remark = setup.briefing[-1] if setup.briefing and not self._aims else ""
        self._alone = setup.humans[0] if len(setup.humans) == 1 else None
        self.is_needed = bool(setup.briefing)

    def draw(self, canvas: Canvas, layout: HudLayout, state: BoardState) -> None:
        """With several people, it is the line of whoever is to move."""
        agent = state.agent if self._alone is None else self._alone
        if not (words := translate(self._words.get(agent, self._remark))):
            return
        progress, colour = self._progress(state, agent)
        extra = canvas.text_width(progress, SMALL, "bold") + PAD if progress else 0
        width = min(canvas.text_width(words, SMALL) + 1, layout.sea.width - 2 * (PAD + GAP) - extra)
        box = FRect(0, 0, width + extra + 2 * PAD, self.HEIGHT - 2)
        box.midtop = (layout.board.centerx, layout.board.top - 2)
        canvas.panel(box, theme.fade(theme.INK, 0.8), 12)
        canvas.text(words, (box.x + PAD, box.centery - 1), SMALL, width=width)
        canvas.text(progress, (box.right - PAD, box.centery - 1), SMALL, colour, "midright", "bold")

    def _progress(self, state: BoardState, agent: int) -> tuple[str, theme.Colour]:
        if not (aim := self._aims.get(agent)):
            return "", theme.TEXT
        name = aim.tactic.style
        place = state.agents.index(agent), STYLES.index(name)
        if not (weight := float(state.frame["style_weights"][place])):
            return "", theme.TEXT
        habit, style = HABITS[name], float(state.frame["style_totals"][place]) / weight
        figure = f"{habit.figure(style):g}" + "%" * habit.is_percentage
        if aim.is_met({name: style}):
            return tr("On target: {figure}", figure=figure), theme.GOOD
        return tr("So far: {figure}", figure=figure), theme.WARN
