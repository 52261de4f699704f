"""The inspector's frame: which agent, what it does, its thoughts, its senses, and the overlays."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygame import FRect

from ai.arrays import Json
from ai.brain import REST
from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame
from games.engine.frame import Frame
from games.engine.language import tr, translate
from games.engine.setup import BrainFile
from games.ui import actions
from games.ui.frame_cache import FrameCache
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import GAP, PAD, SMALL
from games.ui.gui import Gui, button_width
from games.ui.inspector.history import History
from games.ui.inspector.inspection import Inspection
from games.ui.inspector.network.section import EXPLAINED
from games.ui.inspector.page import Column
from games.ui.inspector.pane import Pane
from games.ui.inspector.sections import sections_of
from games.ui.inspector.subject import Subject
from games.ui.view import View

WIDTH = 380
HEAD, FOOT = 82, 40
CHIPS = 8
PAGE_STEP = 210


class Inspector:
    """`names` are those of the senses, and of each channel's skills. `edit` opens a brain's file."""

    def __init__(
        self,
        view: View,
        inspection: Inspection,
        names: tuple[Sequence[str], Mapping[str, Sequence[str]]],
        look_back: Callable[[int], DebugFrame],
        ticks_per_second: int,
        turn_based: bool,
        edit: Callable[[BrainFile], None],
    ) -> None:
        self.view = view
        self.inspection = inspection
        self.history = History(look_back, self._skills_of, ticks_per_second, turn_based)
        self._senses, self._channels = names
        self._look_back, self._edit = look_back, edit
        self._count = len(view.setup.agents)
        self._latest = next((agent for agent in range(self._count) if agent not in view.setup.humans), 0)
        self._pane = Pane()
        self._afterimage, self._drawn_tick = FrameCache(), 0
        self._kept: dict[int, tuple[Json, dict[Any, Any]]] = {}  # by agent, with the outline that it is for
        if inspection.overlays is not None:
            view.overlays_on = inspection.overlays
        inspection.overlays = view.overlays_on
        if inspection.agent is not None:
            self.select(inspection.agent)

    def toggle(self) -> None:
        self.view.inspected = self.inspection.agent = self._latest if self.view.inspected is None else None

    def select(self, agent: int) -> None:
        self.view.inspected = self.inspection.agent = self._latest = agent % self._count
        self._pane = Pane()

    def select_next(self) -> None:
        self.select(self._latest + (self.view.inspected is not None))

    def draw(self, canvas: Canvas, gui: Gui, dt: float) -> None:
        """The frame in which brains decide is the dearest, so what they thought appears in the next."""
        tick, before = self._look_back(0).frame.tick, self._drawn_tick
        self._drawn_tick = tick
        rest = tick == before + 1 and not self._afterimage.stale and bool(self._look_back(1).deciding)
        self._afterimage.draw(
            canvas, gui, dt, lambda canvas: self._paint(canvas, gui, self._afterimage.stale), rest
        )

    def _paint(self, canvas: Canvas, gui: Gui, dt: float) -> None:
        agent = self._latest
        canvas.fill(theme.PANEL)
        self._draw_head(canvas, gui, agent, self._look_back(0).setup.brain_of(agent))
        self.draw_thoughts(canvas.part((0, HEAD, canvas.width, canvas.height - HEAD - FOOT)), gui, dt)
        self._draw_overlay_switches(Column(canvas, gui, self.view.accent, dt, canvas.height - FOOT))
        canvas.fill(theme.BORDER, (0, 0, 1, canvas.height))

    def draw_thoughts(self, canvas: Canvas, gui: Gui, dt: float, brief: bool = False) -> None:
        """The part that scrolls. A `brief` one, for a small space, fits a tree or a diagram into it."""
        agent, moment = self._latest, self._look_back(0)
        brain, subject = moment.setup.brain_of(agent), self._subject(moment, agent)
        whole = Column(canvas, gui, team_colour(self.view.agent_colour(agent)), dt, 0, brief)
        if steps := gui.input.pressed(actions.PAGE_DOWN) - gui.input.pressed(actions.PAGE_UP):
            self._pane.nudge(steps * PAGE_STEP)
        with self._pane.page(whole, canvas.rect) as page:
            kind = kind_of(brain)
            if kind.uses_skills(brain):
                self._draw_skills(page, moment.frame, agent)
            if kind.uses_skills(brain) or kind.activity(subject.thoughts, brain.outline, 0):
                self.history.update(agent, subject.kept.get(EXPLAINED, 0))
                self.history.draw(page)
            for key, section in sections_of(brain).items():
                if subject.thoughts.get(key):
                    section(page, subject)
            if moment.frame.has_sensed(agent):
                self._draw_senses(page, subject)
            else:
                page.heading(tr("Senses"))
                page.note(tr("It has not decided yet"))
            page.y += GAP

    def _subject(self, moment: DebugFrame, agent: int) -> Subject:
        brain, thoughts = moment.setup.brain_of(agent), moment.frame.thoughts[agent]
        if agent not in self._kept or self._kept[agent][0] is not brain.outline:
            self._kept[agent] = (brain.outline, {})
        values = dict(zip(self._senses, moment.frame.senses[agent].tolist(), strict=True))
        board = {name: float(value) for name, value in thoughts.get("board", {}).items()}
        breakpoints = self.inspection.breakpoints.setdefault(agent, set())
        return Subject(
            agent,
            brain,
            thoughts,
            self._senses,
            board | values,
            breakpoints,
            self.history.colours,
            self._kept[agent][1],
            self._look_back,
            self.history.reach,
            self.view.director,
        )

    def _draw_head(self, canvas: Canvas, gui: Gui, agent: int, brain: BrainFile) -> None:
        first = max(0, min(agent - 3, self._count - CHIPS))
        for place, other in enumerate(range(first, min(first + CHIPS, self._count))):
            chip = FRect(PAD + place * 44, 10, 38, 28)
            touch = gui.area(canvas, chip, key=f"Agent {other + 1}")
            rim = theme.WHITE if touch.focused else theme.MUTED if other == agent else None
            canvas.panel(chip, theme.BORDER if touch.lit or other == agent else theme.RAISED, GAP, rim, 2)
            canvas.sprite(emblem(self.view.agent_colour(other)), chip.center, 8)
            if touch.chosen:
                self.select(other)
        width = button_width(canvas, tr("Edit file"), 26)
        button = FRect(canvas.width - PAD - width, 47, width, 26)
        is_text = kind_of(brain).is_editable(brain)
        if is_text and gui.button(canvas, button, tr("Edit file")):
            self._edit(brain)
        right = button.left - GAP if is_text else button.right
        name = canvas.text(
            self.view.agent_name(agent), (PAD, 59), theme.LARGE, face="bold", width=right - PAD
        )
        draw_kind(canvas, brain, (name.right + GAP, 61), right)
        canvas.fill(theme.RAISED, (0, HEAD - 1, canvas.width, 1))

    def _skills_of(self, frame: Frame, agent: int) -> list[str]:
        choices = zip(self._channels.values(), frame.choices[agent].tolist(), strict=True)
        return [skills[choice - 1] for skills, choice in choices if choice != REST]

    def _draw_skills(self, page: Column, frame: Frame, agent: int) -> None:
        page.y += GAP
        choices = list(zip(self._channels.items(), frame.choices[agent], strict=True))
        words = [
            f"{channel}: –" if choice == REST else skills[choice - 1] for (channel, skills), choice in choices
        ]
        page.pills(words, [choice != REST for _, choice in choices])
        page.y -= GAP / 2

    def _draw_senses(self, page: Column, subject: Subject) -> None:
        """A network has listed those that it reads."""
        listed = subject.outline.get("inputs", ()) if subject.thoughts.get("outputs") else ()
        if rest := {name: subject.values[name] for name in self._senses if name not in listed}:
            page.heading(tr("Senses"), tr("that it does not read" if listed else "at its latest decision"))
            page.numbers(rest)

    def _draw_overlay_switches(self, page: Column) -> None:
        canvas, area = page.canvas, page.row(FOOT)
        canvas.fill(theme.RAISED, (0, area.y, canvas.width, 1))
        widths = {name: canvas.text_width(tr(name), SMALL, "bold") + 18 for name in self.view.overlays}
        x, needed, title = area.x, sum(widths.values()) + 5 * len(widths), tr("Show").upper()
        if widths and needed + canvas.text_width(title, SMALL - 2, "bold") <= area.width:
            x = canvas.text(title, area.midleft, SMALL - 2, theme.MUTED, face="bold").right + GAP
        squeeze = min((area.width + GAP) / max(needed, 1), 1)
        for name, width in widths.items():
            switch = FRect(x, area.y + 8, (width + 5) * squeeze - 5, 25)
            lit = self.view.accent if name in self.view.overlays_on else None
            if page.gui.button(canvas, switch, tr(name), lit, key=f"Overlay {name}"):
                self.view.overlays_on ^= {name}
            x = switch.right + 5


def draw_kind(canvas: Canvas, brain: BrainFile, at: Point, right: float) -> None:
    """After a brain's name, if there is room."""
    kind = translate(kind_of(brain).title)
    if canvas.fits(kind, right - at[0], SMALL - 1):
        canvas.text(kind, at, SMALL - 1, theme.MUTED, width=right - at[0])
