"""Who runs which brain, in a crowd that has several: the colour that each wears, and the legend."""

import numpy as np
from pygame import FRect

from ai.arrays import Ints
from games.engine.files.shown_names import brain_name
from games.engine.frame import Frame
from games.engine.language import tr, translate
from games.engine.setup import Setup
from games.evacuation.view.figures import CALM, STANDING, Look, figure
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, SMALL

LINE, NAME, SCORE = 20, 130, 110  # the legend's measures


class Legend:
    """A *party* is the people of one entrant who run one brain. `party` has each person's."""

    def __init__(self, setup: Setup) -> None:
        roles = [(agent.entrant, brain_name(setup.game, setup.brains[agent.brain])) for agent in setup.agents]
        numbers = {role: number for number, role in enumerate(dict.fromkeys(roles))}
        self.party: Ints = np.array([numbers[role] for role in roles])
        self.names = [name for _, name in numbers]

    @property
    def mixed(self) -> bool:
        return len(self.names) > 1

    def draw_legend(self, canvas: Canvas, frame: Frame, corner: tuple[float, float]) -> None:
        """Draws each party's name and how many of it are out. `corner` is the bottom right of the box."""
        names = [*map(translate, self.names[: len(theme.TEAMS)])]
        name_width = min(max(canvas.text_width(name, SMALL, "bold") for name in names), NAME)
        box = FRect(0, 0, name_width + SCORE + 40, LINE * len(names) + 10)
        box.bottomright = corner
        canvas.panel(box, theme.fade(theme.INK, 0.8), GAP)
        sizes, out = np.bincount(self.party), np.bincount(self.party, frame["out_at"] >= 0)
        for party, name in enumerate(names):
            y = box.y + 5 + LINE * (party + 0.5)
            canvas.sprite(figure(Look(party, 0, STANDING, CALM)), (box.x + 15, y + 1), 32)
            canvas.text(name, (box.x + 28, y), SMALL, face="bold", width=NAME)
            score = tr("{out:,} of {people:,} out", out=int(out[party]), people=sizes[party])
            canvas.text(score, (box.right - 10, y), SMALL - 2, theme.MUTED, "midright")
