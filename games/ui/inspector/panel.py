"""The inspector's panel: the choice of agent, its skills, thoughts and senses, and the overlay switches."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from pygame import FRect

from ai.arrays import Json
from ai.brain import REST
from ai.parameters import values_of
from games.engine.brains.parameters import parameters_of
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
from games.ui.graphics.theme import GAP, LARGE, PAD, SMALL
from games.ui.gui import Gui, button_width
from games.ui.inspector.history import History
from games.ui.inspector.inspection import Inspection
from games.ui.inspector.page import Column
from games.ui.inspector.pane import Pane
from games.ui.inspector.parameters import ParameterEditor, draw_parameters
from games.ui.inspector.sections import sections_of
from games.ui.inspector.subject import EXPLAINED, Subject
from games.ui.view import View

WIDTH = 380
HEADER, FOOTER = 82, 40
AGENT_BUTTONS = 8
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
        senses_read: Callable[[BrainFile], Collection[str] | None] = lambda brain: None,
    ) -> None:
        self.view = view
        self.inspection = inspection
        self.editor: ParameterEditor | None = None  # None in a replay
        self.history = History(look_back, self._skills_of, ticks_per_second, turn_based)
        self._senses, self._channels = names
        self._look_back, self._edit, self._senses_read = look_back, edit, senses_read
        self._count = len(view.setup.agents)
        self._selected = next((agent for agent in range(self._count) if agent not in view.setup.humans), 0)
        self._pane = Pane()
        self._frame_cache, self._drawn_tick = FrameCache(), 0
        self._caches: dict[int, tuple[Json, dict[Any, Any]]] = {}  # by agent: an outline, and its cache
        if inspection.overlays is not None:
            view.overlays_on = inspection.overlays
        inspection.overlays = view.overlays_on
        if inspection.agent is not None:
            self.select(inspection.agent)

    def toggle(self) -> None:
        self.view.inspected = self.inspection.agent = self._selected if self.view.inspected is None else None

    def select(self, agent: int) -> None:
        self.view.inspected = self.inspection.agent = self._selected = agent % self._count
        self._pane = Pane()

    def select_next(self) -> None:
        self.select(self._selected + (self.view.inspected is not None))

    def draw(self, canvas: Canvas, gui: Gui, dt: float) -> None:
        """The frame in which brains decide is the slowest, so their thoughts are painted in the next one.

        While time runs it also rests at odd ticks, in which a view can do its own slow work.
        """
        tick, before = self._look_back(0).frame.tick, self._drawn_tick
        self._drawn_tick = tick
        image = self._frame_cache
        rest = tick == before + 1 and not image.stale and bool(tick % 2 or self._look_back(1).deciding)
        image.draw(canvas, gui, dt, lambda canvas: self._paint(canvas, gui, image.stale), rest)

    def _paint(self, canvas: Canvas, gui: Gui, dt: float) -> None:
        agent = self._selected
        canvas.fill(theme.PANEL)
        self._draw_header(canvas, gui, agent, self._look_back(0).setup.brain_of(agent))
        self.draw_thoughts(canvas.part((0, HEADER, canvas.width, canvas.height - HEADER - FOOTER)), gui, dt)
        self._draw_overlay_switches(Column(canvas, gui, self.view.accent, dt, canvas.height - FOOTER))
        canvas.fill(theme.BORDER, (0, 0, 1, canvas.height))

    def draw_thoughts(self, canvas: Canvas, gui: Gui, dt: float, brief: bool = False) -> None:
        """Draws the part that scrolls. With `brief`, a tree or a diagram is fitted into a small space."""
        agent, current = self._selected, self._look_back(0)
        brain, subject = current.setup.brain_of(agent), self._subject(current, agent)
        whole = Column(canvas, gui, team_colour(self.view.agent_colour(agent)), dt, 0, brief)
        if steps := gui.input.pressed(actions.PAGE_DOWN) - gui.input.pressed(actions.PAGE_UP):
            self._pane.scroll_by(steps * PAGE_STEP)
        with self._pane.page(whole, canvas.rect) as page:
            kind = kind_of(brain)
            # A brain that sets the controls may use skills at times. Then their row stays, so nothing jumps.
            if kind.uses_skills(brain) or (current.frame.choices[agent] != REST).any():
                subject.cache["uses skills"] = True
            if uses_skills := "uses skills" in subject.cache:
                self._draw_skills(page, current.frame, agent)
            if uses_skills or kind.activity(subject.thoughts, brain.outline, 0):
                self.history.update(agent, subject.cache.get(EXPLAINED, 0))
                self.history.draw(page, subject.goal_name if "goals" in subject.thoughts else str)
            draw_parameters(page, subject, self.inspection, self.editor)
            for key, section in sections_of(brain).items():
                if subject.thoughts.get(key):
                    section(page, subject)
            self._draw_senses(page, subject, current.frame)
            page.y += GAP

    def _draw_senses(self, page: Column, subject: Subject, frame: Frame) -> None:
        """Shows those that the brain reads, or all if that is unknown. The others are folded away."""
        if not frame.has_sensed(subject.agent):
            page.heading(tr("Senses"))
            page.note(tr("It has not decided yet"))
            return
        rest = {name: subject.values[name] for name in subject.senses if name not in subject.listed}
        read = subject.cached("senses_read", lambda: self._senses_read(subject.brain))
        if shown := {name: rest.pop(name) for name in list(rest) if read is None or name in read}:
            page.heading(tr("Senses"), tr("at its latest decision") if read is None else tr("that it reads"))
            page.numbers(shown)
        if rest:
            title, inspection = tr("Other senses ({count})", count=len(rest)), self.inspection
            key = "Other senses"  # English
            inspection.shows_other_senses = page.fold(key, title, inspection.shows_other_senses)
            page.numbers(rest if inspection.shows_other_senses else {})

    def _subject(self, current: DebugFrame, agent: int) -> Subject:
        brain, thoughts = current.setup.brain_of(agent), current.frame.thoughts[agent]
        if agent not in self._caches or self._caches[agent][0] is not brain.outline:
            before, cache = self._caches.get(agent, ({}, {}))
            only_values_changed = brain.outline != before and _structure(brain.outline) == _structure(before)
            self._caches[agent] = (brain.outline, cache if only_values_changed else {})
        values = dict(zip(self._senses, current.frame.senses[agent].tolist(), strict=True))
        board = {name: float(value) for name, value in thoughts.get("board", {}).items()}
        breakpoints = self.inspection.breakpoints.setdefault(agent, set())
        return Subject(
            agent,
            brain,
            thoughts,
            self._senses,
            board | values | values_of(parameters_of(brain)),
            breakpoints,
            self.history.colours,
            self._caches[agent][1],
            self._look_back,
            self.history.length,
            self.view.director,
            self.view.goal_name,
        )

    def _draw_header(self, canvas: Canvas, gui: Gui, agent: int, brain: BrainFile) -> None:
        first = max(0, min(agent - 3, self._count - AGENT_BUTTONS))
        for place, other in enumerate(range(first, min(first + AGENT_BUTTONS, self._count))):
            box = FRect(PAD + place * 44, 10, 38, 28)
            touch = gui.area(canvas, box, key=f"Agent {other + 1}")
            border = theme.WHITE if touch.focused else theme.MUTED if other == agent else None
            canvas.panel(box, theme.BORDER if touch.lit or other == agent else theme.RAISED, GAP, border, 2)
            canvas.sprite(emblem(self.view.agent_colour(other)), box.center, 8)
            if touch.chosen:
                self.select(other)
        width = button_width(canvas, tr("Edit file"), 26)
        button = FRect(canvas.width - PAD - width, 47, width, 26)
        right = button.right
        if kind_of(brain).is_editable(brain):
            right = button.left - GAP
            if gui.button(canvas, button, tr("Edit file")):
                self._edit(brain)
        shown = self.view.agent_name(agent)
        name = canvas.text(shown, (PAD, 59), LARGE, face="bold", width=right - PAD)
        file = "" if brain.is_person or brain.name.lower() in shown.lower() else brain.name
        draw_kind(canvas, brain, (name.right + GAP, 61), right, file)
        canvas.fill(theme.RAISED, (0, HEADER - 1, canvas.width, 1))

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

    def _draw_overlay_switches(self, page: Column) -> None:
        canvas, area = page.canvas, page.row(FOOTER)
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


def _structure(outline: Json) -> Json:
    return {key: part for key, part in outline.items() if key != "parameters"}


def draw_kind(canvas: Canvas, brain: BrainFile, at: Point, right: float, file: str = "") -> None:
    """Writes the name of the brain's `file` at this point, and then its kind if that fits."""
    room, both = right - at[0], " · ".join(filter(None, (file, translate(kind_of(brain).title))))
    if words := both if canvas.fits(both, room, SMALL - 1) else file:
        canvas.text(words, at, SMALL - 1, theme.MUTED, width=room)
