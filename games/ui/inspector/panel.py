"""The inspector's frame: which agent, what it does, its thoughts, and its senses."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from ai.brain import REST
from games.engine.frame import Frame
from games.engine.setup import HUMAN
from games.ui import actions, theme
from games.ui.canvas import Canvas
from games.ui.emblems import emblem, team_colour
from games.ui.gui import Gui
from games.ui.inspector.page import LINE, Page
from games.ui.inspector.sections import SECTIONS
from games.ui.theme import GAP, PAD
from games.ui.view import View

WIDTH = 380
HEAD = 92

KIND_NAMES = {
    "fsm": "state machine",
    "bt": "behaviour tree",
    "neural": "neural network",
    "goals": "goal hierarchy",
    "random": "chance",
    HUMAN: "a person",
}


class Inspector:
    """Open while `view.inspected` is an agent."""

    def __init__(self, view: View, senses: Sequence[str], channels: Mapping[str, Sequence[str]]) -> None:
        self.view = view
        self._senses = senses
        self._channels = channels
        self._count = len(view.setup.agents)
        self._latest = next((agent for agent in range(self._count) if agent not in view.setup.humans), 0)
        self._scroll = 0.0

    def toggle(self) -> None:
        self.view.inspected = self._latest if self.view.inspected is None else None

    def select(self, agent: int) -> None:
        self.view.inspected = self._latest = agent % self._count
        self._scroll = 0.0

    def select_next(self) -> None:
        self.select(self._latest + (self.view.inspected is not None))

    def draw(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        agent = self._latest
        canvas.fill(theme.PANEL)
        self._draw_head(canvas, gui, agent)
        body = canvas.part((0, HEAD, canvas.width, canvas.height - HEAD))
        page = Page(body, -self._scroll, team_colour(self.view.agent_colour(agent)))
        brain = self.view.setup.brain_of(agent)
        if brain.kind != HUMAN:
            self._draw_skills(page, frame, agent)
        for key, section in SECTIONS.items():
            if frame.thoughts[agent].get(key):
                section(page, frame.thoughts[agent], brain.outline)
        self._draw_senses(page, frame, agent)
        self._scroll_page(body, gui, page.y + self._scroll + GAP)
        canvas.fill(theme.BORDER, (0, 0, 1, canvas.height))

    def _draw_head(self, canvas: Canvas, gui: Gui, agent: int) -> None:
        first = max(0, min(agent - 3, self._count - 8))
        for place, other in enumerate(range(first, min(first + 8, self._count))):
            chip = FRect(PAD + place * 44, 12, 38, 32)
            touch = gui.area(canvas, chip, f"Agent {other + 1}")
            colour = self.view.agent_colour(other)
            canvas.panel(
                chip,
                theme.BORDER if touch.lit else theme.RAISED,
                GAP,
                theme.TEXT if other == agent else None,
                2,
            )
            canvas.sprite(emblem(colour), chip.center, 9)
            if touch.chosen:
                self.select(other)
        kind = self.view.setup.brain_of(agent).kind
        label = canvas.text(
            KIND_NAMES.get(kind, kind), (canvas.width - PAD, 68), theme.SMALL, theme.MUTED, "midright"
        )
        canvas.text(
            self.view.agent_name(agent), (PAD, 66), theme.LARGE, face="bold", width=label.left - PAD - GAP
        )
        canvas.fill(theme.RAISED, (0, HEAD - 1, canvas.width, 1))

    def _draw_skills(self, page: Page, frame: Frame, agent: int) -> None:
        page.heading("Doing")
        choices = list(zip(self._channels.items(), frame.choices[agent], strict=True))
        words = [
            f"no {channel}" if choice == REST else skills[choice - 1] for (channel, skills), choice in choices
        ]
        page.pills(words, [choice != REST for _, choice in choices])

    def _draw_senses(self, page: Page, frame: Frame, agent: int) -> None:
        page.heading("Senses, at its latest decision")
        half = (page.canvas.width - 3 * PAD) / 2
        for i, (name, value) in enumerate(zip(self._senses, frame.senses[agent].tolist(), strict=True)):
            if i % 2 == 0:
                row = page.row(LINE - 2)
            text = (
                f"{value:.0f}"
                if value.is_integer() or abs(value) >= 100
                else f"{value:.{2 - (abs(value) >= 1)}f}"
            )
            page.pair(FRect(row.x + i % 2 * (half + PAD), row.y, half, row.height), name, text)

    def _scroll_page(self, body: Canvas, gui: Gui, length: float) -> None:
        steps = 5 * (gui.input.pressed(actions.PAGE_DOWN) - gui.input.pressed(actions.PAGE_UP))
        if body.rect.collidepoint(gui.input.pointer(body)):
            steps -= gui.input.wheel
        self._scroll = max(0.0, min(self._scroll + steps * 2 * LINE, length - body.height))
        if length > body.height:
            share = body.height / length
            body.panel(
                (body.width - 7, self._scroll * share + 2, 4, round(body.height * share) - 4), theme.BORDER, 2
            )
